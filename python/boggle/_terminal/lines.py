"""A guess a line, for pipes and for terminals that cannot show the screen."""

import os
import re
import select
import sys
from collections.abc import Iterator

from boggle._core import Boggle
from boggle._table import Table
from boggle._text import printable


def run(table: Table) -> None:
    game = table.game
    length = "untimed" if game.time_left is None else f"{game.time_left:.0f} seconds"
    naming = " Start a line with 'name:' to change player." if len(game._people) > 1 else ""
    print(f"{game._board_as_read}\n\n{game.rules.name} rules, {length}.{naming}")
    print("A word a line; ? for a hint, ! to pause or resume.", flush=True)
    if table.player is None and game.time_left is not None:
        game.wait()
    for line in _input_lines(game):
        if game.is_over:
            return
        if reply := _answer(table, line.strip()):
            print(reply, flush=True)


def _answer(table: Table, line: str) -> str:
    people = table.game._people
    name, colon, word = line.rpartition(":")
    if colon and len(people) > 1:
        if name not in people:
            return printable(f"{name} is not playing; use one of {', '.join(people)}")
        table.player, line = name, word.strip()
    if line == "!":
        table.toggle_pause()
        return "Paused." if table.game.is_paused else "Resumed."
    if line == "?":
        table.hint()
    else:
        table.guess(line)
    return table.note.text if line and not table.game.is_over else ""


def _input_lines(game: Boggle) -> Iterator[str]:
    """Lines of standard input, until it ends or the game does."""
    try:
        descriptor = sys.stdin.fileno()
        select.select([descriptor], [], [], 0)
    except (OSError, ValueError):
        # Windows, or a stand-in for the real input. Neither can be polled.
        yield from sys.stdin
        return
    unfinished = b""
    while not game.is_over:
        if select.select([descriptor], [], [], 0.05)[0]:
            chunk = os.read(descriptor, 1 << 16)
            *finished, unfinished = re.split(b"[\r\n]", unfinished + (chunk or b"\n"))
            yield from (line.decode(errors="replace") for line in finished)
            if not chunk:
                return
