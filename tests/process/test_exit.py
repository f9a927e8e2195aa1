"""Exit while a daemon thread is in Python code that Rust called.

`python tests/process/test_exit.py 1000` makes that many exits, and counts their statuses.
`TESTED_PYTHON` is the command of another Python to test, such as an emulated one.
"""

import collections
import itertools
import os
import shlex
import subprocess
import sys

import pytest

pytestmark = pytest.mark.process

PYTHON = shlex.split(os.environ.get("TESTED_PYTHON", "")) or [sys.executable]
SETUP = """
import codecs, datetime, itertools, sys, threading, time, warnings
from boggle import *

def spin(value=None):
    for _ in range(20):
        entered.set()
        time.sleep(0)
    return value

def endless(item):
    while True:
        yield spin(item)

def never_yields():
    while True:
        spin()
    yield

class Slow:
    __index__ = lambda self: spin(4)
    __fspath__ = lambda self: spin("no such file")
    __repr__ = lambda self: spin("slow")
    total_seconds = lambda self: spin(1)
    __call__ = __del__ = lambda self, *_: spin()

def forever():
    while True:
        try:
            {call}
        except (OSError, TypeError):
            pass
        entered.set()

entered = threading.Event()
for _ in range(3):
    threading.Thread(target=forever, daemon=True).start()
entered.wait()
time.sleep({delay})
"""
CALLS = [
    "Boggle.start().stop()",
    "Boggle.start(on_game_over=spin).stop()",
    "Boggle.start(duration=None, on_game_over=Slow())",
    "Boggle.start(duration=Slow()).cancel()",
    "game = Boggle.start(); game.subscribe(spin); game.word_guess('are'); game.cancel()",
    "Boggle.from_dict(Boggle.start(duration=None).to_dict())",
    "tally('abcd', {'ann': never_yields()})",
    "Boggle.start(players=never_yields())",
    "Dictionary(endless('are'))",
    "Dictionary(never_yields())",
    "Dictionary.from_file(Slow())",
    "Solver().score_boards(endless('abcd'))",
    "Solver().score_boards(['abcd'] * 10, progress=True)",
    "Board(never_yields())",
    "Dice(never_yields())",
    "Rules(size=Slow())",
    "BoggleChecker().check_word(Slow())",
    "generate(containing=never_yields())",
    "optimize(time_limit=0.01, progress=True)",
]


def exit_during(call, delay):
    script = SETUP.format(call=call, delay=delay)
    done = subprocess.run([*PYTHON, "-c", script], capture_output=True, timeout=120)
    return done.returncode, b"panicked" in done.stderr


@pytest.mark.parametrize("call", CALLS)
def test_exit_is_clean(call):
    assert {exit_during(call, delay) for delay in [0, 0.01, 0.1]} == {(0, False)}


if __name__ == "__main__":
    runs = enumerate(itertools.islice(itertools.cycle(CALLS), int(sys.argv[1])))
    outcomes = [(call, *exit_during(call, run % 7 * 0.01)) for run, call in runs]
    print(collections.Counter(each if any(each[1:]) else "clean" for each in outcomes))
