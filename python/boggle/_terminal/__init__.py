"""Play in a terminal, or through pipes."""

import contextlib
import sys
from collections.abc import Callable

from boggle._core import Boggle
from boggle._runtime.output import say, stdout
from boggle._session import standing
from boggle._session.session import Session
from boggle._session.view import View
from boggle._terminal import lines, screen
from boggle._terminal.review import Review


def is_interactive() -> bool:
    return all(stream is not None and stream.isatty() for stream in [sys.stdin, sys.stdout])


def show(session: Session, another: Callable[[], Session] | None = None) -> Boggle:
    """Plays the game to its end, and then `another` as often as is wanted. Gives the last."""
    while _play(session, can_play_again=another is not None) and another is not None:
        session = another()
    return session.game


def _play(session: Session, *, can_play_again: bool) -> bool:
    """Says whether to play again. Ctrl-C and the end of input stop the game early."""
    game, view = session.game, View(session)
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
    if is_staying and (review := Review(session, can_play_again=can_play_again)).words:
        wants_another = review.run()
    say(f"\n{game.board_as_read}\n\n{standing.review(game)}\n")
    if best := session.new_best():
        say(best)
    say(f"Replay: {session.replay}")
    say(f"Share:  {session.share_line(has_bar=stdout.is_unicode)}")
    return wants_another
