"""Small helpers for what we say."""

import math
from collections.abc import Sequence


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def printable(text: str) -> str:
    """Users' text with its control characters spelled out, so that no terminal obeys them."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def clock(seconds: float) -> str:
    """`2:59`. A second that has begun counts as whole."""
    return "{}:{:02}".format(*divmod(math.ceil(seconds), 60))


def name_among(typed: str, names: Sequence[str]) -> str | None:
    """The name that was meant, in any case. One that matches exactly comes first."""
    alike = [name for name in names if name.casefold() == typed.strip().casefold()]
    return typed.strip() if typed.strip() in alike else next(iter(alike), None)


def words_in(text: str) -> list[str]:
    """The words of a line that parts them by spaces, commas or semicolons."""
    return text.replace(",", " ").replace(";", " ").split()
