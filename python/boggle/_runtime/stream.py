"""Lines of a stream as they arrive, decoded as a file would be."""

import codecs
import re

from boggle._core import Board

LINE_END = re.compile("\r\n|[\r\n]")


class LineDecoder:
    """Takes chunks of bytes, and then an empty one for the end. Gives the lines that are whole."""

    def __init__(self, encoding: str | None = None, language: str | None = None) -> None:
        self._encoding, self._language = encoding, language
        self._decoder: codecs.IncrementalDecoder | None = None
        self._unfinished = ""
        self._was_return = False

    def feed(self, chunk: bytes) -> list[str]:
        is_last = not chunk
        # Plain ASCII says nothing of the encoding, so the guess waits for more.
        if self._decoder is None and (self._encoding or not chunk.isascii()):
            guess = Board._guess_encoding(chunk, self._language)
            self._decoder = codecs.getincrementaldecoder(self._encoding or guess)("replace")
        text = self._decoder.decode(chunk, is_last) if self._decoder else chunk.decode()
        text = text.replace("\ufeff", "")
        # A CRLF may come in two chunks.
        fresh = text.removeprefix("\n") if self._was_return else text
        self._was_return = text.endswith("\r")
        *lines, self._unfinished = LINE_END.split(self._unfinished + fresh)
        return [*lines, self._unfinished] if is_last and self._unfinished else lines
