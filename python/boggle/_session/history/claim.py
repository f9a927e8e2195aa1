"""Saying that a process is playing a stored game, so that no other resumes it."""

import contextlib
import sqlite3

from boggle._session.history import store


class Claim:
    """A lock on an empty file. SQLite's locks work on every system, and end with their process."""

    def __init__(self, name: str) -> None:
        self._path = store.folder() / f"{name}.lock"
        self._lock: sqlite3.Connection | None = None

    def take(self) -> bool:
        """Says whether it was free."""
        lock = sqlite3.connect(self._path, timeout=0, isolation_level=None, check_same_thread=False)
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            lock.close()
            return False
        self._lock = lock
        return True

    def release(self) -> None:
        if self._lock is not None:
            self._lock.close()
            self._lock = None
            with contextlib.suppress(OSError):
                self._path.unlink()
