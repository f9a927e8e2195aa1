"""What every front end shows of a game to one player. The game itself holds the rules."""

import dataclasses
from dataclasses import dataclass
from typing import Literal

from boggle._core import Guess, Result, Rules, define
from boggle._runtime.text import counted, name_among, printable, words_in
from boggle._session.session import Session

Cells = tuple[tuple[int, int], ...]
ENDINGS = {"time": "Time is up!", "strikes": "That was the last strike!"}


@dataclass(frozen=True)
class Note:
    """The latest thing to tell a player, and the tiles to light for it."""

    text: str = ""
    tone: Literal["plain", "good", "bad", "hint"] = "plain"
    path: Cells = ()


class View:
    """A game as one person sees it. By default that is the first, as soon as there is one."""

    def __init__(self, session: Session, player: str | None = None) -> None:
        self.session, self.game = session, session.game
        self._player = player
        # A note that is of no single event, and how many events there were when it was made.
        self._own_note: tuple[int, Note] | None = None

    @property
    def player(self) -> str | None:
        return self._player or next(iter(self.game.people), None)

    @player.setter
    def player(self, name: str) -> None:
        self._player, self._own_note = name, None

    @property
    def note(self) -> Note:
        # Guesses and hints also come from outside the front end, such as another notebook cell.
        events, player = self.game.events, self.player
        since, fallback = self._own_note or (0, Note())
        for event in reversed(events[since:]):
            if event.hint is not None and event.player in (player, None):
                return Note(str(event.hint), "hint", event.hint.path)
            if event.guess is not None and event.player == player:
                return self.verdict(event.guess)
        return fallback

    def verdict(self, guess: Guess) -> Note:
        gained = guess.points * self.game.bonus
        text = f"{guess}, +{gained:g} s" if gained else str(guess)
        if guess.verdict == "repeated" and (first := self._first_spelling(guess)) != guess.word:
            text += f"; it is the same word here as {first}"
        return Note(text, "good" if guess else "bad", guess.path or ())

    def _first_spelling(self, repeat: Guess) -> str:
        """Spellings that play alike have one path."""
        own = (each for each in self.game.guesses if each.player == repeat.player)
        return next((each.word for each in own if each.path == repeat.path), repeat.word)

    def guess_and_note(self, word: str) -> tuple[Guess, Note]:
        """Guesses, for a front end that shows the strikes only as they are used."""
        strikes_left = self.game.strikes_left
        guess = self.guess(word)
        note = self.verdict(guess)
        if self.game.strikes_left == strikes_left:
            return guess, note
        return guess, dataclasses.replace(note, text=f"{note.text} ({self.strikes()})")

    def guess(self, word: str) -> Guess:
        """It is stored by the time that this returns."""
        # A phone's keyboard adds a full stop by itself.
        guess = self.game.word_guess(word.rstrip(".") or word, player=self.player)
        self.session.save()
        return guess

    def meant(self, word: str, trail: str) -> str:
        """Dragging back undoes a step, unless it was a step of a word such as `ere`."""
        return trail if trail != word and trail in self.game.solution() else word

    def guess_each(self, text: str) -> None:
        """Judges every word of what was typed or pasted, and notes what became of them all."""
        words = words_in(text) if self.player is not None else []
        guesses = [self.guess(word) for word in words if not self.game.is_over]
        if len(guesses) > 1:
            self._own_note = (len(self.game.events), _summary(guesses))

    def take_name(self, line: str) -> str:
        """`bob: ware` changes to bob, and gives `ware`. An unknown name is a `ValueError`."""
        people = self.game.people
        typed, colon, rest = line.rpartition(":")
        if not colon:
            return line
        if name := name_among(typed, people):
            self.player = name
            return rest.strip()
        if len(people) > 1:
            raise ValueError(printable(f"{typed} is not playing; use one of {', '.join(people)}"))
        return line

    def complain(self, text: str) -> None:
        self._own_note = (len(self.game.events), Note(text, "bad"))

    def hint(self, *, skip: bool = False) -> None:
        hint = self.game.hint(player=self.player, skip=skip)
        if hint.length == 0:
            self._own_note = (len(self.game.events), Note(str(hint)))

    def toggle_pause(self) -> None:
        if self.game.is_paused:
            self.game.resume()
        else:
            self.game.pause()

    def next_player(self) -> None:
        people = self.game.people
        if self.player is not None:
            self.player = people[(people.index(self.player) + 1) % len(people)]

    def words(self) -> list[str]:
        """The player's words, newest first."""
        player = self.player
        return [guess.word for guess in self.game.guesses[::-1] if guess and guess.player == player]

    def tallies(self) -> list[str]:
        """A line for each player. Among several, points are not known until the end."""
        game = self.game
        if game.players == (self.player,):
            points = sum(guess.points for guess in game.guesses)
            return [f"{counted(game.correct_guesses(), 'word')}, {counted(points, 'point')}"]
        return [
            f"{printable(name)}: {counted(game.correct_guesses(player=name), 'word')}"
            for name in game.players
        ]

    def terms(self) -> str:
        """`casual rules, +3 s a point, 2 strikes left`"""
        game = self.game
        terms = [f"{game.rules.name} rules"]
        if self.session.language:
            terms.append(f"in {self.session.language}")
        if game.bonus:
            terms.append(f"+{game.bonus:g} s a point")
        if game.strikes_left is not None:
            terms.append(self.strikes())
        return ", ".join(terms)

    def strikes(self) -> str:
        return f"{counted(self.game.strikes_left or 0, 'strike')} left"

    def ending(self) -> str:
        """Why a finished game is over."""
        return ENDINGS.get(self.game.events[-1].reason or "", "Game over")


def _summary(guesses: list[Guess]) -> Note:
    """The refusals come first, as the accepted words are also listed beside the board."""
    refused = [f"{printable(guess.word)}: {_briefly(guess)}" for guess in guesses if not guess]
    accepted = [guess.word for guess in guesses if guess]
    parts = [*refused, f"accepted: {', '.join(accepted)}"] if accepted else refused
    text = "; ".join(parts)
    if accepted and refused:
        return Note(text)
    return Note(text, "good" if accepted else "bad")


def _briefly(guess: Guess) -> str:
    return guess.verdict.replace("_", " ").replace("on board", "on the board")


def rules_line(rules: Rules) -> str:
    """How a word is made, in under 80 columns."""
    least = f"{rules.min_length} or more " if rules.min_length > 1 else ""
    steps = "diagonals too" if rules.diagonals else "but not diagonally"
    reuse = "You may use a tile again." if rules.reuse else "No tile twice in a word."
    return f"Join {least}touching letters, {steps}. {reuse}"


def meaning(word: str, result: Result) -> str:
    """What a review says that a word means. Only English has definitions."""
    if result.language != "en":
        return "Definitions are in English only."
    senses = define(word)
    return str(senses[0]) if senses else "There is no definition of this word."
