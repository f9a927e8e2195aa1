"""A spelling list as it is written: in its own order, with its capitals and its phrases."""

import re
import warnings
from pathlib import Path
from typing import BinaryIO

from boggle._core import _entries, _text_of
from boggle._paper.worksheets.boards import letters_of

# With a capital, one of these makes a heading of a line.
HEADING_WORDS = re.compile(r"\b(spellings?|words?|lists?|week|vocabulary|bonus|challenge)\b", re.I)
ITEM_MARK = re.compile(r"\d+[.)]?|[a-z]\)")
NUMBERED = re.compile(r"\s*\d+[.)]")
MOST_WORDS_IN_A_PHRASE = 3


def spelling_list(
    file: str | BinaryIO, *, format: str | None, column: str | int | None, encoding: str | None
) -> list[str]:
    """The words and short phrases of a file. What else it has is named in a warning."""
    text = _text_of(file) if encoding is None else _decoded(file, encoding)
    lines, left_out = _apart_from_notes(text.strip().splitlines())
    # The reader would take a few lines above a blank one for a title, and say nothing.
    lines = [line for line in lines if line.strip(" \t,;")]
    name = file if isinstance(file, str) else "the list"
    words = []
    for entry in _entries(name, "\n".join(lines), format, column):
        for part in map(str.strip, re.split("[,;/]", entry)):
            if _is_spelling(part):
                words.append(part)
            elif part and not ITEM_MARK.fullmatch(part):
                left_out.append(part)
    if left_out:
        warnings.warn(f"left out {', '.join(map(repr, left_out[:20]))}", stacklevel=1)
    return list({word.lower(): word for word in words}.values())


def _apart_from_notes(lines: list[str]) -> tuple[list[str], list[str]]:
    """The lines of words, and the title and other notes among them."""
    numbered = [index for index, line in enumerate(lines) if NUMBERED.match(line)]

    def is_note(index: int, line: str) -> bool:
        if not line.strip() or re.search("[,;:\t#]", line) or NUMBERED.match(line):
            return False
        if len(numbered) > 1:
            return index < numbered[0] or bool(HEADING_WORDS.search(line))
        # Above rows of words, a title would be taken for the header of a table.
        return index == 0 and len(lines) > 1 and _is_heading(line)

    kept, notes = [], []
    for index, line in enumerate(lines):
        if is_note(index, line):
            notes.append(line.strip())
        else:
            kept.append(line)
    return kept, notes


def _decoded(file: str | BinaryIO, encoding: str) -> str:
    data = Path(file).read_bytes() if isinstance(file, str) else file.read()
    try:
        return data.decode(encoding)
    except LookupError as error:
        raise ValueError(str(error)) from None


def _is_heading(text: str) -> bool:
    # `Word` and `Challenge` may well be in a list of words that all have a capital.
    is_plural_or_phrase = " " in text.strip() or text.strip().lower() in ("spellings", "words")
    return text[:1].isupper() and is_plural_or_phrase and bool(HEADING_WORDS.search(text))


def _is_spelling(text: str) -> bool:
    is_short = len(text.split()) <= MOST_WORDS_IN_A_PHRASE
    return bool(letters_of(text)) and is_short and not _is_heading(text)
