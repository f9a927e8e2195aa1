"""`optimize`: in this process, or spread over an executor."""

from __future__ import annotations

from boggle._core import Dice, Solution, Solver, _optimize

TYPE_CHECKING = False  # Importing `typing` for this would slow `import boggle`.
if TYPE_CHECKING:
    from concurrent.futures import Executor

    from boggle._core import _Dice, _Dictionary, _Rules, _Seconds, _Size


def optimize(
    *,
    size: _Size | None = None,
    target: int | None = None,
    rules: _Rules = "standard",
    dictionary: _Dictionary | None = None,
    seed: int | None = None,
    time_limit: _Seconds | None = 10,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: bool = False,
    language: str | None = None,
    dice: _Dice | None = None,
) -> Solution:
    """Search for the highest-scoring board, and return the `Solution` of the best one found.

    size: a number for a square, or `(rows, columns)`. The default suits the dice or rules.
    dice: dice that the board must be made of. By default any letter can go anywhere.
    target: a score at which to stop.
    rules, dictionary, language: as for `Solver`.
    seed: an int. With one thread, the same seed reaches a target with the same board.
    time_limit: seconds or a `timedelta`; None for no limit.
    threads: by default, one for each core. With an executor, it is how many searches run at once,
        and by default that is as many as the executor has room for.
    executor: any `concurrent.futures.Executor`, such as Dask's `client.get_executor()`.
    progress: whether to show a bar on standard error.

    A better board may exist. After Ctrl-C, the `KeyboardInterrupt` has the best
    solution so far, or None, as its `best`. If a dead worker breaks the executor, the best so
    far is returned, with a warning.

    >>> optimize(size=3, target=300).score >= 300
    True
    """
    from boggle._text.progress import SearchTimer

    solver = Solver(rules, dictionary=dictionary, language=language)
    timer = SearchTimer(time_limit, is_shown=progress)
    try:
        if executor is None:
            return _optimize(solver, size, dice, target, seed, time_limit, threads, timer.update)

        from random import Random

        from boggle._solving.distributed import DistributedSearch
        from boggle._solving.distributed.shipping import Shipper

        dice = None if dice is None else Dice(dice)
        # Any board meets a target of 0, so this checks the options here, and not in a worker.
        first = _optimize(solver, size, dice, min(target or 0, 0), seed, time_limit, threads)
        shipper = Shipper(solver.dictionary)
        return DistributedSearch(
            executor, shipper, first, dice, target, Random(seed), timer, threads
        ).run()
    finally:
        timer.close()
