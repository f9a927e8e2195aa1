"""Independent searches on an executor.

Tasks are short, as an executor cannot stop one that runs. They name the dictionary by a key.
A worker that lacks it says so, and the next task carries it.
"""

from __future__ import annotations

import os
import platform
import random
import time
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from dataclasses import dataclass

from boggle._core import Dictionary, Rules, Solution, Solver, _optimize
from boggle._progress import Watch

SHORTEST_TASK_SECONDS = 0.5
LONGEST_TASK_SECONDS = 30
# How long after the time limit a result is still waited for.
GRACE_SECONDS = 1
UNPACKING_SECONDS = 0.1
MOST_KEPT_DICTIONARIES = 4

_received: dict[int, Dictionary] = {}


@dataclass(frozen=True)
class Task:
    key: int
    rules: Rules
    shape: tuple[int, int]
    target: int | None
    seed: int
    seconds: float


def _find(key: int) -> Dictionary | None:
    built_in = (Dictionary.english(common=common) for common in [False, True])
    return _received.get(key) or next((words for words in built_in if hash(words) == key), None)


def work(task: Task, dictionary: Dictionary | None) -> Solution | str:
    """Runs in a worker. Gives the best solution, or the worker's name if it lacks the words."""
    if dictionary is not None:
        for old_key in list(_received)[: 1 - MOST_KEPT_DICTIONARIES]:
            _received.pop(old_key, None)
        _received[task.key] = dictionary
    dictionary = dictionary or _find(task.key)
    if dictionary is None:
        # Another thread of this worker may be unpacking the words just now.
        time.sleep(UNPACKING_SECONDS)
        dictionary = _find(task.key)
    if dictionary is None:
        return f"{platform.node()}:{os.getpid()}"
    solver = Solver(task.rules, dictionary=dictionary)
    return _optimize(solver, task.shape, task.target, task.seed, task.seconds, threads=1)


def spread(
    executor: Executor,
    solver: Solver,
    best: Solution,
    target: int | None,
    seed: int | None,
    watch: Watch,
    at_once: int | None,
) -> Solution:
    """Improves on `best` until the target or the time limit."""
    if not hasattr(executor, "submit"):
        raise TypeError(f"executor is a concurrent.futures.Executor, not {executor!r}")
    limit, elapsed = watch.limit, watch.elapsed
    seeds, key = random.Random(seed), hash(solver.dictionary)
    width, has_result = at_once or 2, False
    # When each task was sent and how long it takes, and when the words last went out for a worker.
    running: dict[Future[Solution | str], tuple[float, float]] = {}
    last_carried: dict[str, float] = {}

    def submit(dictionary: Dictionary | None = None) -> None:
        seconds = min(max(elapsed() / 4, SHORTEST_TASK_SECONDS), LONGEST_TASK_SECONDS)
        seconds = max(min(seconds, limit - elapsed()), 0.05)
        task = Task(key, solver.rules, best.board.shape, target, seeds.getrandbits(63), seconds)
        running[executor.submit(work, task, dictionary)] = (elapsed(), seconds)

    try:
        while target is None or best.score < target:
            if has_result and elapsed() > limit + (GRACE_SECONDS if running else 0):
                break
            while len(running) < width and (elapsed() < limit or not (has_result or running)):
                submit()
            watch.update(best.score)
            for future in wait(running, timeout=0.1, return_when=FIRST_COMPLETED).done:
                sent, seconds = running.pop(future)
                result = future.result()
                if isinstance(result, Solution):
                    best, has_result = max(best, result, key=lambda solution: solution.score), True
                    # A task that did not have to queue shows that there may be room for more.
                    if at_once is None and elapsed() < limit:
                        has_queued = elapsed() > sent + 1.25 * seconds
                        width = max(width - 1, 2) if has_queued else width + 1
                # A task sent before the words were does not show that they went astray.
                elif sent > last_carried.get(result, -1):
                    submit(solver.dictionary)
                    last_carried[result] = elapsed()
    except KeyboardInterrupt as interrupt:
        interrupt.best = best  # type: ignore[attr-defined]
        raise
    finally:
        for future in running:
            future.cancel()
        watch.update(best.score)
    return best
