"""Lines of a stream as they arrive, decoded as a file would be."""

import codecs
import re

LINE_END = re.compile("\r\n|[\r\n]")


class LineDecoder:
    """Takes chunks of bytes, and then an empty one for the end. Gives the lines that are whole."""

    def __init__(self) -> None:
        self._start = b""
        self._decoder: codecs.IncrementalDecoder | None = None
        self._unfinished = ""
        self._was_return = False

    def feed(self, chunk: bytes) -> list[str]:
        is_last = not chunk
        if self._decoder is None:
            # Two bytes tell UTF-16.
            self._start = chunk = self._start + chunk
            if len(chunk) < 2 and not is_last:
                return []
            self._decoder = codecs.getincrementaldecoder(_encoding(chunk))("boggle.windows")
        text = self._decoder.decode(chunk, final=is_last)
        # A CRLF may come in two chunks.
        fresh = text.removeprefix("\n") if self._was_return else text
        self._was_return = text.endswith("\r")
        *lines, self._unfinished = LINE_END.split(self._unfinished + fresh)
        return [*lines, self._unfinished] if is_last and self._unfinished else lines


def _encoding(start: bytes) -> str:
    if start[:2] in (codecs.BOM_LE, codecs.BOM_BE):
        return "utf-16"
    if 0 in start[:2]:
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return "utf-8-sig"


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("boggle.windows", _as_windows_1252)
