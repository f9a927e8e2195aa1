"""Play in a terminal, or through pipes."""

import contextlib
import os
import sys

from boggle import Boggle
from boggle._output import say
from boggle._terminal import lines, screen
from boggle._terminal.review import Review
from boggle._view import View


def show(game: Boggle) -> None:
    """Plays the game to its end. Ctrl-C and the end of input stop it early."""
    view = View(game)
    is_terminal = sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    has_screen = is_terminal and screen.fits(view)
    is_staying = has_screen
    with contextlib.suppress(KeyboardInterrupt):
        if not game.is_over and has_screen:
            is_staying = screen.run(view)
        elif not game.is_over:
            lines.run(view)
    game.stop()
    game.wait()
    if is_staying and (review := Review(game)).words:
        review.run()
    say(f"\n{game.board_as_read}\n\n{game.result()}")
