"""The rules again, written as plainly as possible, to hold the engine against."""

import itertools
import string

from hypothesis import strategies as st

from boggle import Rules, Solver

# The English tiles of a crossword board game, from a to z.
A_TO_Z = [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10]
TILE_VALUES = dict(zip(string.ascii_lowercase, A_TO_Z, strict=True))


def spelling(tile, rules):
    return "qu" if tile == "q" and rules.qu else tile


def touch(a, b, rules):
    down, across = abs(a[0] - b[0]), abs(a[1] - b[1])
    return max(down, across) == 1 and (rules.diagonals or down + across == 1)


def is_path(rows, path, word, rules):
    return (
        "".join(spelling(rows[row][column], rules) for row, column in path) == word
        and all(touch(a, b, rules) for a, b in itertools.pairwise(path))
        and (rules.reuse or len(set(path)) == len(path))
    )


def all_paths(rows, word, rules):
    tiles = {
        (row, column): spelling(tile, rules)
        for row, line in enumerate(rows)
        for column, tile in enumerate(line)
    }

    def paths(rest, path):
        if not rest:
            yield tuple(path)
        for cell, tile in tiles.items():
            if (
                rest.startswith(tile)
                and (not path or touch(path[-1], cell, rules))
                and (rules.reuse or cell not in path)
            ):
                yield from paths(rest[len(tile) :], [*path, cell])

    return paths(word, [])


def is_on_board(rows, word, rules):
    return len(word) >= rules.min_length and any(all_paths(rows, word, rules))


def points(word, rules):
    values = TILE_VALUES if rules.scoring == "letters" else rules.scoring
    if isinstance(values, dict) and all(isinstance(key, str) for key in values):
        return sum(values.get(letter, 0) for letter in word)
    if rules.scoring == "hunt":
        return {1: 100, 2: 100, 3: 100, 4: 400, 5: 800}.get(len(word), 400 * len(word) - 1000)
    standard = {1: 1, 5: 2, 6: 3, 7: 5, 8: 11}
    if rules.scoring == "super_big" and len(word) >= 9:
        return 2 * len(word)
    named = {"count": {1: 1}, "standard": standard, "super_big": standard}
    table = named[rules.scoring] if isinstance(rules.scoring, str) else rules.scoring
    return table.get(max((length for length in table if length <= len(word)), default=0), 0)


any_rules = st.builds(
    Rules,
    diagonals=st.booleans(),
    reuse=st.booleans(),
    min_length=st.integers(1, 4),
    qu=st.booleans(),
    scoring=st.sampled_from(
        ["count", "standard", "super_big", "hunt", {2: 3, 5: 0, 6: 7}, {"a": 2, "q": 7, "t": 1}]
    ),
)


def grids(tiles, most_side=5):
    return st.integers(1, most_side).flatmap(
        lambda width: st.lists(
            st.lists(tiles, min_size=width, max_size=width), min_size=1, max_size=most_side
        )
    )


def kernels(rules="standard", dictionary=None):
    """A solver for each kernel that this processor can run, to compare with the reference."""
    return [solver for _, solver in Solver(rules, dictionary=dictionary)._on_each_kernel()]
