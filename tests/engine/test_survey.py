"""Questions in bulk, against one solve at a time and against the plain reference."""

import collections
import itertools
import pickle

import numpy
import pandas
import pytest
from hypothesis import given, settings, strategies as st

from boggle import Board, BoardError, Dictionary, Rules, Solver, solve
from reference import all_paths, any_rules, grids

BOARDS = ["aefnwrpoiymsvexk", "perslatgsineters", "qitexxxxxxxxxxxx", "zzzzzzzzzzzzzzzz"]
CODES = numpy.array([list(board.encode()) for board in BOARDS], "u1")
TILES = numpy.array([list(board) for board in BOARDS])


@pytest.mark.parametrize("options", [{}, {"rules": "casual"}, {"language": "fr"}])
def test_a_survey_is_what_solving_each_board_gives(options):
    boards = [Board.random(size=[1, 4, 4, 5, 6, 9][seed % 6], seed=seed) for seed in range(300)]
    solutions = [solve(board, **options) for board in boards]
    frequency = collections.Counter(word for solution in solutions for word in solution)
    for (_, solver), threads in zip(Solver(**options)._on_each_kernel(), itertools.cycle([3, 1])):
        survey = solver.survey(iter(boards), threads=threads)
        assert survey.scores == tuple(solution.score for solution in solutions)
        assert survey.word_counts == tuple(map(len, solutions))
        assert survey.frequency == frequency
        assert list(survey.frequency.values()) == sorted(frequency.values(), reverse=True)
        if "language" not in options:
            assert survey.longest == tuple(max(map(len, each), default=0) for each in solutions)


def test_a_survey_counts_across_chunks_and_minds_long_words():
    assert Solver(dictionary=Dictionary(["ware"])).survey(BOARDS * 40_000).frequency == {
        "ware": 40_000
    }
    solver = Solver(Rules(reuse=True, min_length=40), dictionary=Dictionary(["ab" * 17, "ab" * 21]))
    survey = solver.survey(["abba"])
    assert (survey.word_counts, survey.longest) == ((1,), (42,))
    ten_letters, board = Dictionary(["abcdefghij"]), "abcdefghij".ljust(100, "z")
    for least, count in [(10, 1), (11, 0)]:
        solver = Solver(Rules(min_length=least), dictionary=ten_letters)
        assert solver.survey([board]).word_counts == (count,)


def test_a_survey_is_a_value_that_numpy_and_pandas_take():
    survey = Solver().survey(BOARDS)
    assert pickle.loads(pickle.dumps(survey)) == survey != Solver().survey([])
    assert hash(survey) == hash(Solver().survey(BOARDS))
    assert numpy.asarray(survey.scores).tolist() == Solver().score_boards(BOARDS)
    assert numpy.array(survey.longest, float).dtype == float
    assert pandas.DataFrame({"words": survey.word_counts}).words.tolist() == [*survey.word_counts]
    with pytest.raises(AttributeError):
        survey.scores = ()


@pytest.mark.parametrize(
    "boards",
    [
        numpy.array(BOARDS),
        numpy.array(BOARDS, "S20"),
        numpy.array(BOARDS, object),
        CODES,
        (CODES - ord("a")).astype(">i4").reshape(-1, 4, 4),
        (CODES - ord("a")).reshape(-1, 4, 4).transpose(0, 2, 1),
        numpy.asfortranarray(CODES - 32),
        TILES,
        TILES.astype("S1").reshape(-1, 4, 4),
        numpy.where(TILES == "q", "qu", TILES).reshape(-1, 4, 4),
        pandas.Series(BOARDS, index=[9, 8, 7, 6]),
        pandas.Series(BOARDS, dtype="category"),
        pandas.Series([board.encode() for board in BOARDS]),
        pandas.DataFrame({"board": BOARDS}),
        pandas.DataFrame(CODES - ord("a")),
    ],
)
def test_arrays_and_columns_of_boards(boards):
    expected = Solver().score_boards(BOARDS)
    assert Solver().score_boards(boards) == list(Solver().survey(boards).scores) == expected


def test_arrays_of_other_shapes_and_alphabets():
    oblong = [f"{board[:8]}/{board[8:]}" for board in BOARDS]
    assert Solver().score_boards(CODES.reshape(-1, 2, 8)) == Solver().score_boards(oblong)
    cat = Solver(dictionary=Dictionary(["кот"]))
    assert cat.score_boards(numpy.array([[list(map(ord, row)) for row in ["ко", "т."]]])) == [1]
    assert cat.score_boards(numpy.array(["ко/т.".encode()])) == [1]
    assert cat.score_boards(numpy.zeros((0, 4, 4), int)) == []


@pytest.mark.parametrize("code", [-1, 26, 32, 2**40])
def test_a_bad_code_is_named_by_its_board(code):
    codes = numpy.zeros((70_000, 1, 1), "i8")
    codes[69_999] = code
    with pytest.raises(BoardError, match=f"index 69999: {code} is not"):
        Solver().survey(codes)


@settings(max_examples=200)
@given(
    grids(st.sampled_from(["a", "a", "b", "q", "u", "ab", "."]), most_side=3),
    st.lists(st.text("aabqu", min_size=1, max_size=5), min_size=1, max_size=15),
    any_rules,
)
def test_paths_and_tile_counts_agree_with_the_reference(rows, words, rules):
    solution = solve(rows, rules=rules, dictionary=Dictionary(words))
    counts = [[0] * len(row) for row in rows]
    for word in solution:
        paths = sorted(all_paths(rows, word, rules))
        assert sorted(solution.paths(word.upper())) == paths
        for row, column in {cell for path in paths for cell in path}:
            counts[row][column] += 1
    assert solution.tile_counts == tuple(map(tuple, counts))
    assert list(solution.paths("zzz")) == []


def test_paths_come_one_at_a_time():
    paths = solve("a" * 100, dictionary=Dictionary(["a" * 30])).paths("a" * 30)
    assert len(set(itertools.islice(paths, 1000))) == 1000
