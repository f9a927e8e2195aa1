"""A game on a screen: where it is kept, and what is said after it."""

import functools
import weakref
from collections.abc import Sequence
from typing import Any

from boggle import Boggle, _announcing, _standing
from boggle._history import finished, kinds, running
from boggle._history.finished import Label
from boggle._settings import daily_date, language_name, quoted, replay_command, settings_of
from boggle._standing import Haul
from boggle._text import counted, size_name

BAR_SQUARES = 10

# By the id of the game. A game that is shown twice is kept once.
_keepers: weakref.WeakValueDictionary[int, running.Keeper] = weakref.WeakValueDictionary()


class Sitting:
    """What a front end is handed."""

    def __init__(self, game: Boggle, label: Label, keeper: running.Keeper | None = None) -> None:
        self.game, self._label, self._keeper = game, label, keeper
        _announcing.wordings[game] = _standing.game_over
        if keeper is not None:
            _keepers[id(game)] = keeper

    @staticmethod
    def begin(
        game: Boggle, *, save: bool, list_flags: Sequence[str] = (), evening: int | None = None
    ) -> "Sitting":
        label = Label(replay_command(game, list_flags), daily_date(game), evening)
        keeper = _keepers.get(id(game))
        if keeper is None and save and not game.is_over:
            keeper = running.keep(game, label)
        return Sitting(game, label, keeper)

    @staticmethod
    def resume(evening: int | None = None, **options: Any) -> "Sitting | None":
        """The latest game that was cut off, paused."""
        keeper = running.resume(evening, **options)
        return None if keeper is None else Sitting(keeper.game, keeper.label, keeper)

    @staticmethod
    def reopen(place: int) -> "Sitting":
        """A finished game. The last is 1."""
        return Sitting(*finished.recent(place))

    def followed_by(self, game: Boggle) -> "Sitting":
        """Keeps a game that is set up as this one was, but for its board."""
        old_board, new_board = (quoted([each.board.line]) for each in [self.game, game])
        label = Label(self.replay.replace(old_board, new_board, 1), daily=None)
        return Sitting(game, label, running.keep(game, label))

    def save(self) -> None:
        """Call this between a guess and showing it. The game's own subscribers may come later."""
        if self._keeper is not None:
            self._keeper.save()

    @property
    def replay(self) -> str:
        return self._label.replay

    @property
    def daily(self) -> str | None:
        return self._label.daily

    @functools.cached_property
    def language(self) -> str | None:
        """Its name, unless it is English."""
        return language_name(settings_of(self.game)["dictionary"]["language"])

    def new_best(self) -> str:
        """Empty if there is none."""
        self.save()
        best = self._keeper and self._keeper.best
        if not best:
            return ""
        before = f", up from {best.previous}" if best.previous else ""
        return f"A new best: {counted(best.score, 'point')}{before} ({kinds.described(best.kind)})"

    def share_line(self, *, has_bar: bool = True) -> str:
        """How a finished game went, with none of its words or letters."""
        haul, game = Haul.of(self.game), self.game
        name = f"daily {self.daily}" if self.daily else size_name(game.board.shape)
        parts = [counted(len(haul.words), "word")]
        if len(game.people) == 1:
            parts.append(counted(haul.score, "point"))
        if hints := sum(event.kind == "hint" for event in game.events):
            parts.append(counted(hints, "hint"))
        filled = max(round(haul.share * BAR_SQUARES), haul.share > 0)
        bar = f" {'🟩' * filled}{'⬜' * (BAR_SQUARES - filled)}" if has_bar else ""
        return f"Boggle {name}: {', '.join(parts)}{bar} {haul.share:.0%}"
