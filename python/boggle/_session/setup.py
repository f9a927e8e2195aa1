"""Settings that are ready to start a game, as often as is wanted."""

import dataclasses
import datetime
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from boggle._core import Board, Boggle, Settings


@dataclass(frozen=True)
class Setup:
    settings: Settings
    # None shakes the dice.
    board: Board | None = None
    # The flags that read a list of one's own, for the line that replays the game.
    list_flags: tuple[str, ...] = ()
    # Whether it stands for the daily board or puzzle of whichever day it is played on.
    is_todays: bool = False

    @staticmethod
    def of(board: Board | None, list_flags: tuple[str, ...], **options: Any) -> "Setup":
        """Takes the options of `Boggle.start`."""
        return Setup(Settings._from_options(**options), board, list_flags)

    @staticmethod
    def like(game: Boggle) -> "Setup | None":
        """For another such game, on a new board. None if its words cannot be had."""
        settings = game._settings_now()._again()
        return None if settings is None else Setup(settings)

    @property
    def options(self) -> dict[str, Any]:
        return self.settings._options()

    @property
    def is_puzzle(self) -> bool:
        return bool(self.options["puzzle"])

    def start(self, on_game_over: Callable[[Boggle], object] | None = None) -> Boggle:
        return Boggle._start(self.settings, self.board, on_game_over)

    def on(self, date: datetime.date) -> "Setup":
        """The daily board or the puzzle of that date."""
        if self.is_puzzle:
            return Setup.of(None, self.list_flags, date=date, **self.options)
        return dataclasses.replace(self, board=Board.daily(date, language=self.settings.language))

    def is_rude(self, rules: str) -> bool:
        """Whether it has a board, on which a rude word would count under those rules."""
        settings = Settings._from_options(rules=rules, language=self.settings.language)
        return self.board is not None and settings._is_rude(self.board)

    def with_people(self, names: list[str]) -> "Setup":
        return dataclasses.replace(self, settings=self.settings._with_people(names))

    def shaken_anew(self) -> "Setup":
        """The board or the seed that was given is for the first game alone."""
        size = self.options["size"] if self.board is None else self.board.shape
        return Setup.of(None, self.list_flags, **self.options | {"seed": None, "size": size})


def say_nothing(_game: Boggle) -> None:
    """An `on_game_over` for a game whose end is shown in a browser, not in this terminal."""
