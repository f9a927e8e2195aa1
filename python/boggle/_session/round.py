"""A game on a browser's screen. The widget and the party send it the same messages.

A request has an `action`, the `round` and `seat` that it was made for, and a `ticket`. One that
is sent again under its ticket is not acted on again. The answer has the same ticket, and is one of:

- `verdict`, with the fields of `Round.seat`;
- `held`, for a word that must be sent again, because the clock is stopped or because it might
  overtake a held word (a word gives the ticket of the one before it as `after`);
- `refusal`, with its `text`;
- `done`, for a button.

An answer lists under `late` any words that came after the end. The messages `state` and `players`
say what to draw, and are sent whenever that changes.
"""

import collections
import contextlib
import time
from collections.abc import Callable, Mapping
from typing import Any, Literal

from boggle._session.seat import Seat, View
from boggle._session.session import Session

Phase = Literal["countdown", "playing", "paused", "over"]
Message = dict[str, Any]
# What the buttons for pausing, resuming and ending do.
Controls = Mapping[str, Callable[[], object]]


class Refusal(Exception):
    """Something that a page asked for is not done. The message is for its player."""

    def answer(self, request: Message) -> Message:
        return {"type": "refusal", "text": str(self), "ticket": request.get("ticket")}


class Round:
    def __init__(self, session: Session, number: int | str) -> None:
        self.session, self.game, self.number = session, session.game, number
        # When the countdown ends, by the monotonic clock.
        self.starts_at: float | None = None
        self.guess_counts = collections.Counter(guess.player for guess in self.game.guesses)
        self._seats: dict[str | None, Seat] = {}
        # By the ticket, a space and the player's name.
        self._answers: dict[str, Message] = dict(session.stored_answers)
        # Those who have had a word held. For the others, a lost word holds up no later one.
        self._held_players: set[str | None] = set()

    @property
    def phase(self) -> Phase:
        if self.game.is_over:
            return "over"
        if self.starts_at is not None:
            return "countdown"
        return "paused" if self.game.is_paused else "playing"

    @property
    def answered_tickets(self) -> list[str]:
        """Those of the words that were judged in time."""
        in_time = (key for key, answer in self._answers.items() if "note" in answer)
        return [key.partition(" ")[0] for key in in_time]

    def admit(self, names: list[str]) -> None:
        playing = set(self.game.players)
        for name in dict.fromkeys(name for name in names if name not in playing):
            # A game that has just ended takes nobody, and nor does one with a bonus or strikes.
            with contextlib.suppress(ValueError):
                self.game.add_player(name)

    def answer(self, name: str | None, request: Message, controls: Controls) -> Message:
        ticket = request.get("ticket")
        key = f"{ticket} {name}"
        if ticket is None or key not in self._answers:
            if request["action"] == "guess" and self._must_wait(name, request.get("after")):
                self._held_players.add(name)
                return {"type": "held", "ticket": ticket}
            self._answers |= self.session.hold_for(
                lambda: {key: self._act(name, request, controls)}
            )
        answer = self._answers[key] | {"ticket": ticket}
        if "note" in answer:
            return {"type": "verdict", **self.seat(name), **answer}
        return answer

    def state(self, name: str | None, *, sees_board: bool) -> Message:
        """What to draw, apart from the players. The board is known only while the clock runs."""
        phase = self.phase
        view = self.session.view(None, with_board=sees_board and phase == "playing")
        state = {"type": "state", "phase": phase, **self.seat(name)}
        state |= {key: view[key] for key in ["howToPlay", "timeLeft"]}
        state["isClockManual"] = self.game.settings.clock == "manual"
        if self.starts_at is not None:
            state["startsIn"] = self.starts_at - time.monotonic()
        if view["board"]:
            state["board"] = view["board"]
        return state

    def seat(self, name: str | None) -> Message:
        """The part of the state that is one player's own."""
        is_playing = name in self.game.people
        view: View = self._seat(name).view() if is_playing else self.session.view(None)
        return {
            "round": self.number,
            "name": name,
            "isPlaying": is_playing,
            "words": view["words"],
            "note": view.get("note"),
            "tally": view["tallies"][0] if is_playing and len(view["counts"]) == 1 else "",
            "terms": self._terms(view),
            "goal": view["goal"],
        }

    def players(self) -> Message:
        """The same for everyone. Until the end it has counts, a team's words, and no points."""
        view = self.session.view(None)
        rows = [{"name": name, "count": count} for name, count in view["counts"]]
        message = {"type": "players", "players": rows, "timeLeft": view["timeLeft"]}
        message["goal"] = view["goal"]
        if view["hasTeam"]:
            message |= {"words": view["words"], "terms": self._terms(view)}
        return message

    def _must_wait(self, name: str | None, after: object) -> bool:
        """A guess would end a pause. And with strikes, the order of the words decides the score."""
        if self.phase == "playing":
            is_early = after is not None and f"{after} {name}" not in self._answers
            return is_early and name in self._held_players
        return self.phase != "over"

    def _terms(self, view: View) -> str:
        return ("daily board, " if self.session.daily else "") + str(view["terms"])

    def _act(self, name: str | None, request: Message, controls: Controls) -> Message:
        action, is_playing = request["action"], name in self.game.people
        if action in controls:
            controls[action]()
        elif name is None or not is_playing:
            raise Refusal("You are not in this round.")
        elif action == "guess":
            return self._guess(name, request)
        elif action in ("hint", "skip") and self.phase == "playing":
            self.guess_counts[name] += 1
            self._seat(name).hint(skip=action == "skip")
            return {"note": self._seat(name).view()["note"]}
        return {"type": "done"}

    def _guess(self, name: str, request: Message) -> Message:
        trail, was_over = request.get("trail"), self.game.is_over
        view = self._seat(name).enter(request["word"], trail if isinstance(trail, str) else None)
        self.guess_counts[name] += max(len(view["notes"]), 1)
        if was_over and view["late"]:
            text = f"{', '.join(view['late'])} came after the end, and did not count."
            return {"type": "refusal", "text": text, "late": view["late"]}
        return {"note": view["note"], "late": view["late"]}

    def _seat(self, name: str | None) -> Seat:
        return self._seats.setdefault(name, Seat(self.session, name))
