import pytest
from hypothesis import given, settings, strategies as st

from boggle import Board, Dictionary, Rules, RulesError, solve
from reference import any_rules, grids, is_on_board, is_path


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("casual", (True, True, 3, "count", False, 4)),
        ("orthogonal", (False, False, 2, "count", False, 4)),
        ("standard", (True, False, 3, "standard", True, 4)),
        ("big", (True, False, 4, "standard", True, 5)),
        ("super_big", (True, False, 4, "super_big", True, 6)),
    ],
)
def test_presets(name, values):
    fields = ["diagonals", "reuse", "min_length", "scoring", "qu", "size"]
    rules = Rules(**dict(zip(fields, values, strict=True)))
    assert rules == getattr(Rules, name.upper())
    assert rules.name == name
    assert tuple(getattr(rules, field) for field in fields) == values


@given(any_rules)
def test_repr_rebuilds(rules):
    assert eval(repr(rules)) == rules


def test_replace():
    assert Rules().replace(min_length=4, size=5) == Rules.BIG
    assert Rules.CASUAL.replace(qu=True).name == "custom"


@pytest.mark.parametrize(
    ("scoring", "expected"),
    [
        ("count", [1, 1, 1, 1, 1, 1, 1, 1]),
        ("standard", [1, 1, 2, 3, 5, 11, 11, 11]),
        ("super_big", [1, 1, 2, 3, 5, 11, 18, 20]),
        ({4: 2, 7: 10}, [0, 2, 2, 2, 10, 10, 10, 10]),
    ],
)
def test_points(scoring, expected):
    words = ["abcdefghij"[:length] for length in range(3, 11)]
    solution = solve("abcdefghij/", rules=Rules(scoring=scoring), dictionary=Dictionary(words))
    assert [solution.points(word) for word in words] == expected


@pytest.mark.parametrize(
    "options",
    [
        {"min_length": 0},
        {"min_length": -1},
        {"min_length": 256},
        {"size": 10**30},
        {"scoring": "scrabble"},
        {"scoring": {}},
        {"scoring": {0: 1}},
        {"scoring": {3: -1}},
        {"scoring": {3: 10**7}},
    ],
)
def test_values_out_of_range(options):
    with pytest.raises(RulesError):
        Rules(**options)


@pytest.mark.parametrize("options", [{"reuse": "no"}, {"min_length": 2.0}, {"scoring": [1, 2]}])
def test_wrong_types(options):
    with pytest.raises(TypeError):
        Rules(**options)


@settings(max_examples=500)
@given(
    grids(st.sampled_from(["a", "a", "a", "b", "q", "u", "qu", "ab", "é", "."]), most_side=4),
    st.lists(st.text("aaabqué", max_size=7), max_size=8),
    any_rules,
)
def test_find_path_agrees_with_the_reference(rows, words, rules):
    for word in words:
        path = Board(rows).find_path(word, rules=rules)
        assert (path is not None) == is_on_board(rows, word, rules)
        assert path is None or is_path(rows, path, word, rules)


@pytest.mark.parametrize("word", ["a.b", ".", "", "a b"])
def test_no_path_enters_a_blocked_cell(word):
    assert Board("a.b/").find_path(word, rules=Rules(min_length=1)) is None
