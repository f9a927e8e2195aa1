"""Keeping a game as it is played, and taking up one that was cut off."""

import contextlib
import json
import os
import sqlite3
import threading
import warnings
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, cast

from boggle._core import Boggle, Dictionary, _restore
from boggle._session.history import finished
from boggle._session.history.claim import Claim
from boggle._session.history.finished import GameMetadata
from boggle._session.history.store import (
    StoreError,
    as_store_errors,
    open_to_write,
    path,
    transaction,
)

# What a browser was told of its requests, by their tickets.
Answers = dict[str, Any]


@dataclass(frozen=True)
class Row:
    """A game's place in the `running` table, and the claim on it."""

    store: sqlite3.Connection
    id: int
    claim: Claim


class Autosave:
    """Stores each event of one game. If the store fails, it warns once and the game goes on."""

    def __init__(
        self, game: Boggle, metadata: GameMetadata, row: Row, stored_events: int = 0
    ) -> None:
        self.game, self.metadata = game, metadata
        # The best score of its kind, once this game has ended and beaten it.
        self.beaten: int | None = None
        self.restored_answers: Answers = {}
        self._is_waiting_for_answers = False
        self._row: Row | None = row
        self._stored_events = stored_events
        self._has_failed = False
        self._process = os.getpid()
        self._saving = threading.RLock()
        game.subscribe(lambda _event: self.save())
        self.save()

    def store_with_events(self, act: Callable[[], Answers]) -> Answers:
        """One transaction takes both, so a word that is sent again after a crash counts once."""
        answers: Answers = {}
        with self._saving:
            self._is_waiting_for_answers = True
        try:
            answers = act()
        finally:
            with self._saving:
                self._is_waiting_for_answers = False
                self.save(answers)
        return answers

    def save(self, answers: Answers | None = None, *, with_clock: bool = False) -> None:
        """Stores the new events. `with_clock` stores the time played even if there are none."""
        # A connection must not be used across `fork`.
        if os.getpid() != self._process:
            return
        with self._saving:
            # A store that has failed may be slow to fail again, so it is tried only at the end.
            is_put_off = self._has_failed or self._is_waiting_for_answers
            if self._row is None or (is_put_off and not self.game.is_over):
                return
            try:
                self._write(self._row, answers, with_clock)
            except StoreError as error:
                if not self._has_failed:
                    self._has_failed = True
                    warn_not_saved(error)

    def _write(self, row: Row, answers: Answers | None, with_clock: bool) -> None:
        record = self.game._record_from(self._stored_events)
        if record["solution"] is not None:
            self._finish(row)
            return
        if answers and record["events"]:
            record["events"][-1]["answers"] = answers
        numbered = enumerate(record["events"], self._stored_events)
        events = [(row.id, number, json.dumps(event)) for number, event in numbered]
        if not events and not with_clock:
            return
        with transaction(row.store):
            update = "UPDATE running SET record = ? WHERE id = ?"
            row.store.execute(update, (json.dumps(record | {"events": []}), row.id))
            row.store.executemany("REPLACE INTO running_events VALUES (?, ?, ?)", events)
        self._stored_events += len(events)

    def _finish(self, row: Row) -> None:
        self._row = None
        try:
            with transaction(row.store):
                beaten = finished.add(row.store, self.game, self.metadata)
                row.store.execute("DELETE FROM running WHERE id = ?", (row.id,))
            self.beaten = beaten
        finally:
            row.claim.release()
            row.store.close()


def warn_not_saved(error: StoreError) -> None:
    warnings.warn(f"this game is not being saved: {error}", stacklevel=1)


def keep(game: Boggle, metadata: GameMetadata) -> Autosave | None:
    """Starts to keep a game, or warns that it cannot."""
    try:
        with contextlib.ExitStack() as on_failure:
            store = on_failure.enter_context(contextlib.closing(open_to_write()))
            row = _insert(store, game, metadata)
            on_failure.pop_all()
    except StoreError as error:
        warn_not_saved(error)
        return None
    return Autosave(game, metadata, row)


def resume(
    party: int | None = None,
    is_wanted: Callable[[dict[str, Any], GameMetadata], bool] = lambda *_: True,
    **options: Any,
) -> Autosave | None:
    """The latest unfinished game that nobody is playing, paused.

    `is_wanted` is asked of each one's record and metadata. `options` go to `from_dict`.
    """
    if not path().exists():
        return None
    with as_store_errors(), contextlib.ExitStack() as unless_resumed:
        store = unless_resumed.enter_context(contextlib.closing(open_to_write()))
        for row in _claimed_in_turn(store, party):
            unless_resumed.callback(row.claim.release)
            try:
                record, metadata, words = _load(row)
                if not is_wanted(record, metadata):
                    row.claim.release()
                    continue
                game = Boggle.from_dict(record, dictionary=words, **options)
                answers: Answers = {}
                for event in record["events"]:
                    answers.update(event.get("answers", {}))
            except (KeyError, RecursionError, TypeError, ValueError, zlib.error) as error:
                row.claim.release()
                warnings.warn(f"a game that was cut off cannot be read: {error}", stacklevel=1)
                continue
            unless_resumed.pop_all()
            metadata = replace(metadata, is_replay=finished.was_played(metadata.daily, game))
            autosave = Autosave(game, metadata, row, len(record["events"]))
            autosave.restored_answers = answers
            return autosave
    return None


def _claimed_in_turn(store: sqlite3.Connection, party: int | None) -> Iterator[Row]:
    """The unfinished games that nobody is playing, the latest first."""
    query = "SELECT id FROM running WHERE evening IS ? ORDER BY id DESC"
    for (number,) in store.execute(query, (party,)).fetchall():
        row = Row(store, number, Claim(f"game-{number}"))
        # While this lasts, no other process can finish a game or claim one.
        with transaction(store):
            is_there = store.execute("SELECT 1 FROM running WHERE id = ?", (number,)).fetchone()
            is_claimed = is_there and row.claim.take()
        if is_claimed:
            yield row


def _insert(store: sqlite3.Connection, game: Boggle, metadata: GameMetadata) -> Row:
    record = game._record_from(len(game.events))
    # A system's list may change before the game is resumed, so it is kept as one's own is.
    words = None if record["dictionary"]["builtin"] else game.settings._options()["dictionary"]
    packed = None if words is None else _packed(words)
    with transaction(store):
        insert = "INSERT INTO running (daily, replay, evening, record) VALUES (?, ?, ?, ?)"
        values = (
            metadata.daily,
            metadata.replay,
            metadata.party,
            json.dumps(record | {"events": []}),
        )
        number = store.execute(insert, values).lastrowid or 0
        if packed is not None:
            store.execute("INSERT INTO running_lists VALUES (?, ?)", (number, packed))
        claim = Claim(f"game-{number}")
        claim.take()
    return Row(store, number, claim)


def _load(row: Row) -> tuple[dict[str, Any], GameMetadata, Dictionary | None]:
    text, daily, replay, party, packed = row.store.execute(
        "SELECT record, daily, replay, evening, words FROM running"
        " LEFT JOIN running_lists ON game = id WHERE id = ?",
        (row.id,),
    ).fetchone()
    query = "SELECT event FROM running_events WHERE game = ? ORDER BY number"
    events = [json.loads(event) for (event,) in row.store.execute(query, (row.id,))]
    record = json.loads(text) | {"events": events}
    words = None if packed is None else _unpacked(packed)
    return record, GameMetadata(replay, daily, party), words


def _packed(words: Dictionary) -> bytes:
    """A pickle's JSON. Unlike a pickle, it runs no code when read."""
    _, (_, format, text) = words.__reduce__()
    return zlib.compress(f"{format}\n{text}".encode(), 1)


def _unpacked(packed: bytes) -> Dictionary:
    format, text = zlib.decompress(packed).decode().split("\n", 1)
    return cast(Dictionary, _restore("Dictionary", int(format), text))
