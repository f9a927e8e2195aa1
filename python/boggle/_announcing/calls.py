"""Calling a user's function from any thread, as if from where it was handed over."""

from __future__ import annotations

import contextvars
import functools
import sys
import threading

from boggle._announcing import cells
from boggle._core import _report

TYPE_CHECKING = False  # Importing `typing` for this would slow `import boggle`.
if TYPE_CHECKING:
    from asyncio import AbstractEventLoop
    from collections.abc import Callable
    from concurrent.futures import Future
    from typing import Any

    from boggle._announcing.awaiting import Queue

COROUTINE_FLAG = 0x80  # `inspect.CO_COROUTINE`; that module is slow to import.


class Caller:
    """Calls the function in the context of its making. What it returns to await goes to the loop
    that was running then. What it raises goes to `on_error`, and harms no game."""

    def __init__(
        self,
        function: Callable[[Any], object],
        pending: set[Future[None]],
        role: str,
        takes: str,
        on_error: Callable[[BaseException, object], None] = _report,
    ) -> None:
        if not callable(function):
            raise TypeError(f"{role} must be a function that takes {takes}, not {function!r:.60}")
        self._function = function
        self._pending = pending
        self._role = role
        self._on_error = on_error
        self._context = contextvars.copy_context()
        self._loop = _running_loop()
        self._queue: Queue | None = None
        if self._loop is None and _is_async(function):
            raise self._no_loop()

    def __call__(self, argument: object) -> None:
        self._context.copy().run(cells.under_last_cell, lambda: self._call(argument))

    def _call(self, argument: object) -> None:
        try:
            outcome = self._function(argument)
            # A game can be awaited too, but a callback that returns one does not mean that.
            if hasattr(outcome, "__await__") and hasattr(outcome, "throw"):
                self._hand_to_loop(outcome)
        except BaseException as error:
            is_ctrl_c = isinstance(error, KeyboardInterrupt)
            if is_ctrl_c and threading.current_thread() is threading.main_thread():
                raise
            self._fail(error)

    def _fail(self, error: BaseException) -> None:
        self._on_error(error, self._function)

    def _hand_to_loop(self, coroutine: Any) -> None:
        from boggle._announcing import awaiting

        if self._loop is None or self._loop.is_closed():
            coroutine.close()
            raise self._no_loop()
        self._queue = self._queue or awaiting.Queue(self._loop, self._fail, self._pending)
        self._queue.add(coroutine)

    def _no_loop(self) -> Exception:
        if self._loop is not None:
            return RuntimeError(
                f"{self._role} is async, and its event loop has closed; await the game"
            )
        return TypeError(
            f"{self._role} is async, and no event loop is running; "
            "give it from inside a coroutine, or give a plain function"
        )


def _running_loop() -> AbstractEventLoop | None:
    if "asyncio" not in sys.modules:
        return None
    import asyncio

    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None


def _is_async(function: object) -> bool:
    while isinstance(function, functools.partial):
        function = function.func
    code = getattr(function, "__code__", None) or getattr(type(function).__call__, "__code__", None)
    flags = getattr(code, "co_flags", 0)
    return isinstance(flags, int) and bool(flags & COROUTINE_FLAG)
