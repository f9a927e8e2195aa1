"""What a game was started with, in the forms that start one again."""

import contextlib
import datetime
import os
import shlex
import subprocess
import sys
from collections.abc import Sequence
from typing import Any

from boggle._core import Board, Boggle, Bot, Dictionary, Rules, languages
from boggle._runtime.errors import DictionaryError
from boggle._runtime.presets import default_of
from boggle._runtime.text import printable


def list_name(game: Boggle) -> str | None:
    """The name of a language's own list, such as `en-common` or `de`. None for any other."""
    described = settings_of(game)["dictionary"]
    language, words = described["language"], game._dictionary
    if described["builtin"] is None and language not in (None, "en") and words is not None:
        # A system's list has no name in a record.
        with contextlib.suppress(DictionaryError):
            return str(language) if words == Dictionary.builtin(language) else None
    return str(described["builtin"]) if described["builtin"] else None


def language_name(code: str | None) -> str | None:
    """None for English, which goes without saying."""
    if code in (None, "en"):
        return None
    return next((str(each["name"]) for each in languages() if each["code"] == code), None)


def own_list(game: Boggle) -> Dictionary | None:
    """The words that the game needs and its record does not name."""
    return None if settings_of(game)["dictionary"]["builtin"] else game._dictionary


def daily_date(game: Boggle) -> str | None:
    """Today's date, if this is today's daily game."""
    if game.rules != Rules.STANDARD or game.board.shape != (4, 4):
        return None
    name, today = list_name(game), datetime.date.today()
    is_whole_list = name is not None and "-" not in name
    is_daily = is_whole_list and game.board == Board.daily(today, language=name)
    return today.isoformat() if is_daily else None


def options_of(game: Boggle) -> dict[str, Any] | None:
    """The options of `Boggle.start` for another such game. None if its words are gone."""
    record, words, name = settings_of(game), game._dictionary, list_name(game)
    if words is None:
        if name is None:
            return None
        words = Dictionary.builtin(name[:2], common="common" in name, clean="clean" in name)
    return {
        "rules": game.rules,
        "size": game.board.shape,
        "dictionary": words,
        "clean": "clean" in (name or ""),
        "players": players_of(game),
        **{key: record[key] for key in ["duration", "bonus", "strikes"]},
    }


def players_of(game: Boggle) -> list[str | Bot]:
    return [
        Bot(each["bot"], name=each["name"]) if each["bot"] else each["name"]
        for each in settings_of(game)["players"]
    ]


def replay_command(game: Boggle, list_flags: Sequence[str] = ()) -> str:
    """`list_flags` are those that read the game's own words, if it has any."""
    if game.rules.name == "custom":
        # The command line has only the presets.
        start = f"boggle.Boggle.start_with_grid({game.board.line!r}, rules=boggle.{game.rules!r})"
        return f"boggle.play({start})"
    record = settings_of(game)
    words = ["boggle", "play", game.board.line, "--rules", game.rules.name]
    if record["duration"] is None:
        words.append("--untimed")
    for key in ["duration", "bonus", "strikes"]:
        if record[key] and record[key] != default_of(Boggle.start, key):
            words += [f"--{key}", f"{record[key]:.12g}"]
    for player in record["players"]:
        if player["bot"]:
            words += ["--bot", player["bot"]]
        elif len(game.people) > 1:
            words += ["--player", printable(player["name"])]
    if record["dictionary"]["language"] not in (None, "en"):
        words += ["--language", record["dictionary"]["language"]]
    if name := list_name(game):
        words += [f"--{part}" for part in name.split("-")[1:]]
    else:
        words += map(printable, list_flags or ["--dictionary", "YOUR_LIST"])
    return quoted(words)


def quoted(words: list[str]) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def settings_of(game: Boggle) -> dict[str, Any]:
    """The game's record without its events, of which there may be many."""
    return game._record_from(sys.maxsize)
