"""The library's names and defaults, so that no front end states them again."""

import inspect
from collections.abc import Callable
from typing import Any

from boggle._core import Rules, Settings, Solver

# The names that each keyword takes, such as "dice" or "rules".
NAMES = Settings._choices()


def default_of(function: Callable[..., object], keyword: str) -> Any:
    return inspect.signature(function).parameters[keyword].default


def preset(name: str) -> Rules:
    return Solver(name, dictionary=["a"]).rules


def as_changed_preset(rules: Rules) -> tuple[str, dict[str, Any]] | None:
    """The name of a preset, and the `scoring` and `min_length` that make these rules from it."""
    own = {"scoring": rules.scoring, "min_length": rules.min_length}
    for name in NAMES["rules"]:
        usual = preset(name)
        if usual.replace(scoring=rules.scoring, min_length=rules.min_length) == rules:
            return name, {key: value for key, value in own.items() if value != getattr(usual, key)}
    return None
