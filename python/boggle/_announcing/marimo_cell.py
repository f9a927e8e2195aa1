"""Showing GAME OVER in marimo, where what another thread prints goes to the server's terminal."""

from __future__ import annotations

import sys

TYPE_CHECKING = False  # Importing `typing` for this would slow `import boggle`.
if TYPE_CHECKING:
    from collections.abc import Callable


def is_running() -> bool:
    return "marimo" in sys.modules and bool(sys.modules["marimo"].running_in_notebook())


def messenger() -> Callable[[str], None] | None:
    """A function that shows one message under the running cell later, from any thread."""
    if not is_running():
        return None
    import html

    import marimo

    messages: list[str] = []

    def show() -> None:
        # marimo gives the notebook a `print` that works from its threads.
        getattr(sys.modules["__main__"], "print", print)(messages[0], end="")
        # The cell may be off the screen, and an app shows nothing that is printed.
        marimo.status.toast("Boggle", html.escape(messages[0].splitlines()[0]))

    # Only marimo's own threads reach the page, and each belongs to the cell that made it.
    thread = marimo.Thread(target=show)

    def send(message: str) -> None:
        # A cell that was run again shows another game by now.
        if not thread.should_exit:
            messages.append(message)
            thread.start()
            thread.join()

    return send
