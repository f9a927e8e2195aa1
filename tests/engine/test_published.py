"""Answers that others have published, under `standard` rules."""

import json

import pytest

from boggle import Board, Dictionary
from reference import kernels

LONGEST = "antidisestablishmentarianisms"
# From the Boggle assignment of Princeton's Algorithms course: the board, the words of its list
# that are on it, and the score. The near misses are ours, and so is the sum for board-16q.
ANSWERS = {
    "board4x4": (
        "atee/apyo/tinu/edse",
        "aid die end ends eye one ones paid pains pat pate send side sin sine sit site tat tie "
        "tied tin tiny type unit unite united use yet you",
        "at in nun papa tent",
        33,
    ),
    "board-q": (
        "snrt/oiel/e[qu]tt/rsat",
        "equation equations its let lets net one queries question questions quite request "
        "require res rest ser sin sine sit site sits state tat ten tens tie ties tin tries",
        "qat qu tut onion",
        84,
    ),
    "board-points5": ("utgw/ltnt/psrn/bcxc", "pst slut tut tuts uts", "lull nut ut", 5),
    "board-points0": ("mrmn/bgdn/tttv/sdfc", "", "brr mm", 0),
    "board-16q": ("qqqq/qqqq/qqqq/qqqq", " ".join("qu" * n for n in range(2, 17)), "qu" * 17, 147),
}


@pytest.mark.parametrize(("board", "words", "misses", "score"), ANSWERS.values(), ids=ANSWERS)
def test_a_published_score(board, words, misses, score):
    for solver in kernels(dictionary=Dictionary(f"{words} {misses}".split())):
        assert solver.score(board) == score
        assert solver.solve(board).words == tuple(words.split())


def test_a_word_as_long_as_its_board():
    for solver in kernels(dictionary=Dictionary([LONGEST, LONGEST + "s"])):
        assert solver.solve(LONGEST + "/").words == (LONGEST,)


def test_the_answers_that_need_whole_lists(reference_data):
    for case in json.loads((reference_data / "cases.json").read_text()):
        board = case.get("board") or Board.from_file(reference_data / "boards" / case["board_file"])
        for solver in kernels(dictionary=reference_data / "words" / case["dictionary"]):
            solution = solver.solve(board)
            assert solver.score(board) == solution.score
            match case["expected"]:
                case {"score": score}:
                    assert solution.score == score
                case {"word_count": count}:
                    assert len(solution) == count
                case {"contains": word}:
                    assert word in solution
                case expected:
                    assert expected["excludes"] not in solution
