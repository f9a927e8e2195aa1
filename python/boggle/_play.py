"""`play`: picks the front end for where Python is running."""

from __future__ import annotations

import sys

from boggle._announcing.cells import kernel_shell
from boggle._core import Boggle

TYPE_CHECKING = False  # Importing `typing` for this would slow `import boggle`.
if TYPE_CHECKING:
    from typing import Any


def play(game: Boggle | None = None, **options: Any) -> Boggle:
    """Play interactively, and return the game.

    In a notebook this shows a board to drag, tap or type words on, and returns at once.
    That needs `pip install "mind-boggling[notebook]"`. Anywhere else it plays in the
    terminal until the game ends.

    Give a game that has started, or else the options of `Boggle.start`.
    """
    if game is not None and not isinstance(game, Boggle):
        raise TypeError(f"game is a Boggle, not {game!r}; use play(Boggle.start_with_grid(grid))")
    if game is not None and options:
        raise TypeError(f"a game that has started takes no options, such as {min(options)}=")

    # The front end loads before the game starts, so that it takes none of the players' time.
    if kernel_shell() is not None or _is_marimo():
        from boggle._notebook import show
    else:
        from boggle._terminal import show

    game = Boggle.start(**options) if game is None else game
    show(game)
    return game


def _is_marimo() -> bool:
    return "marimo" in sys.modules and bool(sys.modules["marimo"].running_in_notebook())
