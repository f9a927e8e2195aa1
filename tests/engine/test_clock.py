"""`advance`, and the manual clock."""

import copy
import datetime
import pickle

import pytest

from boggle import Boggle, Bot

GRID = "aefn wrpo iyms vexk"


def start(**options):
    return Boggle.start_with_grid(GRID, **{"clock": "manual", "on_game_over": id} | options)


def test_the_default_game_ends_at_180_seconds(capsys):
    game = Boggle.start(clock="manual")
    game.advance(datetime.timedelta(minutes=2, seconds=59.5))
    assert (game.time_left, game.is_over, capsys.readouterr().out) == (0.5, False, "")
    game.advance(0.5)
    assert capsys.readouterr().out == "GAME OVER; you had 0 correct guesses\n"
    assert [(event.time, event.reason) for event in game.events] == [(180, "time")]
    game.advance(1)
    assert (game.wait(0), capsys.readouterr().out) == (True, "")


def test_nothing_else_moves_a_manual_clock():
    game = start(duration=0.001, players=["ann", Bot("hard")])
    assert not game.wait(0.05)
    assert (game.time_left, game.events, game.settings.clock) == (0.001, (), "manual")


def test_a_real_clock_can_be_advanced_and_its_timer_follows():
    game = start(clock="real", duration=1000)
    game.advance(999.95)
    assert game.wait(60)
    assert Boggle.start().settings.clock == "real"


@pytest.mark.parametrize(("step", "count"), [(0.1, 1800), (1 / 3, 540), (1 / 60, 10_800), (7, 26)])
def test_the_size_of_the_steps_changes_no_event(step, count):
    stepped, jumped = (start(players=["ann", Bot("hard")]) for _ in range(2))
    for _ in range(count):
        assert not stepped.is_over
        stepped.advance(step)
    jumped.advance(1000)
    assert stepped.events == jumped.events
    assert len(jumped.events) > 10


def test_advancing_by_the_time_left_ends_the_game():
    game = start(duration=1 / 3)
    game.advance(game.time_left)
    assert game.is_over


def test_a_subscriber_sees_the_game_at_the_time_of_each_event():
    game, seen = start(players=["ann", Bot("easy")]), []
    game.subscribe(lambda event: seen.append(event.time + game.time_left))
    game.advance(180)
    assert seen == [pytest.approx(180)] * len(game.events)


def test_a_pause_takes_no_time_and_a_bonus_gives_more():
    game = start(bonus=10)
    game.pause()
    game.advance(1000)
    assert (game.is_paused, game.time_left) == (True, 180)
    game.word_guess("ware")
    game.advance(185)
    assert game.time_left == 5


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_goes_on_as_the_game_does(clone):
    game = start(players=["ann", Bot("medium")])
    game.advance(50)
    other = clone(game)
    assert other.settings == game.settings == pickle.loads(pickle.dumps(game.settings))
    for each in game, other:
        each.advance(20)
        each.word_guess("ware")
        each.pause()
    assert other.events == game.events
    assert clone(game).is_paused


def test_a_puzzle_takes_a_manual_clock():
    puzzle = Boggle.start_puzzle(seed=1, clock="manual")
    puzzle.advance(12)
    puzzle.hint()
    assert puzzle.events[0].time == 12


@pytest.mark.parametrize("seconds", [-1, float("nan"), float("inf"), 1e9])
def test_a_time_out_of_range_is_refused(seconds):
    with pytest.raises(ValueError, match="seconds must be from 0 to 366 days"):
        start().advance(seconds)


def test_an_unknown_clock_is_refused():
    with pytest.raises(ValueError, match="use one of real, manual"):
        start(clock="fake")
