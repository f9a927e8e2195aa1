"""The lines of a stream, as they arrive."""

import codecs
import re

from boggle._errors import BoardError

# Room for the largest board.
MOST_CHARACTERS = 64_000_000


class LineReader:
    """Takes chunks of bytes, and then an empty one for the end. It gives the lines that are whole.

    By default the bytes are UTF-8, or UTF-16 if they start with its byte-order mark.
    """

    def __init__(self, encoding: str | None = None) -> None:
        self._encoding = encoding
        self._decoder: codecs.IncrementalDecoder | None = None
        self._unfinished, self._was_return = "", False

    def lines(self, chunk: bytes) -> list[str]:
        if self._decoder is None:
            usual = "utf-16" if chunk[:1] in (b"\xff", b"\xfe") else "utf-8-sig"
            self._decoder = codecs.getincrementaldecoder(self._encoding or usual)("replace")
        text = self._decoder.decode(chunk, not chunk)
        # A chunk may end in the middle of a CRLF.
        fresh = text.removeprefix("\n") if self._was_return else text
        self._was_return = text.endswith("\r") if text else self._was_return
        first, *others = re.split("\r\n|[\r\n]", fresh)
        *lines, self._unfinished = [self._unfinished + first, *others]
        if len(self._unfinished) > MOST_CHARACTERS:
            raise BoardError("a line is longer than the limit of 64 million characters")
        return [*lines, self._unfinished] if self._unfinished and not chunk else lines
