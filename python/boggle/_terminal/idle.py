"""Reading what is typed in IDLE's shell, without keeping GAME OVER from showing.

While `sys.stdin.readline()` waits, IDLE shows no output from any thread. So this looks at the
shell's text instead, where the lines that are typed during a run collect after the mark `iomark`.
"""

import sys
import time
from collections.abc import Iterator
from typing import Any

from boggle._core import Boggle

# IDLE takes no key until it has had no request for 0.05 seconds.
POLL_SECONDS = 0.15
LINGER_SECONDS = 4
SHELL_METHODS = ["getlineno", "get_prompt_text", "resetoutput"]


def is_standard_input() -> bool:
    """IDLE does not promise these methods. Without them, its input is read like any other."""
    shell = getattr(sys.stdin, "shell", None)
    return "idlelib.run" in sys.modules and all(hasattr(shell, name) for name in SHELL_METHODS)


def typed_lines(game: Boggle) -> Iterator[str]:
    """Each line once it is entered, until the game ends."""
    shell: Any = vars(sys.stdin)["shell"]
    while not game.wait(POLL_SECONDS):
        first, last = shell.getlineno("iomark"), shell.getlineno("end-1c")
        if first < last and not _is_half_typed(shell):
            typed = shell.get_prompt_text(f"{first}.0", f"{last}.0")
            shell.resetoutput()
            # The text comes with the dots that IDLE shows in its margin.
            yield from (line.removeprefix("... ") for line in typed.splitlines())
    # The rest of a half-typed word would otherwise reach Python's prompt.
    give_up = time.monotonic() + LINGER_SECONDS
    while _is_half_typed(shell) and time.monotonic() < give_up:
        time.sleep(POLL_SECONDS)


def _is_half_typed(shell: Any) -> bool:
    return bool(shell.getlineno("end-2c") == shell.getlineno("end-1c"))
