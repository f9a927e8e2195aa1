"""Getting the words to the workers, and what a worker does with a task.

A task names its dictionary by a key. A worker that lacks it says so, and the next task carries it.
"""

import os
import platform
import time
import uuid
from dataclasses import dataclass, field

from boggle._core import Dice, Dictionary, Rules, Solution, Solver, _optimize

UNPACKING_SECONDS = 0.1
MOST_KEPT_DICTIONARIES = 4

_received: dict[int, Dictionary] = {}


@dataclass(frozen=True)
class Task:
    key: int
    rules: Rules
    shape: tuple[int, int]
    dice: Dice | None
    target: int | None
    seed: int
    seconds: float
    # Dask shares equal tasks between callers, and one caller's cancel would then end another's.
    name: uuid.UUID = field(default_factory=uuid.uuid4)


@dataclass(frozen=True)
class LacksWords:
    worker: str


class Shipper:
    """Decides, in the caller, when the words go out again."""

    def __init__(self, dictionary: Dictionary) -> None:
        # The hash covers the words and the letter rules, and is the same in every process.
        self.dictionary, self.key = dictionary, hash(dictionary)
        self._last_carried: dict[str, float] = {}

    def should_carry(self, answer: LacksWords, sent: float, now: float) -> bool:
        """A task that was sent before the words were does not show that they went astray."""
        if sent <= self._last_carried.get(answer.worker, -1):
            return False
        self._last_carried[answer.worker] = now
        return True


def work(task: Task, carried: Dictionary | None) -> Solution | LacksWords:
    """Runs in a worker."""
    if carried is not None:
        for old_key in list(_received)[: 1 - MOST_KEPT_DICTIONARIES]:
            _received.pop(old_key, None)
        _received[task.key] = carried
    dictionary = carried or _find(task.key)
    if dictionary is None:
        # Another thread of this worker may be unpacking the words just now.
        time.sleep(UNPACKING_SECONDS)
        dictionary = _find(task.key)
    if dictionary is None:
        return LacksWords(f"{platform.node()}:{os.getpid()}")
    solver = Solver(task.rules, dictionary=dictionary)
    return _optimize(solver, task.shape, task.dice, task.target, task.seed, task.seconds, threads=1)


def _find(key: int) -> Dictionary | None:
    built_in = (Dictionary.english(common=common) for common in [False, True])
    return _received.get(key) or next((words for words in built_in if hash(words) == key), None)
