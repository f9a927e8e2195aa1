"""A game on a screen: where it is kept, and what is said after it."""

import datetime
import weakref
from collections.abc import Callable, Sequence
from typing import Any

from boggle._core import Boggle, Settings, languages
from boggle._runtime import announcing
from boggle._runtime.text import counted, size_name
from boggle._session import standing
from boggle._session.history import finished, running
from boggle._session.history.finished import GameMetadata
from boggle._session.replay import replay_line, with_board
from boggle._session.setup import Setup
from boggle._session.standing import Haul

BAR_SQUARES = 10

# By the id of the game. A game that is shown twice is kept once.
_autosaves: weakref.WeakValueDictionary[int, running.Autosave] = weakref.WeakValueDictionary()


class Session:
    """What a front end is handed."""

    def __init__(
        self, game: Boggle, metadata: GameMetadata, autosave: running.Autosave | None = None
    ) -> None:
        self.game, self._metadata, self._autosave = game, metadata, autosave
        announcing.wordings[game] = standing.game_over
        if autosave is not None:
            _autosaves[id(game)] = autosave

    @staticmethod
    def begin(
        game: Boggle, *, save: bool, list_flags: Sequence[str] = (), party: int | None = None
    ) -> "Session":
        today = datetime.date.today().isoformat()
        daily = today if game.settings._is_daily(game.board, today) else None
        metadata = GameMetadata(replay_line(game, list_flags), daily, party)
        autosave = _autosaves.get(id(game))
        if autosave is None and save and not game.is_over:
            autosave = running.keep(game, metadata)
        return Session(game, metadata, autosave)

    @staticmethod
    def resume(party: int | None = None, **options: Any) -> "Session | None":
        """The latest game that was cut off, paused."""
        autosave = running.resume(party, **options)
        return None if autosave is None else Session(autosave.game, autosave.metadata, autosave)

    @staticmethod
    def reopen(place: int) -> "Session":
        """A finished game. The last is 1."""
        return Session(*finished.recent(place))

    def another(
        self, *, save: bool, on_game_over: Callable[[Boggle], object] | None = None
    ) -> "Callable[[], Session] | None":
        """What starts another such game on a new board. None if its words cannot be had."""
        setup = Setup.like(self.game)
        if setup is None:
            return None

        def begin() -> Session:
            game = setup.start(on_game_over)
            metadata = GameMetadata(with_board(self.replay, self.game.board, game.board), None)
            return Session(game, metadata, running.keep(game, metadata) if save else None)

        return begin

    def save(self) -> None:
        """Call this between a guess and showing it. The game's own subscribers may come later."""
        if self._autosave is not None:
            self._autosave.save()

    @property
    def replay(self) -> str:
        return self._metadata.replay

    @property
    def daily(self) -> str | None:
        return self._metadata.daily

    @property
    def language(self) -> str | None:
        """Its name, unless it is English."""
        names = {each["code"]: each["name"] for each in languages()[1:]}
        return names.get(self.game.settings.language)

    def new_best(self) -> str:
        """Empty if there is none."""
        self.save()
        best = self._autosave and self._autosave.best
        if not best:
            return ""
        before = f", up from {best.previous}" if best.previous else ""
        return f"A new best: {counted(best.score, 'point')}{before} ({Settings._describe_kind(best.kind)})"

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
