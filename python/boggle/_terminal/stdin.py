"""Reading standard input while a game lasts.

Everything is read through `sys.stdin`, and never from its descriptor. An editor may have replaced
it with a stand-in, and an earlier `input()` may have left lines in its buffer.
"""

import contextlib
import io
import os
import select
import sys
from collections.abc import Iterator
from typing import TextIO

from boggle._core import Boggle
from boggle._terminal import idle
from boggle._text.lines import LineReader

POLL_SECONDS = 0.05
# A line that never ends is read in pieces, so that it can be refused.
MOST_CHARACTERS = 1 << 16


def lines_during(game: Boggle) -> Iterator[str]:
    """Each line, until the input ends or the game does."""
    stream = sys.stdin
    if idle.is_standard_input():
        yield from idle.typed_lines(game)
    elif isinstance(stream, io.TextIOWrapper) and not stream.isatty():
        yield from _piped_lines(stream, game)
    elif stream is not None:
        while not game.is_over:
            if _is_ready(stream):
                if not (line := stream.readline()):
                    return
                yield line


def waits_for_enter() -> bool:
    """Whether reading a line goes on after the game has ended."""
    return not (_can_poll(sys.stdin) or idle.is_standard_input())


def _piped_lines(stream: io.TextIOWrapper, game: Boggle) -> Iterator[str]:
    """A pipe may hold UTF-16, so its text is turned back into bytes and decoded again."""
    # The handling of errors is fixed once something has been read.
    with contextlib.suppress(io.UnsupportedOperation):
        stream.reconfigure(errors="surrogateescape")
    reader, was_ready = LineReader(), False
    while not game.is_over:
        text = _line_so_far(stream)
        if text or was_ready:
            yield from reader.lines(text.encode(stream.encoding, "surrogateescape"))
            if not text:
                return
        was_ready = not text and _is_ready(stream)


def _line_so_far(stream: io.TextIOWrapper) -> str:
    """Polling cannot see lines that Python has buffered, so this reads without waiting."""
    if not _can_poll(stream):
        return stream.readline(MOST_CHARACTERS)
    was_blocking = os.get_blocking(stream.fileno())
    os.set_blocking(stream.fileno(), False)
    try:
        return stream.readline(MOST_CHARACTERS)
    finally:
        os.set_blocking(stream.fileno(), was_blocking)


def _is_ready(stream: TextIO) -> bool:
    """Waits a moment for input. A stream that cannot be polled is always ready."""
    return not _can_poll(stream) or bool(select.select([stream], [], [], POLL_SECONDS)[0])


def _can_poll(stream: object) -> bool:
    """A stand-in may pass on the descriptor of another stream, and Windows polls only sockets."""
    is_file = isinstance(stream, io.TextIOWrapper) and isinstance(stream.buffer, io.BufferedReader)
    return is_file and sys.platform != "win32"
