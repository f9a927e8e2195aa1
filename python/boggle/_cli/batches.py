"""Reading a stream of boards as it arrives."""

import codecs
import io
from collections.abc import Iterator


def numbered_lines(stream: io.BufferedReader) -> Iterator[list[tuple[int, str]]]:
    """Whatever lines are ready, with their numbers. Blank lines and comments are left out."""
    encoding = "utf-16" if stream.peek(2)[:2] in (codecs.BOM_LE, codecs.BOM_BE) else "utf-8-sig"
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)("replace"), True)
    unfinished, count, is_last = "", 0, False
    while not is_last:
        chunk = stream.read1(1 << 20)
        is_last = not chunk
        text = unfinished + decoder.decode(chunk, final=is_last) + "\n" * is_last
        *lines, unfinished = text.split("\n")
        yield [
            (number, line)
            for number, line in enumerate(lines, count + 1)
            if line.lstrip()[:1] not in "#"
        ]
        count += len(lines)
