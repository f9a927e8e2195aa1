"""Telling Python that a game is over: the GAME OVER message, or a callback in its place."""

from __future__ import annotations

import contextvars
import sys

from boggle import _core, _output
from boggle._announcing import cells

TYPE_CHECKING = False  # Importing `typing` for this would slow `import boggle`.
if TYPE_CHECKING:
    from collections.abc import Callable

_games_started = 0


class Announcer:
    """Made as a game starts. The extension calls `announce` at most once."""

    def __init__(self, callback: Callable[[_core.Boggle], object] | None) -> None:
        global _games_started
        _games_started += 1
        self._number = _games_started
        self._callback = callback
        self._context = contextvars.copy_context()
        cells.follow()

    def announce(self, game: _core.Boggle, is_timer: bool) -> None:
        self._context.run(cells.under_last_cell, lambda: self._announce(game, is_timer))

    def _announce(self, game: _core.Boggle, is_timer: bool) -> None:
        try:
            if self._callback is None:
                self._print(game, is_timer)
            else:
                self._callback(game)
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt) and not is_timer:
                raise
            _core._report(error, self._callback)

    def _print(self, game: _core.Boggle, is_timer: bool) -> None:
        text = _core._game_over_message(game) + "\n"
        # Python sets this at every kind of prompt, and in a notebook.
        if hasattr(sys, "ps1"):
            if self._number < _games_started:
                text = f"An earlier game has ended, on {_named(game.board)}:\n{text}"
            if is_timer:
                from boggle._announcing import prompt

                text = prompt.above_the_input(text)
        try:  # noqa: SIM105, as contextlib is slow to import
            _output.stdout.write(text)
        except BrokenPipeError:
            pass  # Whoever read the output has gone, as `head` does.


def _named(board: _core.Board) -> str:
    line = board._line
    return line if len(line) <= 60 else f"{line[:57]}..."
