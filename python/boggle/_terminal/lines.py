"""A guess a line, for pipes and for terminals that cannot show the screen."""

import os
import select
import sys
from collections.abc import Iterator

from boggle._core import Boggle, Event
from boggle._runtime.output import say
from boggle._runtime.stream import LineDecoder
from boggle._runtime.text import words_in
from boggle._session.view import View, rules_line
from boggle._terminal import idle


def run(view: View) -> None:
    game = view.game
    length = "untimed" if game.time_left is None else f"{game.time_left:.0f} seconds"
    naming = " Start a line with 'name:' to change player." if len(game.people) > 1 else ""
    say(f"{game.board_as_read}\n\n{view.terms()}, {length}. {rules_line(game.rules)}")
    say(f"A word a line, or several; ? for a hint, > to skip it, ! to pause or resume.{naming}")
    if sys.stdin is not None and sys.stdin.isatty():
        say("Ctrl-C ends the game early.")

    def explain_last_strike(event: Event) -> None:
        # This has to come before GAME OVER, which the guess itself sets off.
        if event.reason == "strikes":
            say(f"{view.note.text}\n{view.ending()}")

    game.subscribe(explain_last_strike)
    if view.player is None and game.time_left is not None:
        game.wait()
    for line in _input_lines(game):
        if game.is_over:
            return
        _answer(view, line.strip())


def _answer(view: View, line: str) -> None:
    try:
        line = view.take_name(line)
    except ValueError as error:
        say(str(error))
        return
    if line == "!":
        view.toggle_pause()
        say("Paused." if view.game.is_paused else "Resumed.")
    elif line in ("?", ">"):
        view.hint(skip=line == ">")
        say(view.note.text)
    elif view.player is not None:
        for word in words_in(line):
            _, note = view.guess_and_note(word)
            if not view.game.is_over:
                say(note.text)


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
    decoder = LineDecoder()
    while not game.is_over:
        # Windows cannot poll a pipe.
        if is_windows or select.select([descriptor], [], [], 0.05)[0]:
            chunk = os.read(descriptor, 1 << 16)
            yield from decoder.feed(chunk)
            if not chunk:
                return
