"""Play in a terminal, or through pipes."""

import contextlib
import sys
from collections.abc import Callable

from boggle import Boggle, _standing
from boggle._output import say, stdout
from boggle._sitting import Sitting
from boggle._terminal import lines, screen
from boggle._terminal.review import Review
from boggle._view import View


def is_interactive() -> bool:
    return all(stream is not None and stream.isatty() for stream in [sys.stdin, sys.stdout])


def show(sitting: Sitting, another: Callable[[], Sitting] | None = None) -> Boggle:
    """Plays the game to its end, and then `another` as often as is wanted. Gives the last."""
    while _play(sitting, can_play_again=another is not None) and another is not None:
        sitting = another()
    return sitting.game


def _play(sitting: Sitting, *, can_play_again: bool) -> bool:
    """Says whether to play again. Ctrl-C and the end of input stop the game early."""
    game, view = sitting.game, View(sitting)
    has_screen = is_interactive() and screen.can_run() and screen.fits(view)
    is_staying = has_screen
    with contextlib.suppress(KeyboardInterrupt):
        if not game.is_over and has_screen:
            is_staying = screen.run(view)
        elif not game.is_over:
            lines.run(view)
    game.stop()
    game.wait()
    wants_another = False
    if is_staying and (review := Review(sitting, can_play_again=can_play_again)).words:
        wants_another = review.run()
    say(f"\n{game.board_as_read}\n\n{_standing.review(game)}\n")
    if best := sitting.new_best():
        say(best)
    say(f"Replay: {sitting.replay}")
    say(f"Share:  {sitting.share_line(has_bar=stdout.is_unicode)}")
    return wants_another
