"""The library's names and defaults, so that no front end states them again."""

import inspect
from collections.abc import Callable
from typing import Any

from boggle._core import _language_code, _names, _unclean_words

# By keyword: "dice", "format", "level" and "rules".
NAMES = _names()
language_code, unclean_words = _language_code, _unclean_words


def default_of(function: Callable[..., object], keyword: str) -> Any:
    return inspect.signature(function).parameters[keyword].default
