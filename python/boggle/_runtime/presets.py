"""The library's names and defaults, so that no front end states them again."""

import inspect
from collections.abc import Callable
from typing import Any

from boggle._core import Settings

# By keyword: "dice", "format", "level" and "rules".
NAMES = Settings._choices()


def default_of(function: Callable[..., object], keyword: str) -> Any:
    return inspect.signature(function).parameters[keyword].default
