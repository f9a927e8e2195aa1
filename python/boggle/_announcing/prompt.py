"""Putting a message above what someone is typing at Python's own prompt.

IPython needs none of this, as it replaces `sys.stdout` while it reads.
"""

import codeop
import os
import re
import sys
import unicodedata
import warnings
from dataclasses import dataclass
from typing import Any

LONGEST_STATEMENT_LINES = 50
COLOUR = re.compile(r"\x01.*?\x02|\x1b\[[\d;]*m")

# These move the cursor. A feed scrolls at the foot of the screen, which going down does not.
FEED, SAVE, RESTORE = "\x1bD", "\x1b7", "\x1b8"
UP, DOWN, INSERT_ROW = "\x1b[A", "\x1b[B", "\x1b[L"


@dataclass
class Input:
    """How many rows of the statement being typed are above and below the cursor's row."""

    above: int = 0
    below: int = 0


def above_the_input(text: str) -> str:
    """The text, with escapes that open rows for it and put the cursor back, if those will work."""
    if not _is_own_terminal():
        return text
    columns, screen_rows = os.get_terminal_size(sys.stdout.fileno())
    columns, lines = columns or 80, text.splitlines()
    try:
        typed = _in_new_editor() or _in_readline(columns)
    except (AttributeError, ImportError, OSError, ValueError):
        # Neither editor promises a way to look inside it.
        typed = Input()
    rows = sum(_rows(line, columns) for line in lines)
    room = typed.below + rows
    if screen_rows and room >= screen_rows:
        return "\r\n".join(["", *lines, ""])
    make_room = FEED * room + UP * room
    write = UP * typed.above + INSERT_ROW * rows + "\r" + "\r\n".join(lines)
    return make_room + SAVE + write + RESTORE + DOWN * rows


def _is_own_terminal() -> bool:
    """Whether standard output is Python's own terminal, and one that knows escapes."""
    knows_escapes = os.environ.get("TERM", "") not in ("", "dumb")
    is_own = sys.stdout is not None and sys.stdout is sys.__stdout__
    return knows_escapes and is_own and os.isatty(1)


def _is_editing() -> bool:
    """Whether a line editor has the terminal. If not, what it last held is stale."""
    import termios

    local_modes: int = termios.tcgetattr(sys.stdout.fileno())[3]
    return not local_modes & termios.ICANON


def _in_new_editor() -> Input | None:
    """The editor of Python 3.13 and later knows its rows."""
    editor: Any = sys.modules.get("_pyrepl.readline")
    reader = editor and editor._wrapper.reader
    # The basic prompt loads this editor too, for its history, but never draws with it.
    if reader is None or not reader.screen or not _is_editing():
        return None
    row = reader.cxy[1]
    return Input(above=row, below=max(len(reader.screen) - 1 - row, 0))


def _in_readline(columns: int) -> Input:
    readline: Any = sys.modules.get("readline")
    if readline is None or not _is_editing():
        return Input()
    line = readline.get_line_buffer()
    prompt, before_cursor = _prompt_and_start(readline, line)
    # Unlike a finished line, one that fills its row has the cursor on the next.
    above = _rows(prompt + before_cursor + " ", columns) - 1
    below = _rows(prompt + line + " ", columns) - 1 - above
    if prompt == str(sys.ps2):
        for index, earlier in enumerate(_unfinished_statement(readline)):
            above += _rows(f"{sys.ps2 if index else sys.ps1}{earlier}", columns)
    return Input(above, below)


def _prompt_and_start(readline: Any, line: str) -> tuple[str, str]:
    """The prompt, and the line up to the cursor. Only the C library has them."""
    try:
        import ctypes

        library = ctypes.CDLL(getattr(readline, "__file__", None))
        prompt = ctypes.c_char_p.in_dll(library, "rl_prompt").value or b""
        cursor = ctypes.c_int.in_dll(library, "rl_point").value
    except (ImportError, OSError, ValueError):
        return str(sys.ps1), line
    return prompt.decode(errors="replace"), line.encode()[:cursor].decode(errors="ignore")


def _unfinished_statement(readline: Any) -> list[str]:
    """The lines entered since `>>>`: the longest end of the history that never was complete."""
    count = readline.get_current_history_length()
    first = max(count - LONGEST_STATEMENT_LINES, 0) + 1
    lines = [readline.get_history_item(number) or "" for number in range(first, count + 1)]
    for start in range(len(lines)):
        if all(_is_unfinished(lines[start : end + 1]) for end in range(start, len(lines))):
            return lines[start:]
    return []


def _is_unfinished(lines: list[str]) -> bool:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return codeop.compile_command("\n".join(lines)) is None
    except (OverflowError, SyntaxError, ValueError):
        return False


def _rows(text: str, columns: int) -> int:
    lines = COLOUR.sub("", text).expandtabs().split("\n")
    return sum(max(_width(line) - 1, 0) // columns + 1 for line in lines)


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(char) in ("W", "F") for char in text)
    return len(text) + wide - sum(unicodedata.combining(char) > 0 for char in text)
