"""What every front end shows of a game. The game itself holds the rules."""

from dataclasses import dataclass
from typing import Literal

from boggle._core import Boggle, Guess
from boggle._text import counted, printable

Cells = tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Note:
    """The latest thing to tell the players, and the tiles to light for it."""

    text: str = ""
    tone: Literal["plain", "good", "bad", "hint"] = "plain"
    path: Cells = ()


class Table:
    """A game, whose turn it is to type, and each player's latest note."""

    def __init__(self, game: Boggle, player: str | None = None) -> None:
        self.game = game
        self.player = player or next(iter(game._people), None)
        self._hints: dict[str | None, tuple[int, Note]] = {}

    @property
    def note(self) -> Note:
        # Guesses also come from outside the front end, such as another notebook cell.
        guesses = self._guesses()
        hinted_after, hint = self._hints.get(self.player, (0, Note()))
        if len(guesses) == hinted_after:
            return hint
        last = guesses[-1]
        return Note(str(last), "good" if last else "bad", last.path or ())

    def _guesses(self) -> list[Guess]:
        return [guess for guess in self.game.guesses if guess.player == self.player]

    def guess(self, word: str) -> None:
        if word.strip() and self.player is not None:
            self.game.word_guess(word, player=self.player)

    def hint(self) -> None:
        self.game.resume()
        text, path = self.game._hint()
        self._hints[self.player] = (len(self._guesses()), Note(text, "hint", tuple(path)))

    def toggle_pause(self) -> None:
        (self.game.resume if self.game.is_paused else self.game.pause)()

    def next_player(self) -> None:
        people = self.game._people
        if self.player is not None:
            self.player = people[(people.index(self.player) + 1) % len(people)]

    def words(self) -> list[str]:
        """The current player's words, newest first."""
        return [
            guess.word
            for guess in reversed(self.game.guesses)
            if guess and guess.player == self.player
        ]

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
