import functools
import io
import itertools
import multiprocessing
import os
import re
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

from boggle import Board, BoggleError, Dice, Dictionary, Rules, Solver, generate, optimize, solve
from boggle._solving.distributed.shipping import Shipper
from folders import ROOT

FEW_WORDS = Dictionary(["tea", "eat", "ate", "seat", "east", "teas", "toe", "oats", "sot"])


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "wanted",
    [
        {},
        {"words": (300, 310)},
        {"words": (0, 0)},
        {"words": (40, 40), "dictionary": Dictionary.english(common=True)},
        {"containing": ["Birthday", "quiz"]},
        {"containing": ["birthday", "quiz"], "words": (200, 220), "every_tile": True},
        {"containing": ["assassins", "qat"], "rules": "casual", "size": 3},
        {"containing": ["snake", "ladder"], "rules": "orthogonal", "size": (2, 6)},
        {"containing": ["because", "friend", "people", "school", "their", "would"], "size": 5},
        {"containing": ["quiet"], "words": (100, 150), "dice": "standard"},
        {"containing": ["therein"], "every_tile": True, "rules": "super_big", "dice": "super_big"},
        {"containing": ["the"], "dice": [["th"], ["t"], ["e"], ["a"]]},
        {"containing": ["кот"], "words": (2, 2), "dictionary": Dictionary(["кот", "ток", "кит"])},
    ],
)
def test_generate_meets_the_requirements(wanted, seed):
    board = generate(**wanted, seed=seed, time_limit=100)
    solution = solve(
        board, rules=wanted.get("rules", "standard"), dictionary=wanted.get("dictionary")
    )
    least, most = wanted.get("words", (0, len(solution)))
    assert least <= len(solution) <= most
    assert all(word in solution for word in wanted.get("containing", []))
    assert board == generate(**wanted, seed=seed, time_limit=None)


def paths(rows, word, path=()):
    for cell in itertools.product(range(len(rows)), range(len(rows[0]))):
        tile = rows[cell[0]][cell[1]]
        touches = not path or max(abs(a - b) for a, b in zip(cell, path[-1], strict=True)) == 1
        if word.startswith(tile) and touches and cell not in path:
            rest = word[len(tile) :]
            yield from paths(rows, rest, (*path, cell)) if rest else [(*path, cell)]


@pytest.mark.parametrize("seed", range(5))
def test_every_tile_serves(seed):
    board = generate(every_tile=True, words=(4, 12), seed=seed, time_limit=100)
    used = {cell for word in solve(board) for path in paths(board.rows, word) for cell in path}
    assert len(used) == 16


def test_every_tile_counts_all_the_paths_of_a_word():
    assert generate(every_tile=True, size=2, dictionary=Dictionary(["aaa"])) == Board("aaaa")


def test_a_board_of_given_dice_uses_each_once():
    dice = Dice(["sb", "ec", "ad", "tf", "gh", "ij"])
    tiles = "".join(map("".join, generate(containing=["seat"], dice=dice, seed=1).rows))
    assert [sum(face in tiles for face in die) for die in dice.faces] == [1] * 6


@pytest.mark.parametrize(
    ("wanted", "reason"),
    [
        ({"containing": ["counterrevolutionary"]}, "need 20 tiles"),
        ({"containing": ["jackdaws", "sphinx", "quartz", "glove"]}, "4x4 board has 16"),
        ({"containing": ["we"]}, "too short"),
        ({"containing": ["zzyzx", "", "Priya"]}, "'priya', 'zzyzx' are not in the dictionary"),
        ({"containing": ["don't"]}, "letters alone"),
        ({"containing": ["qat"]}, "reads qu"),
        ({"containing": ["pizza"], "dice": "standard"}, "these dice cannot"),
        ({"containing": ["tea", "sea"], "words": (0, 1)}, "at most 1"),
        ({"words": (10, 20), "dictionary": FEW_WORDS}, "only 9"),
        ({"words": (100, 200), "size": 2}, "64 paths"),
        ({"words": (0, 0), "every_tile": True}, "tiles cannot all be in one"),
    ],
)
def test_hopeless_requirements_are_refused_without_a_search(wanted, reason):
    with pytest.raises(BoggleError, match=f"no such board exists: .*{reason}"):
        generate(**wanted, time_limit=None)


@pytest.mark.parametrize(
    ("wanted", "how_near"),
    [
        ({"every_tile": True, "size": 1000}, "too short to try one"),
        ({"words": (9000, 9999)}, r"the nearest, '.*', has \d+ words"),
        (
            {"containing": ["tea", "eat", "ate"], "size": (1, 3)},
            "1 of the 3 words fitted, leaving out",
        ),
    ],
)
def test_running_out_of_time_says_how_near(wanted, how_near):
    with pytest.raises(BoggleError, match=how_near):
        generate(**wanted, time_limit=0.5)


@pytest.mark.parametrize(
    "wanted",
    [
        {"containing": ["because", "friend", "people", "school", "their", "would"]},
        {"containing": ["tea", "eat", "ate", "tee"], "size": (1, 4)},
        {"containing": ["jam", "zip"], "dice": "big", "size": 5},
    ],
)
def test_words_that_do_not_fit_are_named_with_a_size_that_would_do(wanted):
    with pytest.raises(BoggleError) as raised:
        generate(**wanted, time_limit=0.3, seed=1)
    left_out, size = re.search(r"leaving out (.*); size (\d+) has", str(raised.value)).groups()
    others = [word for word in wanted["containing"] if repr(word) not in left_out]
    assert 0 < len(others) < len(wanted["containing"])
    assert set(others) <= set(solve(generate(**wanted | {"containing": others}, seed=1)))
    assert set(wanted["containing"]) <= set(solve(generate(**wanted | {"size": int(size)}, seed=1)))


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: generate(words=(5, 4)), ValueError),
        (lambda: generate(words=5), TypeError),
        (lambda: generate(containing="quiz"), TypeError),
        (lambda: generate(time_limit=0), ValueError),
        (lambda: optimize(target=-1), ValueError),
        (lambda: optimize(size=1), BoggleError),
        (lambda: optimize(executor="dask"), TypeError),
    ],
)
def test_bad_options(call, error):
    with pytest.raises(error):
        call()


@pytest.mark.parametrize("rules", [Rules.STANDARD, Rules.CASUAL, Rules.ORTHOGONAL])
def test_optimize_finds_the_best_of_all_boards(rules):
    every_board = ([tiles[:3], tiles[3:]] for tiles in itertools.product("aeost", repeat=6))
    best = max(Solver(rules, dictionary=FEW_WORDS).score_boards(every_board))
    found = optimize(size=(2, 3), target=best, rules=rules, dictionary=FEW_WORDS, seed=1)
    assert found == solve(found.board, rules=rules, dictionary=FEW_WORDS)
    assert found.score == best


def test_optimize_reaches_a_published_record(reference_data):
    options = {"dictionary": reference_data / "words/enable2k.txt", "seed": 1, "threads": 1}
    found = optimize(size=(3, 4), target=1651, time_limit=None, **options)
    assert found.score == 1651
    assert found == optimize(size=(3, 4), target=1651, time_limit=None, **options)


def test_optimize_stops_at_the_time_limit_with_progress(capsys):
    found = optimize(rules="big", time_limit=0.1, progress=True)
    assert found.board.shape == (5, 5)
    assert capsys.readouterr().err.endswith(f"best score {found.score}\n")


class Counting:
    """Counts the tasks of an executor, and those that carry a dictionary."""

    def __init__(self, executor):
        self.executor, self.tasks, self.carried = executor, 0, 0

    def submit(self, function, *arguments):
        self.tasks += 1
        self.carried += any(isinstance(argument, Dictionary) for argument in arguments)
        return self.executor.submit(function, *arguments)


def search_on(executor, dictionary):
    counting = Counting(executor)
    found = optimize(size=2, dictionary=dictionary, executor=counting, time_limit=3, seed=1)
    assert found == solve(found.board, dictionary=dictionary)
    assert found.score >= 6
    assert counting.tasks > counting.carried
    return counting.carried


@pytest.mark.parametrize(
    ("workers", "dictionary", "most_carried"), [(1, FEW_WORDS, 1), (2, FEW_WORDS, 3), (2, None, 0)]
)
@pytest.mark.process
def test_a_process_pool_gets_the_dictionary_once_a_worker(workers, dictionary, most_carried):
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as pool:
        assert search_on(pool, dictionary) <= most_carried


@pytest.mark.process
def test_a_dask_cluster():
    from distributed import Client

    with Client(
        n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address=None
    ) as client:
        assert search_on(client.get_executor(), FEW_WORDS) == 1


def test_an_executor_stops_at_the_target():
    with ThreadPoolExecutor(2) as pool:
        assert optimize(size=3, target=400, executor=pool, time_limit=None).score >= 400


@pytest.mark.process
def test_two_searches_with_one_seed_share_no_task_on_dask():
    from distributed import Client

    with Client(
        n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address=None
    ) as client:
        search = functools.partial(optimize, seed=1, size=3, executor=client.get_executor())
        with ThreadPoolExecutor(4) as callers:
            results = [callers.submit(search, time_limit=limit) for limit in [0.6, 2, 0.6, 2]]
            assert all(result.result().score > 300 for result in results)


@pytest.mark.process
def test_a_search_goes_on_when_dask_loses_a_worker():
    import dask
    from distributed import Client

    with (
        dask.config.set({"distributed.scheduler.allowed-failures": 0}),
        Client(n_workers=1, host="127.0.0.1", dashboard_address=None) as client,
    ):
        pool, fatal = client.get_executor(), []

        class Dying:
            def submit(self, *task):
                if fatal:
                    return pool.submit(*task)
                fatal.append(pool.submit(os._exit, 1))
                return fatal[0]

        best = optimize(size=3, target=400, executor=Dying(), threads=1, time_limit=None)
    assert type(fatal[0].exception()).__name__ == "KilledWorker"
    assert best.score >= 400


@pytest.mark.process
def test_a_dead_worker_does_not_lose_the_best_board():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:

        class Dying(Counting):
            def submit(self, *task):
                return pool.submit(os._exit, 1) if self.tasks == 2 else super().submit(*task)

        with pytest.warns(UserWarning, match="a worker died"):
            assert optimize(size=3, executor=Dying(pool), threads=1, time_limit=None).score > 300


def test_dictionaries_that_differ_only_in_folding_are_told_apart():
    plain, folding = (
        Dictionary.from_file(io.BytesIO(b"tee"), fold_accents=fold) for fold in [False, True]
    )
    options = {"dice": Dice(["t", "é", "é", "é"]), "time_limit": 0.3}
    with ThreadPoolExecutor(1) as pool:
        for words, score in [(plain, 0), (folding, 1), (plain, 0)]:
            assert optimize(dictionary=words, executor=pool, **options).score == score
    assert Shipper(plain).key != Shipper(folding).key


def test_optimize_finds_the_best_board_that_given_dice_can_show():
    dice, solver = ["ts", "ea", "ao", "tx"], Solver(dictionary=FEW_WORDS)
    throws = (
        faces for order in itertools.permutations(dice) for faces in itertools.product(*order)
    )
    boards = ["".join(faces) for faces in throws]
    best = max(solver.score_boards(boards))
    found = optimize(dice=dice, dictionary=FEW_WORDS, target=best, seed=1, threads=1)
    assert (found.score, found.board.line.replace("/", "") in boards) == (best, True)


def test_long_tiles_make_room_for_long_words():
    dice, words = Dice([["th"], ["in"], ["g"], ["s"]]), Dictionary(["things", "thing"])
    for wanted in [{"words": (2, 2)}, {"every_tile": True}]:
        assert len(solve(generate(dice=dice, dictionary=words, **wanted), dictionary=words)) == 2


@pytest.mark.process
def test_the_dask_example(tmp_path):
    example = ROOT / "examples/dask_search.py"
    assert "standard rules>" in subprocess.check_output(
        [sys.executable, example], text=True, cwd=tmp_path
    )


@pytest.mark.parametrize("words", [["cat", "dog"], ["cat", "dog", "hen"], 50])
def test_words_that_are_no_range_point_to_containing(words):
    with pytest.raises(TypeError, match="containing="):
        generate(words=words)
