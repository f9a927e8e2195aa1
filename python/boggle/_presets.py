"""The library's names and defaults, so that no front end states them again."""

import inspect
from collections.abc import Callable
from typing import Any

from boggle import _core

# By keyword: "dice", "format", "level" and "rules".
NAMES = _core._names()
language_code, unclean_words = _core._language_code, _core._unclean_words


def default_of(function: Callable[..., object], keyword: str) -> Any:
    return inspect.signature(function).parameters[keyword].default
