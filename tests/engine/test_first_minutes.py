"""What a beginner tries at the prompt."""

import pytest

from boggle import Boggle, Bot

GRID = "aefn wrpo iyms vexk"


def start(**options):
    return Boggle.start_with_grid(GRID, **{"clock": "manual", "on_game_over": id} | options)


def test_a_result_shows_its_review():
    game = start()
    game.word_guess("ware")
    game.stop()
    assert "you, 1 point: ware" in repr(game.result())
    assert "Missed, everyday:" in repr(game.result())


@pytest.mark.parametrize(
    ("options", "shown"),
    [
        ({}, "1 point so far, casual rules\n1 word: spry"),
        ({"goal": "all"}, "1 word, 1 point: spry"),
        ({"players": ["ann", Bot("hard")]}, "Your words: spry"),
    ],
)
def test_in_mid_game_a_result_shows_only_a_lone_players_own_words(options, shown):
    game = start(**options)
    game.word_guess("spry")
    game.advance(100)
    assert repr(game.result()).endswith(shown)
    assert set(repr(game.result()).split()) & set(game.solution()) == {"spry"}
