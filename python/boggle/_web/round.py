"""One game of the party, and what each player may know of it."""

import collections
import contextlib
import dataclasses
import time
from typing import Any, Literal

from boggle._core import Guess
from boggle._session.session import Session
from boggle._session.view import Note, View, rules_line
from boggle._web import limits
from boggle._web.limits import Refusal

Phase = Literal["countdown", "playing", "paused", "over"]


class Round:
    def __init__(self, session: Session, number: int) -> None:
        self.session, self.game, self.number = session, session.game, number
        # When the countdown ends, by the monotonic clock.
        self.starts_at: float | None = None
        # The game could tell all this, but only by going through every guess each time.
        self._guesses: dict[str, list[Guess]] = collections.defaultdict(list)
        self._answers: dict[tuple[str, str], Note] = {}
        for guess in self.game.guesses:
            self._guesses[guess.player].append(guess)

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

    def guess(self, name: str, ticket: str, word: str, trail: str) -> Note:
        """A word that is sent again under its ticket gets its first answer."""
        if (name, ticket) not in self._answers:
            if len(self._guesses[name]) >= limits.GUESSES_A_ROUND:
                raise Refusal(f"A round takes {limits.GUESSES_A_ROUND} guesses from each player.")
            view = View(self.session, name)
            guess, self._answers[name, ticket] = view.guess_and_note(view.meant(word, trail))
            self._guesses[name].append(guess)
        return self._answers[name, ticket]

    def has_judged(self, name: str, ticket: str, word: str) -> bool:
        """Tickets do not outlive the server, but words do."""
        words = (guess.word for guess in self._guesses.get(name, []))
        return (name, ticket) in self._answers or word.lower() in words

    def hint(self, name: str) -> Note:
        if self.game.people != (name,):
            raise Refusal("Hints are for playing alone.")
        hint = self.game.hint(player=name)
        return Note(str(hint), "hint", hint.path)

    def verdict(self, name: str, note: Note) -> dict[str, Any]:
        return {"type": "verdict", "note": dataclasses.asdict(note), "words": self._words(name)}

    def seen_by(self, name: str | None, *, sees_board: bool) -> dict[str, Any]:
        """The board is known only while the clock runs, and words only to their finder."""
        game, phase = self.game, self.phase
        seen: dict[str, Any] = {
            "phase": phase,
            "round": self.number,
            "isPlaying": name in game.people,
            "terms": ("Daily board, " if self.session.daily else "") + View(self.session).terms(),
            "howToPlay": rules_line(game.rules),
            "timeLeft": game.time_left,
        }
        if self.starts_at is not None:
            seen["startsIn"] = self.starts_at - time.monotonic()
        if phase == "playing" and sees_board:
            seen |= {
                "board": str(game.board_as_read.svg()),
                "rules": {"diagonals": game.rules.diagonals, "reuse": game.rules.reuse},
                "words": self._words(name or ""),
            }
        return seen

    def _words(self, name: str) -> list[str]:
        return [guess.word for guess in reversed(self._guesses.get(name, [])) if guess]
