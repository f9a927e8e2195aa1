"""Telling Python that a game is over: the GAME OVER message, or a callback in its place."""

from __future__ import annotations

import contextlib
import contextvars
import os
import sys

# If the timer's thread were the first to import this, it would pass for the main thread.
import threading  # noqa: F401

from boggle import _core

TYPE_CHECKING = False  # Importing `typing` for this would slow `import boggle`.
if TYPE_CHECKING:
    from collections.abc import Callable


class Announcer:
    """Made as a game starts. The extension calls `announce` at most once."""

    def __init__(self, callback: Callable[[_core.Boggle], object] | None) -> None:
        self._callback = callback
        self._context = contextvars.copy_context()

    def announce(self, game: _core.Boggle, is_timer: bool) -> None:
        try:
            if self._callback is None:
                self._print(_core._game_over_message(game), is_timer)
            else:
                self._context.run(self._callback, game)
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt) and not is_timer:
                raise
            _core._report(error, self._callback)

    def _print(self, message: str, is_timer: bool) -> None:
        if sys.stdout is None:
            return
        text = message + "\n"
        if is_timer and _is_at_prompt():
            lines = message.splitlines()
            text = "".join(f"\x1bD\x1b[A\x1b7\x1b[L\r{line}\x1b8\x1b[B" for line in lines)
        header = getattr(sys.stdout, "parent_header", {})
        with contextlib.suppress(BrokenPipeError):
            if header.get("msg_type", "execute_request") == "execute_request":
                sys.stdout.write(text)
            else:
                self._context.run(sys.stdout.write, text)
            sys.stdout.flush()


def _is_at_prompt() -> bool:
    knows_escapes = os.environ.get("TERM", "") not in ("", "dumb")
    is_terminal = sys.stdout.isatty() and sys.stdout is sys.__stdout__
    return knows_escapes and hasattr(sys, "ps1") and is_terminal
