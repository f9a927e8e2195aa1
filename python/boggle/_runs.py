"""Cutting a list into runs of about equal length."""

import itertools
from typing import TypeVar

Item = TypeVar("Item")


def even_runs(items: list[Item], most: int) -> list[list[Item]]:
    """That many runs, or one for each item if there are fewer items."""
    count = min(most, len(items))
    ends = [index * len(items) // count for index in range(1, count + 1)]
    return [items[start:end] for start, end in itertools.pairwise([0, *ends])]
