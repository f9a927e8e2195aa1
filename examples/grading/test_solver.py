"""Grades a student's Boggle solver. README.md says how to use it."""

import importlib
import itertools
import os
import random
import traceback
from pathlib import Path

import pytest

import boggle

# Change these to suit your assignment.
RULES = boggle.Rules.STANDARD
MODULE = os.environ.get("SOLVER", "solver")
SEEDS = range(20)


def student_words(board, words):
    """Calls the student's function. `board` is a list of rows, and `words` is a set."""
    return importlib.import_module(MODULE).find_words(board, words, RULES)


HARD_CASES = {
    "Qu": "qite/xxxx/qats",
    "a tile used twice": "lev/xxe/dad",
    "diagonal steps": "cxs/xax/txr",
    "one row": "stares",
    "one column": "s/t/a/r/e/s",
    "wrapping round the sides": "atxc/xxxx/cxta",
    "wrapping round the top": "axxcx/txxxx/xxxtx/cxxax",
    "wrapping to the next row": "xxca/tsxx",
    "a word that starts another": "tea/xxm/xxs",
    "long words": "pers/latg/sine/ters",
    "a dense 5x5 board": "rscls/deiae/gntrp/iaeso/lmidc",
    "one tile": "a",
    "no words": "xzx/zxz",
}
ENGLISH = boggle.Dictionary.english(common=True, clean=True) | ["qat", "qats"]
UNRELATED_WORDS = random.Random(0).sample(list(ENGLISH), 100)
MOST_WORDS_SHOWN = 10


@pytest.fixture(scope="session", autouse=True)
def _the_solver_can_be_imported():
    try:
        importlib.import_module(MODULE)
    except Exception as error:
        pytest.exit(f"{MODULE}.py cannot be imported: {error!r}", returncode=1)


def test_seeded_boards():
    grade([boggle.Board.random(size=RULES.size, seed=seed) for seed in SEEDS])


@pytest.mark.parametrize("case", HARD_CASES)
def test_hard_case(case):
    rows = HARD_CASES[case].split("/")
    grade([boggle.Board([list(row) for row in rows])])


def grade(boards):
    """Fails with a report on the smallest part of any board that the student gets wrong."""
    failures = []
    for board in boards:
        # Students get one letter a tile, and no blocked cell. A q may stand for qu.
        rows = [[tile[0].replace(".", "e") for tile in row] for row in board.rows]
        words = dictionary_for(rows)
        if mistakes(rows, words):
            failures.append((next(part for part in parts(rows) if mistakes(part, words)), words))
    if failures:
        rows, words = min(failures, key=lambda failure: area(failure[0]))
        heading = f"The smallest board that fails, under {RULES.name} rules:"
        report = [heading, "", *map(" ".join, rows), "", *mistakes(rows, words)]
        if RULES.qu and any("q" in row for row in rows):
            report.append("Under these rules, the q tile stands for qu.")
        expected = " ".join(boggle.solve(rows, rules=RULES, dictionary=words)) or "no word"
        report.append(f"The right answer: {expected}")
        pytest.fail("\n".join(report), pytrace=False)


def dictionary_for(rows):
    """The board's words, those that breaking any rule would find, and some that are not there."""
    tiled = [row * 3 for row in rows] * 3
    words = set(UNRELATED_WORDS)
    for qu in [False, True]:
        anything_goes = boggle.Rules(reuse=True, min_length=1, qu=qu)
        words.update(boggle.solve(tiled, rules=anything_goes, dictionary=ENGLISH))
    return boggle.Dictionary(words)


def parts(rows):
    """Every board that is left when rows and columns are taken away, the smallest first."""

    def choices(count):
        sizes = range(1, count + 1)
        return [kept for size in sizes for kept in itertools.combinations(range(count), size)]

    kept = itertools.product(choices(len(rows)), choices(len(rows[0])))
    return sorted(([[rows[y][x] for x in xs] for y in ys] for ys, xs in kept), key=area)


def area(rows):
    return len(rows) * len(rows[0])


def mistakes(rows, words):
    """The lines of a report on the student's answer. There are none if it is right."""
    solution = boggle.solve(rows, rules=RULES, dictionary=words)
    try:
        returned = student_words([*map(list, rows)], set(words))
        if returned is None:
            return ["The solver returned None, and not a collection of words."]
        answer = {word.lower() for word in returned}
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        return [f"The solver raised {error!r} at {Path(place.filename).name}:{place.lineno}"]

    def with_path(word):
        return f"{word}: {' -> '.join(map(str, solution.path(word)))}"

    def with_reason(word):
        return str(boggle.check(rows, word, rules=RULES, dictionary=words))

    missing, extra = set(solution) - answer, answer - set(solution)
    return [
        *section("Missing words, with each tile's (row, column) from 0:", missing, with_path),
        *section("Extra words:", extra, with_reason),
    ]


def section(heading, words, describe):
    lines = [f"  {describe(word)}" for word in sorted(words)[:MOST_WORDS_SHOWN]]
    if len(words) > MOST_WORDS_SHOWN:
        lines.append(f"  and {len(words) - MOST_WORDS_SHOWN} more")
    return [heading, *lines] if lines else []
