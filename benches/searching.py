"""Bots, boards that meet requirements, and the hunt for record boards."""

import random
from functools import partial
from statistics import mean, median
from typing import Any

import boggle
from boggle import Boggle, Bot, Dictionary, Solver, generate, optimize, solve
from measure import fastest, table, word_list

SEEDS = range(20)
RECORDS = [
    ((3, 3), "enable2k.txt", 545),
    ((3, 4), "enable2k.txt", 1651),
    ((4, 4), "enable2k.txt", 3625),
    ((4, 4), "dictionary-yawl.txt", 4540),
]


def bots() -> None:
    def row(level: str) -> list[object]:
        results = []
        for seed in range(200):
            game = Boggle.start(players=[Bot(level)], seed=seed, duration=None)
            game.cancel()
            results.append(game.result())
        found = [result.words[f"{level} bot"] for result in results]
        return [
            level,
            f"{mean(map(len, found)):.1f}",
            f"{mean(len(word) for words in found for word in words):.1f}",
            f"{mean(result.everyday_share_found for result in results):.0%}",
        ]

    table(
        ["Bot", "Words", "Letters a word", "Share of everyday words"],
        map(row, ["easy", "medium", "hard"]),
    )


def clean_sheets() -> None:
    words = ["friend", "people", "school", "their", "would"]

    def seconds(seed: int) -> float:
        return fastest(lambda: generate(containing=words, size=5, clean=True, seed=seed), runs=1)[0]

    times = [seconds(seed) * 1e3 for seed in range(20)]
    row: list[object] = [", ".join(words), f"{median(times):.1f}", f"{max(times):.1f}"]
    table(["A clean 5x5 that holds", "Median ms", "Slowest ms"], [row])


def requirements() -> None:
    def row(wanted: dict[str, Any]) -> list[object]:
        times = []
        for seed in SEEDS:
            seconds, board = fastest(partial(generate, seed=seed, **wanted), runs=1)
            solution = solve(board)
            least, most = wanted.get("words", (0, len(solution)))
            assert least <= len(solution) <= most
            assert set(wanted.get("containing", [])) <= set(solution)
            times.append(seconds * 1e3)
        name = ", ".join(f"{key}={value}" for key, value in wanted.items())
        return [f"`{name}`", f"{median(times):.1f}", f"{max(times):.1f}"]

    cases: list[dict[str, Any]] = [
        {"words": (300, 310)},
        {"containing": ["birthday", "quiz"]},
        {"words": (300, 310), "containing": ["birthday", "quiz"], "every_tile": True},
    ]
    table(["4x4 requirements", "Median ms", "Slowest ms"], map(row, cases))


def records() -> None:
    def row(size: tuple[int, int], name: str, record: int) -> list[object]:
        dictionary = Solver(dictionary=word_list(name)).dictionary
        hunt = partial(
            optimize, size=size, target=record, dictionary=dictionary, time_limit=60, threads=1
        )
        runs = [fastest(partial(hunt, seed=seed), runs=1) for seed in SEEDS]
        assert all(solution.score <= record for _, solution in runs), "a record was beaten"
        reached = sum(solution.score == record for _, solution in runs)
        times = [seconds for seconds, _ in runs]
        return [
            "{}x{}".format(*size),
            name,
            record,
            f"{reached} of {len(runs)}",
            f"{median(times):.2f}",
            f"{max(times):.2f}",
        ]

    table(
        ["Size", "List", "Record", "Seeds that reach it", "Median s", "Slowest s"],
        (row(*case) for case in RECORDS),
    )


def worksheets() -> None:
    words = [word for word in Dictionary.english(common=True, clean=True) if 6 <= len(word) <= 9]

    def seconds(seed: int) -> float:
        spelling = random.Random(seed).sample(words, 10)
        return fastest(lambda: boggle.worksheets(spelling, count=30, seed=seed), runs=1)[0]

    times = [seconds(seed) for seed in range(40)]
    row: list[object] = [len(times), f"{median(times):.2f}", f"{max(times):.2f}"]
    table(["Lists", "Median s", "Slowest s"], [row])
