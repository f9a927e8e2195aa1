"""Opening the store. A file that is damaged, newer or not ours is never written to."""

import contextlib
import os
import shutil
import sqlite3
import tempfile
import time
import urllib.parse
from collections.abc import Iterator
from pathlib import Path, PurePath

from boggle._runtime.text import printable

VERSION = 1
APPLICATION_ID = int.from_bytes(b"Bogl", "big")
# How long to wait for another game's write, which takes well under a millisecond.
PATIENCE_SECONDS = 3.0
# SQLite would take a shorter file for an empty one, and write over it.
SMALLEST_FILE = 512


class StoreError(OSError):
    """The store cannot be used. The message says which file, and why."""


def folder() -> Path:
    if home := os.environ.get("BOGGLE_HOME"):
        return Path(home).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("mind-boggling", appauthor=False)


def path() -> Path:
    return folder() / "history.sqlite3"


@contextlib.contextmanager
def as_store_errors() -> Iterator[None]:
    """Turns whatever the file system or SQLite raises into a `StoreError`."""
    try:
        yield
    except StoreError:
        raise
    except OSError as error:
        raise _refusal(f"cannot be used ({error.strerror or error})") from error
    except sqlite3.OperationalError as error:
        raise _refusal(f"cannot be used ({error})") from error
    except sqlite3.DatabaseError as error:
        raise _damaged() from error


def open_to_write() -> sqlite3.Connection:
    """Makes the store if there is none. Any thread may use the connection, one at a time."""
    with as_store_errors(), contextlib.ExitStack() as on_failure:
        folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        store = on_failure.enter_context(contextlib.closing(_connect(path(), "rwc")))
        is_new = _is_new(store)
        if store.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise _damaged()
        _use_write_ahead_log(store)
        store.execute("PRAGMA foreign_keys = ON")
        if is_new:
            with transaction(store):
                # Another game may have made it meanwhile.
                if _is_new(store):
                    _create(store)
        on_failure.pop_all()
        return store


@contextlib.contextmanager
def reading() -> Iterator[sqlite3.Connection]:
    """Where there is no store, this gives an empty one and makes no file."""
    with as_store_errors(), contextlib.ExitStack() as cleanup:
        store = _open_to_read(cleanup) if path().exists() else None
        if store is None:
            store = cleanup.enter_context(contextlib.closing(sqlite3.connect(":memory:")))
            _create(store)
        yield store


@contextlib.contextmanager
def transaction(store: sqlite3.Connection) -> Iterator[None]:
    with as_store_errors(), store:
        store.execute("BEGIN IMMEDIATE")
        yield


def uri_of(file: PurePath) -> str:
    """The path is escaped whole. SQLite would refuse the server of a Windows share as a host."""
    return "file:" + urllib.parse.quote(os.fsencode(file), safe="")


def _open_to_read(cleanup: contextlib.ExitStack) -> sqlite3.Connection | None:
    """None if the store is empty."""

    def opened(file: Path) -> sqlite3.Connection | None:
        store = cleanup.enter_context(contextlib.closing(_connect(file, "ro")))
        return None if _is_new(store) else store

    try:
        return opened(path())
    except sqlite3.OperationalError:
        # A reader makes files beside the store. Where it cannot, it reads a copy. The log goes
        # along, as it holds the latest games of a process that was killed.
        copies = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        for file in [path(), path().with_name(f"{path().name}-wal")]:
            if file.exists():
                shutil.copyfile(file, copies / file.name)
        return opened(copies / path().name)


def _connect(file: Path, mode: str) -> sqlite3.Connection:
    if file.is_file() and 0 < file.stat().st_size < SMALLEST_FILE:
        raise _damaged()
    store = sqlite3.connect(
        f"{uri_of(file)}?mode={mode}",
        uri=True,
        timeout=PATIENCE_SECONDS,
        isolation_level=None,
        check_same_thread=False,
    )
    # Otherwise one row with damaged text would end the query, and hide the rows after it.
    store.text_factory = lambda data: data.decode(errors="replace")
    return store


def _is_new(store: sqlite3.Connection) -> bool:
    """Refuses a file that is neither empty nor a store of this version."""
    application, version, tables = store.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if version > VERSION:
        raise _refusal("is from a newer release; upgrade mind-boggling to use it")
    if (application, version, tables) == (0, 0, 0):
        return True
    if (application, version) != (APPLICATION_ID, VERSION):
        raise _damaged()
    return False


def _use_write_ahead_log(store: sqlite3.Connection) -> None:
    """With it, a write outlives its process without waiting for the disk."""
    give_up = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            store.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            # SQLite does not wait for this lock, which two first games may want at once.
            if "locked" not in str(error) or time.monotonic() > give_up:
                raise
            time.sleep(0.01)
    store.execute("PRAGMA synchronous = NORMAL")


def _create(store: sqlite3.Connection) -> None:
    lines = Path(__file__).with_name("schema.sql").read_text("utf-8").splitlines()
    # Not `executescript`, which would end the transaction.
    for statement in "".join(line for line in lines if not line.startswith("--")).split(";"):
        store.execute(statement)
    store.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    store.execute(f"PRAGMA user_version = {VERSION}")


def _refusal(why: str) -> StoreError:
    return StoreError(printable(f"the history at {path()} {why}"))


def _damaged() -> StoreError:
    return _refusal("is damaged; move that file away to begin a new one")
