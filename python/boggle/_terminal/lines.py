"""A guess a line, for pipes and for terminals that cannot show the screen."""

import os
import select
import sys
from collections.abc import Iterator

from boggle._core import Boggle, Event
from boggle._runtime.output import say
from boggle._runtime.text import LineReader
from boggle._session.seat import Seat, View
from boggle._terminal import idle


def run(seat: Seat) -> None:
    game, view = seat.game, seat.view(with_board=True)
    length = "untimed" if game.time_left is None else f"{game.time_left:.0f} seconds"
    naming = " Start a line with 'name:' to change player." if len(game.people) > 1 else ""
    say(f"{view['board']['text']}\n\n{view['terms']}, {length}. {view['howToPlay']}")
    say(f"Type your words. ? gives a hint, > a different hint, and ! pauses or resumes.{naming}")
    if sys.stdin is not None and sys.stdin.isatty():
        say("Enter alone shows the time left. Ctrl-C ends the game early.")

    _say_words_left(view)

    def explain_the_end(event: Event) -> None:
        # This has to come before GAME OVER, which the guess itself sets off.
        if event.reason in ("strikes", "goal"):
            seat.session.save()
            view = seat.view()
            _say_notes(view)
            say(view["status"])

    game.subscribe(explain_the_end)
    if seat.player is None and game.time_left is not None:
        game.wait()
    for line in _input_lines(game):
        if game.is_over:
            return
        _answer(seat, line.strip())


def _answer(seat: Seat, line: str) -> None:
    if not line and sys.stdin.isatty():
        say(seat.view()["clock"])
    try:
        line = seat.take_name(line)
    except ValueError as error:
        say(str(error))
        return
    if line == "!":
        seat.toggle_pause()
        say("Paused." if seat.game.is_paused else "Resumed.")
    elif line in ("?", ">"):
        seat.hint(skip=line == ">")
        say(seat.view()["note"]["text"])
    else:
        view = seat.enter(line)
        if not view["isOver"] or seat.game.events[-1].reason not in ("strikes", "goal"):
            _say_notes(view)
            _say_words_left(view)


def _say_notes(view: View) -> None:
    for note in view["notes"]:
        say(note["text"])


def _say_words_left(view: View) -> None:
    if goal := view["goal"]:
        say(f"{goal['summary']} ({', '.join(goal['byLength'])})")


def _input_lines(game: Boggle) -> Iterator[str]:
    """Lines of standard input, until it ends or the game does."""
    if sys.stdin is None:
        return
    if idle.is_standard_input():
        yield from idle.typed_lines(game)
        return
    try:
        descriptor = sys.stdin.fileno()
    except (OSError, ValueError):
        descriptor = None
    is_windows = sys.platform == "win32"
    # A stand-in for the real input has no bytes, and Python decodes a Windows console best.
    if descriptor is None or (is_windows and sys.stdin.isatty()):
        while not game.is_over and (line := sys.stdin.readline()):
            yield line
        return
    reader = LineReader()
    while not game.is_over:
        # Windows cannot poll a pipe.
        if is_windows or select.select([descriptor], [], [], 0.05)[0]:
            chunk = os.read(descriptor, 1 << 16)
            yield from reader.lines(chunk)
            if not chunk:
                return
