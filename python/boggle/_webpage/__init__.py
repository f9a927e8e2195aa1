"""`webpage`: games as one HTML file, which anyone can play in a browser."""

from __future__ import annotations

from boggle._core import Boggle

TYPE_CHECKING = False  # Importing `typing` for this would slow `import boggle`.
if TYPE_CHECKING:
    from collections.abc import Iterable


def webpage(games: Boggle | Iterable[Boggle], *, title: str | None = None) -> str:
    """Return one HTML file on which anyone can play a game, or several, with no Python or network.

    Each game is played from the start, with its own board and settings. The people of a
    finished game become opponents, who find their words at the times that they did.

    >>> with Boggle.start_puzzle(seed=1) as puzzle:
    ...     page = webpage(puzzle, title="Homework")
    >>> page.startswith("<!doctype html>")
    True
    """
    from collections.abc import Iterable

    from boggle._webpage.file import html_file

    listed = list(games) if isinstance(games, Iterable) else [games]
    if not all(isinstance(game, Boggle) for game in listed):
        raise TypeError("games must be a game or a list of games, such as Boggle.start() returns")
    if not listed:
        raise ValueError("games is empty; give at least one game")
    if not isinstance(title, str | None):
        raise TypeError(f"title must be a str, not {type(title).__name__}")
    return html_file([(game, None) for game in listed], title)
