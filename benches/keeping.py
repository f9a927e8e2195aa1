"""The history, in a temporary store."""

import contextlib
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from unittest import mock

import boggle
from boggle._session.history import finished, store
from boggle._session.session import Session
from measure import fastest, table

GAMES = 10_000


@contextlib.contextmanager
def temporary_home() -> Iterator[None]:
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, BOGGLE_HOME=home):
        yield


def fill_the_store() -> None:
    with contextlib.closing(store.open_to_write()) as history, store.transaction(history):
        for seed in range(GAMES):
            rules = ["casual", "standard", "big"][seed % 3]
            with boggle.Boggle.start(seed=seed, rules=rules, duration=60 * (1 + seed % 4)) as game:
                for word in game.solution().words[: seed % 40]:
                    game.word_guess(word)
            metadata = finished.GameMetadata(f"boggle play {game.board.line}", None)
            finished.Entry(game, metadata).add_to(history)


def long_history() -> None:
    def stats() -> None:
        subprocess.run([sys.executable, "-m", "boggle", "stats"], check=True, capture_output=True)

    with temporary_home():
        fill_the_store()
        games = [boggle.Boggle.start(duration=None) for _ in range(7)]
        beginning, session = fastest(lambda: Session.begin(games.pop(), save=True))
        rows = [
            ("`boggle stats`, as a new process", fastest(stats)[0]),
            ("`history()`", fastest(boggle.history, runs=1)[0]),
            ("Checking the store as a game begins", beginning),
            (
                "Judging and storing a guess",
                fastest(lambda: session.game.word_guess("zzz"), 200)[0],
            ),
        ]
        session.game.cancel()
        megabytes = store.path().stat().st_size / 1e6
    table(
        [f"With {GAMES:,} games, in {megabytes:.0f} MB", "ms"],
        ([work, f"{seconds * 1e3:,.2f}"] for work, seconds in rows),
    )
