"""Play in a terminal, or through pipes."""

import sys
from collections.abc import Callable

from boggle._core import Boggle
from boggle._runtime.output import say, stdout
from boggle._session.seat import Seat
from boggle._session.session import Session
from boggle._terminal import lines, screen
from boggle._terminal.review import ReviewScreen


def is_interactive() -> bool:
    return all(stream is not None and stream.isatty() for stream in [sys.stdin, sys.stdout])


def show(session: Session, another: Callable[[], Session] | None = None) -> Boggle:
    """Plays the game to its end, and then `another` as often as is wanted. Gives the last."""
    while _play(session, can_play_again=another is not None) and another is not None:
        session = another()
    return session.game


def _play(session: Session, *, can_play_again: bool) -> bool:
    """Says whether to play again. Ctrl-C and the end of input stop the game early."""
    game, seat = session.game, Seat(session)
    has_screen = is_interactive() and screen.can_run() and screen.fits(seat)
    is_staying = has_screen
    try:
        if not game.is_over:
            (screen if has_screen else lines).run(seat)
    except KeyboardInterrupt:
        is_staying = False
        if session.can_be_left and not game.is_over:
            game.pause()
            _leave_for_later(session)
            return False
    game.stop()
    game.wait()
    review, wants_another = session.review(with_words=is_staying), False
    if review["words"]:
        wants_another = ReviewScreen(review, game.board_as_read, can_play_again).run()
    session.save()
    say(f"\n{review['grid']}\n\n{review['text']}\n")
    for news in filter(None, [review["practice"], review["best"]]):
        say(news)
    say(f"Replay: {session.replay}")
    say(f"Share:  {review['shareWithBar' if stdout.is_unicode else 'share']}")
    return wants_another


def _leave_for_later(session: Session) -> None:
    game, failure = session.game, session.leave()
    if failure is None:
        flags = "--resume --puzzle" if game.settings._options()["puzzle"] else "--resume"
        say(f"\nThe game is saved. To go on with it, run: boggle play {flags}")
        return
    say(f"\nThe game could not be saved, because {failure}.")
    say(f"To play this board again, run: {session.replay}")
    if words := [guess.word for guess in game.guesses if guess]:
        say(f"Then paste the words that you had found: {' '.join(words)}")
