"""Small helpers for what we read and say. Most of them are the core's."""

from collections.abc import Sequence

from boggle._core import _counted, _LineReader, _printable, _unaccented

counted, printable, unaccented = _counted, _printable, _unaccented
LineReader = _LineReader


def name_among(typed: str, names: Sequence[str]) -> str | None:
    """The name that was meant, in any case. One that matches exactly comes first."""
    alike = [name for name in names if name.casefold() == typed.strip().casefold()]
    return typed.strip() if typed.strip() in alike else next(iter(alike), None)


def words_in(text: str) -> list[str]:
    """The words of a line that parts them by spaces, commas or semicolons."""
    return text.replace(",", " ").replace(";", " ").split()


def size_name(shape: Sequence[int]) -> str:
    """`4x4`"""
    rows, columns = shape
    return f"{rows}x{columns}"


def in_a_row(names: Sequence[str], conjunction: str) -> str:
    """`ann, bob and eve`"""
    *others, last = names
    return f"{', '.join(others)} {conjunction} {last}" if others else last
