"""Getting an exception from `on_game_over` to the code that ended the game or waits for it."""

import contextvars

from boggle._announcing import cells
from boggle._core import _report


class Failure:
    """Holds the exception. Whoever is inside a `with` block of it counts as waiting.

    The exception is printed if nobody is waiting, or if all who wait give up. Threads share
    this without a lock, because a list's `append` and `pop` are atomic.
    """

    def __init__(self) -> None:
        self._waiters: list[None] = []
        self._to_raise: list[BaseException] = []
        self._to_print: list[tuple[BaseException, object]] = []

    def keep(self, error: BaseException, callback: object) -> None:
        self._to_print.append((error, callback))
        self._to_raise.append(error)
        self._print_unless_awaited()

    def raise_once(self) -> None:
        try:
            error = self._to_raise.pop()
        except IndexError:
            return
        self._to_print.clear()
        raise error

    def __enter__(self) -> None:
        self._waiters.append(None)

    def __exit__(self, *_exception: object) -> None:
        self._waiters.pop()
        self._print_unless_awaited()

    def _print_unless_awaited(self) -> None:
        if self._waiters:
            return
        try:
            error, callback = self._to_print.pop()
        except IndexError:
            return
        report_under_last_cell(error, callback)


def report_under_last_cell(error: BaseException, culprit: object) -> None:
    contextvars.copy_context().run(cells.under_last_cell, lambda: _report(error, culprit))
