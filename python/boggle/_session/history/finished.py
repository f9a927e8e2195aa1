"""Finished games: adding one with its summary, and opening one again."""

import contextlib
import datetime
import json
import math
import sqlite3
from dataclasses import dataclass

from boggle._core import Boggle
from boggle._session.history.store import StoreError, reading

# Custom scoring can pass what SQLite holds.
MOST_POINTS = 2**63 - 1
# SQL for whether a row of `games` is a puzzle, going by the text that `kind_of` writes.
IS_PUZZLE = """(kind LIKE '%"puzzle": true%')"""


@dataclass(frozen=True)
class GameMetadata:
    """What is kept beside a record."""

    # The command that replays it.
    replay: str
    # Its date, if it is a daily game.
    daily: str | None
    # The id of the server's party that it is a round of.
    party: int | None = None
    # Whether an earlier game of the history was of the same daily board. It is not stored.
    is_replay: bool = False


def kind_of(game: Boggle) -> str:
    """Bests are grouped by this text, so it is always written in the same way."""
    return json.dumps(json.loads(game._settings_now()._kind()), sort_keys=True)


def add(store: sqlite3.Connection, game: Boggle, metadata: GameMetadata) -> int | None:
    """If the game beat the best score of its kind, gives that score, which is 0 for a first."""
    record, totals, kind = game.to_dict(), game._review()["totals"], kind_of(game)
    (previous,) = store.execute("SELECT max(score) FROM games WHERE kind = ?", (kind,)).fetchone()
    summary = {
        "day": datetime.date.today().isoformat(),
        "daily": metadata.daily,
        "replay": metadata.replay,
        "evening": metadata.party,
        "kind": kind,
        "score": min(totals["score"], MOST_POINTS),
        **{key: totals[key] for key in ["words", "share", "longest"]},
        "against_bots": totals["againstBots"],
    }
    insert = f"INSERT INTO games ({', '.join(summary)}) VALUES ({', '.join('?' * len(summary))})"
    number = store.execute(insert, list(summary.values())).lastrowid
    store.execute("REPLACE INTO records VALUES (?, ?)", (number, json.dumps(record)))
    old_best: int = previous or 0
    return old_best if totals["score"] > old_best else None


def was_played(daily: str | None, game: Boggle, before: float = math.inf) -> bool:
    """Whether the history has that daily game, among the games with ids below `before`."""

    def series(kind: str) -> tuple[object, object]:
        fields = json.loads(kind)
        return fields.get("language"), fields.get("puzzle")

    if daily is None:
        return False
    # A history that cannot be read is reported when the game is saved.
    with contextlib.suppress(StoreError, ValueError), reading() as store:
        kinds = store.execute("SELECT kind FROM games WHERE daily = ? AND id < ?", (daily, before))
        return series(kind_of(game)) in [series(kind) for (kind,) in kinds]
    return False


def restored(record: object) -> Boggle:
    return Boggle.from_dict(json.loads(str(record)))


def recent(place: int) -> tuple[Boggle, GameMetadata]:
    """The game that is so many from the end. The last is 1."""
    with reading() as store:
        (count,) = store.execute("SELECT count(*) FROM games").fetchone()
        if count == 0:
            raise ValueError("no game has been kept yet; `boggle play` starts one")
        if place > count:
            raise ValueError(
                f"there is no game {place}; the oldest game in the history is number {count}"
            )
        number, record, replay, daily = store.execute(
            "SELECT id, record, replay, daily FROM games JOIN records ON game = id"
            " ORDER BY id DESC LIMIT 1 OFFSET ?",
            (place - 1,),
        ).fetchone()
    game = restored(record)
    return game, GameMetadata(replay, daily, is_replay=was_played(daily, game, number))
