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

from boggle._session.history import upgrade
from boggle._text import printable

VERSION = 2
APPLICATION_ID = int.from_bytes(b"Bogl", "big")
# How long to wait for another game's write, which takes a few milliseconds.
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


def open_to_write(patience: float = PATIENCE_SECONDS) -> sqlite3.Connection:
    """Makes the store if there is none. Any thread may use the connection, one at a time."""
    with as_store_errors(), contextlib.ExitStack() as on_failure:
        folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        store = on_failure.enter_context(contextlib.closing(_connect(path(), "rwc", patience)))
        version = _version(store)
        if store.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise _damaged()
        _use_write_ahead_log(store, patience)
        # A word is on the disk before it is shown as accepted. macOS needs the second for that.
        store.execute("PRAGMA synchronous = FULL")
        store.execute("PRAGMA fullfsync = ON")
        store.execute("PRAGMA foreign_keys = ON")
        if version < VERSION:
            with transaction(store, patience):
                _bring_up_to_date(store)
        on_failure.pop_all()
        return store


@contextlib.contextmanager
def reading() -> Iterator[sqlite3.Connection]:
    """This makes and changes no file. A store that is missing or older is made in memory."""
    with as_store_errors(), contextlib.ExitStack() as cleanup:
        store = _open_to_read(cleanup) if path().exists() else None
        if store is None or _version(store) < VERSION:
            older = store
            store = cleanup.enter_context(contextlib.closing(sqlite3.connect(":memory:")))
            if older is not None:
                older.backup(store)
            store.text_factory = _decoded
            with store:
                _bring_up_to_date(store)
        yield store


@contextlib.contextmanager
def transaction(store: sqlite3.Connection, patience: float = PATIENCE_SECONDS) -> Iterator[None]:
    """`patience` is how many seconds to wait for another writer."""
    with as_store_errors(), store:
        store.execute(f"PRAGMA busy_timeout = {patience * 1000:.0f}")
        store.execute("BEGIN IMMEDIATE")
        yield


def checkpoint(store: sqlite3.Connection) -> None:
    """Moves the log into the file, so that a copy of the file alone has every finished game."""
    # If this fails, the games are still safe in the log.
    with contextlib.suppress(sqlite3.Error):
        store.execute("PRAGMA wal_checkpoint(FULL)")


def uri_of(file: PurePath) -> str:
    """The path is escaped whole. SQLite would refuse the server of a Windows share as a host."""
    return "file:" + urllib.parse.quote(os.fsencode(file), safe="")


def _open_to_read(cleanup: contextlib.ExitStack) -> sqlite3.Connection | None:
    """None if the store is empty."""

    def opened(file: Path) -> sqlite3.Connection | None:
        store = cleanup.enter_context(contextlib.closing(_connect(file, "ro")))
        return store if _version(store) else None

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


def _connect(file: Path, mode: str, patience: float = PATIENCE_SECONDS) -> sqlite3.Connection:
    if file.is_file() and 0 < file.stat().st_size < SMALLEST_FILE:
        raise _damaged()
    store = sqlite3.connect(
        f"{uri_of(file)}?mode={mode}",
        uri=True,
        timeout=patience,
        isolation_level=None,
        check_same_thread=False,
    )
    store.text_factory = _decoded
    return store


def _decoded(data: bytes) -> str:
    """One row with damaged text must not end a query, and hide the rows after it."""
    return data.decode(errors="replace")


def _version(store: sqlite3.Connection) -> int:
    """0 for an empty file. Refuses one that is newer, or is no store."""
    application, version, tables = store.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if version > VERSION:
        raise _refusal("is from a newer release; upgrade mind-boggling to use it")
    if (application, version, tables) != (0, 0, 0) and (
        application != APPLICATION_ID or version < 1
    ):
        raise _damaged()
    return int(version)


def _use_write_ahead_log(store: sqlite3.Connection, patience: float) -> None:
    """With it, a write waits for the disk only once, and holds up no reader."""
    give_up = time.monotonic() + patience
    while True:
        try:
            store.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            # SQLite does not wait for this lock, which two first games may want at once.
            if "locked" not in str(error) or time.monotonic() > give_up:
                raise
            time.sleep(0.01)


def _bring_up_to_date(store: sqlite3.Connection) -> None:
    # Another game may have done so meanwhile.
    match _version(store):
        case 0:
            _create(store)
        case 1:
            upgrade.from_version_1(store)
    store.execute(f"PRAGMA user_version = {VERSION}")


def _create(store: sqlite3.Connection) -> None:
    lines = Path(__file__).with_name("schema.sql").read_text("utf-8").splitlines()
    # Not `executescript`, which would end the transaction.
    for statement in "".join(line for line in lines if not line.startswith("--")).split(";"):
        store.execute(statement)
    store.execute(f"PRAGMA application_id = {APPLICATION_ID}")


def _refusal(why: str) -> StoreError:
    return StoreError(printable(f"the history at {path()} {why}"))


def _damaged() -> StoreError:
    return _refusal("is damaged; move that file away to begin a new one")
