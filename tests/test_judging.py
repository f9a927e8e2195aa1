"""`check` and `tally`."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle import Board, Boggle, Dictionary, Rules, check, tally
from reference import grids

GRID = "aefn/wrpo/iyms/vexk"


@pytest.mark.parametrize(
    ("word", "rules", "reason"),
    [
        ("zap", "casual", "the letter z is missing"),
        ("ere", "standard", "it uses the e tile twice"),
        ("are", "orthogonal", "the step from a to r is diagonal"),
        ("pow", "casual", "after po, o and w do not touch"),
        ("far", "casual", "f and a do not touch"),
        ("ware", "casual", None),
        ("aef", "casual", None),
    ],
)
def test_reasons(word, rules, reason):
    guess = check(GRID, word, rules=rules)
    assert guess.reason == reason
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
