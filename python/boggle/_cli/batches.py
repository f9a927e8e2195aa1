"""Reading a stream of boards as it arrives."""

import gzip
import io
import math
from collections.abc import Iterator

from boggle import BoardError
from boggle._stream import LineDecoder
from boggle._text import is_blank_or_comment

Batch = list[tuple[int, str]]


def boards_by_line(stream: io.BufferedReader) -> Iterator[Batch]:
    """Whatever lines are ready, with their numbers. Blank lines and comments are left out."""
    held: Batch | None = []
    for batch in _batches(stream):
        if held is None:
            yield batch
            continue
        # Each row of a 4x4 grid would pass for a 2x2 board, so wait until they cannot be one.
        held += batch
        if not _could_start_a_grid(held):
            yield held
            held = None
    if held and len(held) == len(held[0][1].split()):
        raise BoardError("this looks like one board; put / between its rows, or use solve")
    yield held or []


def _could_start_a_grid(lines: Batch) -> bool:
    rows = [line.split() for _, line in lines]
    side = len(rows[0]) if rows else 4
    is_row = (len(row) == side and all(len(tile) <= 2 for tile in row) for row in rows)
    return side > 1 and math.isqrt(side) ** 2 == side and len(rows) <= side and all(is_row)


def _batches(stream: io.BufferedReader) -> Iterator[Batch]:
    source = gzip.GzipFile(fileobj=stream) if stream.peek(1)[:1] == b"\x1f" else stream
    decoder, count, is_last = LineDecoder(), 0, False
    while not is_last:
        chunk = source.read1(1 << 20)
        is_last = not chunk
        lines = decoder.feed(chunk)
        numbered = enumerate(lines, count + 1)
        yield [(n, line) for n, line in numbered if not is_blank_or_comment(line)]
        count += len(lines)
