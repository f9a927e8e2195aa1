"""The progress bar on standard error, for terminals and notebooks alike."""

import math
import threading
import time
from datetime import timedelta
from typing import Any

from boggle._text import output, say

REDRAW_SECONDS = 0.2
WITH_END = "{elapsed}<{remaining} |{bar:24}| {percentage:3.0f}% {desc}"
WITHOUT_END = "{elapsed} {desc}"


class Bar:
    """Appears at its first update, so that a call with bad options draws nothing."""

    def __init__(self) -> None:
        self._tqdm: Any = None

    def draw(self, done: float, total: float | None, label: str) -> None:
        if self._tqdm is None:
            self._tqdm = _new_tqdm(total, label)
        self._tqdm.set_description_str(label, refresh=False)
        self._tqdm.update(min(done, total or done) - self._tqdm.n)

    def close(self) -> None:
        """Leaves the bar where the work got to."""
        if self._tqdm is not None:
            self._tqdm.close()


class BoardCounter(Bar):
    """The bar of `score_boards`."""

    def update(self, done: int, total: int | None) -> None:
        self.draw(done, total, say("terminal-boards", boards=done))


class SearchTimer(Bar):
    """The time that a search has used, and its bar."""

    def __init__(self, time_limit: float | timedelta | None, *, is_shown: bool) -> None:
        super().__init__()
        self._time_limit = time_limit
        self._is_shown = is_shown
        self._started = time.monotonic()

    @property
    def limit(self) -> float:
        if isinstance(self._time_limit, timedelta):
            return self._time_limit.total_seconds()
        return self._time_limit or math.inf

    def elapsed(self) -> float:
        return time.monotonic() - self._started

    def update(self, best_score: int) -> None:
        if self._is_shown:
            total = self.limit if math.isfinite(self.limit) else None
            self.draw(self.elapsed(), total, f"best score {best_score}")


def _new_tqdm(total: float | None, label: str) -> Any:
    import tqdm

    class Tqdm(tqdm.tqdm):  # type: ignore[type-arg]
        # By default it would leave a thread and a semaphore behind.
        monitor_interval = 0
        _lock = threading.RLock()

    return Tqdm(
        file=output.stderr,
        total=total,
        desc=label,
        bar_format=WITH_END if total else WITHOUT_END,
        mininterval=REDRAW_SECONDS,
        miniters=0,
        smoothing=0,
    )
