"""Sending output to the notebook cell that was run last.

Jupyter files output under the latest request, which may be a completion, a widget's message or an
editor's hidden code. No cell shows that. ipykernel keeps the request in plain attributes up to
6.28, in context variables from 7, and in both between.
"""

from __future__ import annotations

import contextvars
import sys

TYPE_CHECKING = False  # Importing `typing` for this would slow `import boggle`.
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

KERNEL_VARIABLES = {"parent_header", "shell_parent", "shell_parent_ident"}


class Cell:
    """The request that is running now."""

    def __init__(self, shell: Any, *, is_seen: bool) -> None:
        self.is_seen = is_seen
        self.header = shell.display_pub.parent_header
        context = contextvars.copy_context()
        self.variables = {key: context[key] for key in context if key.name in KERNEL_VARIABLES}


_last: Cell | None = None
# The first cell is running already when it imports us.
_is_running = True


def kernel_shell() -> Any:
    """IPython's shell if this is a Jupyter kernel, or else None."""
    shell = getattr(sys.modules.get("IPython"), "get_ipython", lambda: None)()
    return shell if hasattr(shell, "kernel") else None


def follow() -> None:
    """Starts to note each cell that runs. Until one has, the running request stands in."""
    global _last
    shell = kernel_shell()
    if shell is None or not hasattr(shell.display_pub, "parent_header"):
        return
    if _last is None:
        shell.events.register("pre_run_cell", _note_cell)
        shell.events.register("post_run_cell", _note_end)
    is_cell = shell.display_pub.parent_header.get("msg_type") == "execute_request"
    if _last is None or (is_cell and not _last.is_seen):
        _last = Cell(shell, is_seen=False)


def is_visible(cell: Any) -> bool:
    """An editor's hidden code is either silent, and is no cell, or kept out of the history."""
    return bool(cell.store_history)


def is_one_running() -> bool:
    return _is_running


def is_followed() -> bool:
    """Whether this is a kernel, and its cells are known."""
    return _last is not None


def _note_cell(cell: Any) -> None:
    global _last, _is_running
    if is_visible(cell):
        _last, _is_running = Cell(kernel_shell(), is_seen=True), True


def _note_end(_result: object) -> None:
    global _is_running
    _is_running = False


def under_last_cell(function: Callable[[], object]) -> None:
    """Calls the function. This sets context variables, so give it a context of its own."""
    cell = _last
    if cell is None:
        function()
        return
    for variable, value in cell.variables.items():
        variable.set(value)
    outlets: list[Any] = [sys.stdout, sys.stderr, kernel_shell().display_pub]
    astray = [
        (outlet, outlet.parent_header)
        for outlet in outlets
        if getattr(outlet, "parent_header", cell.header) != cell.header
    ]
    _flush()
    for outlet, _ in astray:
        outlet.parent_header = cell.header
    try:
        function()
    finally:
        _flush()
        for outlet, header in astray:
            # A newer request may have come meanwhile, and has set its own.
            if outlet.parent_header is cell.header:
                outlet.parent_header = header


def _flush() -> None:
    """Old kernels label buffered text only as they send it."""
    for stream in sys.stdout, sys.stderr:
        if hasattr(stream, "parent_header"):
            stream.flush()
