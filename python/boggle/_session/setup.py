"""What the command line asked of a game, ready to start one as often as is wanted."""

import dataclasses
from dataclasses import dataclass
from typing import Any

from boggle._core import Board, Boggle, Bot, Dice, Dictionary


@dataclass(frozen=True)
class Setup:
    board: Board | None
    rules: str
    dictionary: Dictionary
    language: str | None
    clean: bool
    duration: float | None
    bonus: float | None
    strikes: int | None
    names: tuple[str, ...]
    bots: tuple[str, ...]
    size: tuple[int, int] | None
    dice: Dice | None
    seed: int | None
    list_flags: tuple[str, ...]

    def start(self, **more: Any) -> Boggle:
        settings = {
            name: getattr(self, name)
            for name in ["rules", "dictionary", "duration", "bonus", "strikes"]
        }
        settings |= {"players": [*self.names, *map(Bot, self.bots)], **more}
        if self.board is not None:
            return Boggle.start_with_grid(self.board, **settings)
        return Boggle.start(
            size=self.size, dice=self.dice, seed=self.seed, clean=self.clean, **settings
        )

    def shaken_anew(self) -> "Setup":
        size = self.size if self.board is None else self.board.shape
        return dataclasses.replace(self, board=None, seed=None, size=size)
