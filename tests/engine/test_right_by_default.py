"""Results that a default must get right with no option."""

import warnings

import pytest

from boggle import Boggle, Bot, Dictionary, Solver, generate
from levels import everyday_words

GRID = "aefn wrpo iyms vexk"
PRESETS = ["casual", "orthogonal", "standard", "big", "super_big"]


def start(**options):
    return Boggle.start_with_grid(GRID, **{"clock": "manual", "on_game_over": id} | options)


def test_bots_play_only_everyday_words():
    clean = Dictionary.english(clean=True)
    for seed in range(300):
        with Boggle.start(seed=seed, players=[Bot("easy"), Bot("hard")], duration=None) as game:
            everyday = set(everyday_words(game))
        played = [word for words in game.result().words.values() for word in words]
        assert [word for word in played if word not in clean or word not in everyday] == []


@pytest.mark.parametrize("own", ["standard", "orthogonal"])
def test_a_generated_board_is_clean_under_every_preset(own):
    unwanted = (Dictionary.english() - Dictionary.english(clean=True)) | ["pop", "qat"]
    options = {"clean": True, "excluding": ["pop", "qat"], "containing": ["spa"], "rules": own}
    boards = [generate(seed=seed, **options) for seed in range(40)]
    for rules in PRESETS:
        assert not any(Solver(rules, dictionary=unwanted).score_boards(boards))


def test_the_warning_names_the_rude_word_inside_a_required_one():
    with pytest.warns(UserWarning, match="the tiles of 'class' also spell 'ass'"):
        generate(containing=["class"], clean=True, seed=1)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        generate(containing=["shore"], clean=True, seed=1)


def test_nobody_has_won_a_game_that_goes_on_or_was_stopped_early():
    game = start(players=["ann", Bot("hard")])
    game.word_guess("ware")
    assert game.result().winners == ()
    game.stop()
    assert "no winner" in str(game.result())
    assert (game.result().winners, game.result().to_dict()["winners"]) == ((), [])


def test_a_bots_words_are_not_yours(capsys):
    game = start(players=["you", Bot("hard")], on_game_over=None)
    game.remove_player("you")
    game.advance(180)
    count = game.correct_guesses(player="hard bot")
    assert capsys.readouterr().out == f"GAME OVER; hard bot had {count} correct guesses\n"


def test_a_team_earns_the_bonus_once_for_a_word():
    game = start(players=["ann", "bob"], shared="together", bonus=10)
    game.word_guess("ware", player="ann")
    game.remove_player("ann")
    game.word_guess("ware", player="bob")
    game.add_player("ann")
    assert game.time_left == Boggle.from_dict(game.to_dict()).time_left == 190
