"""Independent searches on an executor. Tasks are short, as one that runs cannot be stopped."""

import random
import warnings
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from dataclasses import dataclass

from boggle._core import Dice, Dictionary, Solution
from boggle._solving.distributed.shipping import LacksWords, Shipper, Task, work
from boggle._text.progress import SearchTimer

SHORTEST_TASK_SECONDS = 0.5
LONGEST_TASK_SECONDS = 30
LAST_TASK_SECONDS = 0.05
# How long after the time limit a result is still waited for.
GRACE_SECONDS = 1
FIRST_WIDTH = 2
# A task that comes back this much later than its own length has had to queue.
QUEUEING = 1.25
MOST_DEATHS_IN_A_ROW = 8


@dataclass(frozen=True)
class Sent:
    at: float
    seconds: float


@dataclass
class DistributedSearch:
    """Improves on `best` until the target or the time limit."""

    executor: Executor
    shipper: Shipper
    best: Solution
    dice: Dice | None
    target: int | None
    seeds: random.Random
    timer: SearchTimer
    # None finds out how many tasks the executor has room for.
    at_once: int | None

    def __post_init__(self) -> None:
        if not hasattr(self.executor, "submit"):
            raise TypeError(
                f"executor must be a concurrent.futures.Executor, not {self.executor!r}"
            )
        self._running: dict[Future[Solution | LacksWords], Sent] = {}
        self._width, self._has_result, self._deaths = self.at_once or FIRST_WIDTH, False, 0

    def run(self) -> Solution:
        try:
            while not self._is_done():
                while self._has_room():
                    self._submit()
                self.timer.update(self.best.score)
                for future in wait(self._running, timeout=0.1, return_when=FIRST_COMPLETED).done:
                    self._collect(future)
        except BrokenExecutor as error:
            warnings.warn(f"a worker died, so the search ended early ({error})", stacklevel=3)
        except BaseException as error:
            vars(error)["best"] = self.best
            raise
        finally:
            for future in self._running:
                future.cancel()
            self.timer.update(self.best.score)
        return self.best

    def _is_done(self) -> bool:
        deadline = self.timer.limit + (GRACE_SECONDS if self._running else 0)
        is_reached = self.target is not None and self.best.score >= self.target
        return is_reached or (self._has_result and self.timer.elapsed() > deadline)

    def _has_room(self) -> bool:
        # However short the limit, one task is seen through.
        needs_one = not self._has_result and not self._running
        is_in_time = self.timer.elapsed() < self.timer.limit
        return needs_one or (is_in_time and len(self._running) < self._width)

    def _submit(self, carried: Dictionary | None = None) -> None:
        now, best = self.timer.elapsed(), self.best
        seconds = min(max(now / 4, SHORTEST_TASK_SECONDS), LONGEST_TASK_SECONDS)
        seconds = max(min(seconds, self.timer.limit - now), LAST_TASK_SECONDS)
        key, seed = self.shipper.key, self.seeds.getrandbits(63)
        task = Task(key, best.rules, best.board.shape, self.dice, self.target, seed, seconds)
        self._running[self.executor.submit(work, task, carried)] = Sent(now, seconds)

    def _collect(self, future: Future[Solution | LacksWords]) -> None:
        sent, now = self._running.pop(future), self.timer.elapsed()
        # Dask replaces a worker that dies, and fails only its task. We do not import Dask.
        if type(future.exception()).__name__ == "KilledWorker":
            self._deaths += 1
            if self._deaths == MOST_DEATHS_IN_A_ROW:
                raise BrokenExecutor(future.exception())
            return
        answer, self._deaths = future.result(), 0
        if isinstance(answer, LacksWords):
            if self.shipper.should_carry(answer, sent.at, now):
                self._submit(self.shipper.dictionary)
            return
        self.best = max(self.best, answer, key=lambda solution: solution.score)
        self._has_result = True
        if self.at_once is None and now < self.timer.limit:
            has_queued = now > sent.at + QUEUEING * sent.seconds
            self._width = max(self._width - 1, FIRST_WIDTH) if has_queued else self._width + 1
