"""One game of the party, and what each player may know of it."""

import collections
import contextlib
import time
from typing import Any, Literal

from boggle._session.seat import Seat
from boggle._session.session import Session
from boggle._web import limits
from boggle._web.limits import Refusal

Phase = Literal["countdown", "playing", "paused", "over"]


class Round:
    def __init__(self, session: Session, number: int) -> None:
        self.session, self.game, self.number = session, session.game, number
        # When the countdown ends, by the monotonic clock.
        self.starts_at: float | None = None
        self._seats: dict[str, Seat] = {}
        self._guess_counts = collections.Counter(guess.player for guess in self.game.guesses)
        self._answers: dict[tuple[str, str], dict[str, Any]] = {}

    @property
    def phase(self) -> Phase:
        if self.game.is_over:
            return "over"
        if self.starts_at is not None:
            return "countdown"
        return "paused" if self.game.is_paused else "playing"

    def admit(self, names: list[str]) -> None:
        playing = set(self.game.players)
        for name in dict.fromkeys(name for name in names if name not in playing):
            # A game that has just ended takes nobody, and nor does one with a bonus or strikes.
            with contextlib.suppress(ValueError):
                self.game.add_player(name)

    def guess(self, name: str, ticket: str, text: str, trail: str | None) -> dict[str, Any]:
        """What is sent again under its ticket gets its first answer."""
        seat = self._seat(name)
        if (name, ticket) in self._answers:
            return _verdict(seat.view() | {"note": self._answers[name, ticket]})
        if self._guess_counts[name] >= limits.GUESSES_A_ROUND:
            raise Refusal(f"A round takes {limits.GUESSES_A_ROUND} guesses from each player.")
        view = seat.enter(text, trail)
        self._answers[name, ticket] = view["note"]
        self._guess_counts[name] += max(len(view["notes"]), 1)
        return _verdict(view)

    def has_judged(self, name: str, ticket: str, word: str) -> bool:
        """Tickets do not outlive the server, but words do."""
        return (name, ticket) in self._answers or any(
            (guess.player, guess.word) == (name, word.lower()) for guess in self.game.guesses
        )

    @property
    def has_hints(self) -> bool:
        return len(self.game.people) == 1

    def hint(self, name: str) -> dict[str, Any]:
        if not self.has_hints:
            raise Refusal("Hints are for playing alone.")
        self._seat(name).hint()
        return _verdict(self._seat(name).view())

    def seen_by(self, name: str | None, *, sees_board: bool) -> dict[str, Any]:
        """The board is known only while the clock runs."""
        phase = self.phase
        has_board = phase == "playing" and sees_board
        view = self.session.view(name, with_board=has_board)
        seen: dict[str, Any] = {
            "phase": phase,
            "round": self.number,
            "isPlaying": name in self.game.people,
            "terms": ("Daily board, " if self.session.daily else "") + view["terms"],
            "howToPlay": view["howToPlay"],
            "timeLeft": view["timeLeft"],
        }
        if self.starts_at is not None:
            seen["startsIn"] = self.starts_at - time.monotonic()
        if has_board:
            seen |= {"board": view["board"], "words": view["words"]}
        return seen

    def _seat(self, name: str) -> Seat:
        return self._seats.setdefault(name, Seat(self.session, name))


def _verdict(view: dict[str, Any]) -> dict[str, Any]:
    return {"type": "verdict", "note": view["note"], "words": view["words"]}
