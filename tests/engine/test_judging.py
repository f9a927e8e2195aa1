"""`check` and `tally`."""

import itertools
import json

import pytest
from hypothesis import given, strategies as st

from boggle import Board, Boggle, Dictionary, Rules, check, tally
from reference import grids

GRID = "aefn/wrpo/iyms/vexk"
NO_WRAPPING = "the board does not wrap round its edges"


@pytest.mark.parametrize(
    ("word", "rules", "reason"),
    [
        ("zap", "casual", "the letter z is missing"),
        ("ere", "standard", "it uses the e tile twice"),
        ("moss", "casual", "it uses the s tile twice in a row"),
        ("are", "orthogonal", "the step from a to r is diagonal"),
        ("pow", "casual", f"after po, o and w do not touch, and {NO_WRAPPING}"),
        ("far", "casual", "f and a do not touch"),
        ("ware", "casual", None),
        ("aef", "casual", None),
    ],
)
def test_reasons(word, rules, reason):
    guess = check(GRID, word, rules=rules)
    assert guess.reason == reason
    assert reason is None or repr(guess) == f"<Guess {word!r}: not on the board; {reason}>"
    assert guess == Boggle.start_with_grid(GRID, rules=rules, duration=None).word_guess(word)
    assert json.loads(json.dumps(guess.to_dict())) == guess.to_dict()


@given(
    grids(st.sampled_from(["a", "b", "c", "ab", "."])),
    st.text("abc", min_size=3, max_size=6),
    st.booleans(),
    st.booleans(),
)
def test_every_refusal_has_a_true_reason(rows, word, diagonals, reuse):
    rules, board = Rules(diagonals=diagonals, reuse=reuse), Board(rows)
    guess = check(board, word, rules=rules, dictionary=Dictionary([word]))
    assert (guess.reason is None) == bool(guess)
    if board.find_path(word, rules=Rules(reuse=True)) and not guess:
        assert ("diagonal" in guess.reason and not diagonals) or (
            "twice" in guess.reason and not reuse
        )
    elif not guess:
        assert ("missing" in guess.reason) == (not set(word) <= set(board.line))


@given(
    grids(st.sampled_from("abc"), most_side=4),
    st.text("abc", min_size=3, max_size=4),
    st.booleans(),
    st.booleans(),
)
def test_a_refusal_mentions_wrapping_just_when_that_would_help(rows, word, diagonals, reuse):
    height, width = len(rows), len(rows[0])

    def touch(one, other):
        down, across = abs(one[0] - other[0]), abs(one[1] - other[1])
        down, across = min(down, height - down), min(across, width - across)
        return max(down, across) == 1 and (diagonals or down + across == 1)

    cells = list(itertools.product(range(height), range(width)))
    choices = [[(y, x) for y, x in cells if rows[y][x] == letter] for letter in word]
    is_on_wrapped_board = any(
        all(map(touch, path, path[1:])) and (reuse or len(set(path)) == len(path))
        for path in itertools.product(*choices)
    )
    rules = Rules(diagonals=diagonals, reuse=reuse)
    guess = check(rows, word, rules=rules, dictionary=Dictionary([word]))
    assert (NO_WRAPPING in str(guess)) == (is_on_wrapped_board and not guess)


def test_tally_is_the_result_of_the_same_game():
    lists = {"ann": ["ware", "WARPS", "ere", "ware"], "bob": ("ware", "x"), "cy": []}
    game = Boggle.start_with_grid(GRID, rules="standard", players=lists, duration=None)
    for name, words in lists.items():
        for word in words:
            game.word_guess(word, player=name)
    game.cancel()
    result = tally(GRID, lists)
    assert result == game.result()
    assert (result.scores, result.board) == ({"ann": 2, "bob": 0, "cy": 0}, Board(GRID))


@pytest.mark.parametrize(
    ("words", "error"),
    [
        ({}, ValueError),
        ({" ": []}, ValueError),
        ({"ann": "ware"}, TypeError),
        (["ware"], TypeError),
    ],
)
def test_bad_lists(words, error):
    with pytest.raises(error):
        tally(GRID, words)
