"""Joining a game, following its events, and awaiting its end."""

import asyncio
import functools
import gc
import subprocess
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

from boggle import Boggle, Bot
from folders import ROOT

GRID = "aefnwrpoiymsvexk"


def start(**options):
    return Boggle.start_with_grid(GRID, **{"duration": None, "on_game_over": id} | options)


def test_an_open_game_tells_all_that_happens():
    game, seen = start(players=[]), []
    game.subscribe(seen.append)
    with pytest.raises(ValueError, match="add_player"):
        game.word_guess("are")
    assert game.add_player("ann") == "ann"
    guess = game.word_guess("ware")
    game.pause()
    hint = game.hint()
    game.stop()
    assert [(event.kind, event.player) for event in seen] == [
        *[("join", "ann"), ("guess", "ann"), ("pause", None)],
        *[("resume", None), ("hint", "ann"), ("end", None)],
    ]
    assert tuple(seen) == game.events
    assert (seen[1].guess, seen[4].hint, seen[5].reason) == (guess, hint, "stop")
    assert [event.time for event in seen] == sorted(event.time for event in seen)


def test_who_can_join():
    game = start(players=["ann", Bot("easy")])
    assert game.add_player(Bot("easy")) == "easy bot 2"
    assert (game.players, game.people) == (("ann", "easy bot", "easy bot 2"), ("ann",))
    for name, fault in [("ann", "two players"), (" ", "blank")]:
        with pytest.raises(ValueError, match=fault):
            game.add_player(name)
    with pytest.raises(ValueError, match="one person"):
        start(strikes=3).add_player("bob")
    game.stop()
    with pytest.raises(ValueError, match="over"):
        game.add_player("bob")


def test_a_game_that_nobody_joined(capsys):
    start(players=[], on_game_over=None).stop()
    assert capsys.readouterr().out == "GAME OVER; nobody played\n"


def test_a_bots_finds_come_by_themselves_before_the_end():
    game, found = start(players=[Bot("hard")], duration=1000), threading.Event()
    game.subscribe(lambda event: found.set())
    assert found.wait(60)
    assert game.events[0].guess.path == game.solution().path(game.events[0].guess.word)
    assert (game.is_over, game.guesses) == (False, ())
    game.cancel()


def test_a_subscriber_may_call_the_game_and_order_holds():
    game, first, second = start(), [], []

    def echo(event):
        first.append(event)
        if event.guess and event.guess.word == "ware":
            game.word_guess("are")

    stop_echoing = game.subscribe(echo)
    game.subscribe(second.append)
    game.word_guess("ware")
    assert first == second == list(game.events)
    stop_echoing(), stop_echoing()
    game.stop()
    assert (len(first), len(second)) == (2, 3)


def test_events_from_many_threads_come_once_and_in_order():
    game, seen = start(players=["ann", Bot("hard")], duration=0.5), []
    game.pause()
    game.subscribe(lambda event: seen.append(event) or threading.Event().wait(0.0001))
    before = len(game.events)
    with ThreadPoolExecutor(4) as pool:
        pool.map(game.word_guess, game.solution().words * 2)
    assert game.wait(60)
    assert tuple(seen) == game.events[before:]


def test_a_subscriber_that_raises_harms_nobody(monkeypatch):
    game, seen, reported = start(), [], []
    monkeypatch.setattr(sys, "unraisablehook", reported.append)
    game.subscribe(lambda event: 1 / 0)
    game.subscribe(seen.append)
    assert game.word_guess("ware")
    assert (len(seen), reported[0].exc_type) == (1, ZeroDivisionError)


def test_subscribers_are_released_at_the_end_and_in_cycles():
    class Listener:
        def __init__(self, game):
            self.game, self.stop = game, game.subscribe(self.hear)

        def hear(self, event):
            pass

    finished = start()
    listeners = [weakref.ref(Listener(game)) for game in [finished, start()]]
    finished.stop()
    gc.collect()
    assert [listener() for listener in listeners] == [None, None]


def test_async_functions_run_on_the_starting_loop_before_await_returns():
    async def main():
        calls = []

        async def note(what):
            await asyncio.sleep(0.05)
            calls.append((what, asyncio.get_running_loop()))

        async def review(game):
            await note(await game)

        game = start(duration=0.1, on_game_over=review)
        game.subscribe(lambda event: note(event.kind))
        result = await game
        assert result == game.result() == await game
        assert calls == [(what, asyncio.get_running_loop()) for what in ["end", result]]

    asyncio.run(main())


def test_an_async_subscriber_ends_each_call_before_the_next():
    async def main():
        game, seen = start(), []

        async def slow_at_guesses(event):
            await asyncio.sleep(0.05 if event.guess else 0)
            seen.append(event.kind)

        game.subscribe(slow_at_guesses)
        game.word_guess("ware"), game.pause(), game.stop()
        await game
        assert seen == ["guess", "pause", "end"]

    asyncio.run(main())


def test_the_announcement_waits_for_plain_subscribers_alone():
    async def main():
        heard = []

        async def on_the_loop(event):
            heard.append("async")

        game = start(on_game_over=lambda game: heard.append("GAME OVER"))
        game.subscribe(on_the_loop)
        game.subscribe(lambda event: heard.append("plain"))
        game.stop()
        await game
        assert heard == ["plain", "GAME OVER", "async"]

    asyncio.run(main())


def test_giving_up_an_await_leaves_the_game_and_a_cancel_ends_one():
    async def main():
        game = start()
        with pytest.raises(asyncio.TimeoutError):
            await asyncio.wait_for(game, 0.01)
        assert not game.is_over
        asyncio.get_running_loop().call_later(0.01, game.cancel)
        assert (await game).scores == {"you": 0}

    asyncio.run(main())


async def nothing(*_):
    pass


class AsyncCallable:
    __call__ = nothing


@pytest.mark.parametrize(
    "function", [nothing, functools.partial(nothing, 1), AsyncCallable(), AsyncCallable().__call__]
)
def test_an_async_function_with_no_loop_is_refused_at_once(function):
    with pytest.raises(TypeError, match="no event loop"):
        start(on_game_over=function)
    with pytest.raises(TypeError, match="no event loop"):
        start().subscribe(function)


def test_a_loop_that_has_closed_is_an_error():
    async def main():
        return start(on_game_over=nothing)

    with pytest.raises(RuntimeError, match="loop has closed"):
        asyncio.run(main()).stop()


@pytest.mark.process
def test_the_chat_bot():
    script = ROOT / "examples/chat_bot.py"
    said = "ann: need\nhello\nbob: need\nann: dine\n"
    lines = subprocess.check_output([sys.executable, script], input=said, text=True).splitlines()
    told = [line for line in lines[lines.index("ann joins") :] if not line.startswith("easy bot")]
    assert told[:6] == [
        *["ann joins", "ann finds a word", "bob joins", "bob finds a word"],
        *["ann finds a word", "GAME OVER"],
    ]
    assert "ann, 1 point: (need) dine" in told
