"""Play in a terminal, or through pipes."""

import contextlib
import os
import sys

from boggle._core import Boggle
from boggle._table import Table
from boggle._terminal import lines, screen


def show(game: Boggle) -> None:
    """Plays the game to its end. Ctrl-C and the end of input stop it early."""
    table = Table(game)
    is_terminal = sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    with contextlib.suppress(KeyboardInterrupt):
        if not game.is_over:
            (screen.run if is_terminal and screen.fits(table) else lines.run)(table)
    game.stop()
    game.wait()
    print(f"\n{game._board_as_read}\n\n{game.result()}")
