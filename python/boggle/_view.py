"""What every front end shows of a game to one player. The game itself holds the rules."""

from dataclasses import dataclass
from typing import Literal

from boggle import Boggle, Result, define
from boggle._text import counted, printable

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

    def __init__(self, game: Boggle, player: str | None = None) -> None:
        self.game = game
        self._player = player
        # A hint that no word is left is no event. It stands until there are more of them.
        self._last_word: tuple[int, Note] | None = None

    @property
    def player(self) -> str | None:
        return self._player or next(iter(self.game.people), None)

    @player.setter
    def player(self, name: str) -> None:
        self._player, self._last_word = name, None

    @property
    def note(self) -> Note:
        # Guesses and hints also come from outside the front end, such as another notebook cell.
        events, player = self.game.events, self.player
        since, fallback = self._last_word or (0, Note())
        for event in reversed(events[since:]):
            if event.hint is not None and event.player in (player, None):
                return Note(str(event.hint), "hint", event.hint.path)
            if event.guess is not None and event.player == player:
                gained = event.guess.points * self.game.bonus
                text = f"{event.guess}, +{gained:g} s" if gained else str(event.guess)
                return Note(text, "good" if event.guess else "bad", event.guess.path or ())
        return fallback

    def guess(self, word: str) -> None:
        if word.strip() and self.player is not None:
            self.game.word_guess(word, player=self.player)

    def hint(self, *, skip: bool = False) -> None:
        hint = self.game.hint(player=self.player, skip=skip)
        if hint.length == 0:
            self._last_word = (len(self.game.events), Note(str(hint)))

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


def meaning(word: str, result: Result) -> str:
    """What a review says that a word means. Only English has definitions."""
    if result.language != "en":
        return "Definitions are in English only."
    senses = define(word)
    return str(senses[0]) if senses else "There is no definition of this word."
