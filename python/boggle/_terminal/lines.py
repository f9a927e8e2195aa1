"""A guess a line, for pipes and for terminals that cannot show the screen."""

import sys

from boggle._core import Event
from boggle._runtime.output import say
from boggle._session.seat import Seat, View
from boggle._terminal import stdin


def run(seat: Seat) -> None:
    game, view = seat.game, seat.view(with_board=True)
    length = "untimed" if game.time_left is None else f"{game.time_left:.0f} seconds"
    naming = " Start a line with 'name:' to change player." if len(game.people) > 1 else ""
    say(f"{view['board']['text']}\n\n{view['terms']}, {length}. {view['howToPlay']}")
    say(f"Type your words. ? gives a hint, > a different hint, and ! pauses or resumes.{naming}")
    is_typed = sys.stdin is not None and sys.stdin.isatty()
    if is_typed:
        say("Enter alone shows the time left. Ctrl-C ends the game early.")

    _say_words_left(view)

    def explain_the_end(event: Event) -> None:
        # This has to come before GAME OVER, which the guess itself sets off.
        if event.reason in ("strikes", "goal"):
            seat.session.save()
            view = seat.view()
            _say_notes(view)
            say(view["status"])
        elif event.reason == "time" and is_typed and stdin.waits_for_enter():
            say("Time is up! Press Enter to see the review.")

    game.subscribe(explain_the_end)
    if seat.player is None and game.time_left is not None:
        game.wait()
    for line in stdin.lines_during(game):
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
