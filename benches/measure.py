"""Timing, tables and reference data, for all the benchmarks."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
ROOT = Path(__file__).parent.parent


class Skipped(Exception):
    """A benchmark lacks its data."""


def word_list(name: str) -> Path:
    folder = os.environ.get("BOGGLE_REFERENCE_DATA")
    if not folder:
        raise Skipped(f"set BOGGLE_REFERENCE_DATA to a folder that holds words/{name}")
    return Path(folder, "words", name).resolve()


def fastest(work: Callable[[], T], runs: int = 7) -> tuple[float, T]:
    """The seconds of the fastest run, and what the work returns."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return min(times), result


def in_new_process(code: str, runs: int = 21) -> tuple[float, float]:
    """The median seconds that the code takes, and its process's peak memory in MB (Linux)."""
    script = (
        f"import time\nstart = time.perf_counter()\n{code}\nprint(time.perf_counter() - start)\n"
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    if sys.platform != "linux":
        raise Skipped("memory is measured on Linux only")
    outputs = [subprocess.check_output([sys.executable, "-c", script]).split() for _ in range(runs)]
    seconds = statistics.median(float(output[0]) for output in outputs)
    return seconds, max(int(output[1]) for output in outputs) * 1024 / 1e6


def table(header: list[str], rows: Iterable[list[object]]) -> None:
    """Prints Markdown, a row at a time, ready for the docs."""
    print(f"\n| {' | '.join(header)} |\n|{' --- |' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
