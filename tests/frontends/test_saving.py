"""Nothing is lost when the history cannot be written for a while."""

import contextlib
import json
import shutil
import sqlite3

import pytest

from boggle import Boggle, history, solve
from boggle._session.history import store
from boggle._session.session import Session
from screen import Terminal

GRID = "aefn/wrpo/iyms/vexk"


@contextlib.contextmanager
def locked():
    with contextlib.closing(store.open_to_write()) as other, store.transaction(other):
        yield


def stored_words():
    with store.reading() as stored:
        events = stored.execute("SELECT event FROM running_events ORDER BY number")
        return [word for (event,) in events if (word := json.loads(event).get("word"))]


@pytest.fixture
def begin(monkeypatch):
    monkeypatch.setattr("boggle._session.history.running.PATIENCE_SECONDS", 0.05)
    return lambda: Session.begin(Boggle.start_with_grid(GRID, on_game_over=id), save=True)


def test_saving_goes_on_once_a_lock_is_gone_even_if_it_was_there_at_the_start(begin):
    with locked(), pytest.warns(UserWarning, match="locked") as warned:  # noqa: PT031
        game = begin().game
        game.word_guesses("ware spry")
    assert (len(warned), stored_words()) == (1, [])
    game.word_guess("mops")
    assert stored_words() == ["ware", "spry", "mops"]


def test_an_end_that_could_not_be_saved_is_tried_again(begin):
    session = begin()
    with locked(), pytest.warns(UserWarning, match="locked"):
        session.game.stop()
    assert (session.leave(), len(history())) == (None, 1)


@pytest.mark.process
@pytest.mark.parametrize("stays_locked", [False, True])
def test_ctrl_c_says_that_a_puzzle_is_saved_only_if_it_is(stays_locked):
    with Boggle.start_puzzle(seed=1) as puzzle:
        words = list(solve(puzzle.board).words[:3])
    flags = ["play", "--puzzle", "--seed", "1"]
    with Terminal("-m", "boggle", *flags, TERM="dumb") as terminal, contextlib.ExitStack() as lock:
        terminal.until("Type your words")
        lock.enter_context(locked())
        terminal.type(" ".join(words) + "\r")
        terminal.until(f"{words[-1]}: accepted")
        if not stays_locked:
            lock.close()
        terminal.type("\x03")
        assert terminal.exit_status() == 0
    assert ("The game is saved" in terminal.output) != stays_locked
    assert (f"you had found: {' '.join(words)}" in terminal.output) == stays_locked
    assert stored_words() == ([] if stays_locked else words)


def test_a_write_waits_for_the_disk():
    with contextlib.closing(store.open_to_write()) as opened:
        settings = [
            opened.execute(f"PRAGMA {name}").fetchone() for name in ["synchronous", "fullfsync"]
        ]
    assert settings == [(2,), (1,)]


def test_a_copy_of_the_file_alone_has_every_finished_game(begin, tmp_path):
    with contextlib.closing(store.open_to_write()):
        begin().game.stop()
        copy = shutil.copy(store.path(), tmp_path)
    with contextlib.closing(sqlite3.connect(copy)) as copied:
        assert copied.execute("SELECT count(*) FROM games").fetchone() == (1,)
