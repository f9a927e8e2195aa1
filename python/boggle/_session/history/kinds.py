"""Kinds of game. Scores compare only within a kind."""

import json

from boggle._core import Boggle
from boggle._runtime.text import clock, counted, size_name
from boggle._session.settings import language_name, list_name, settings_of


def kind_of(game: Boggle) -> str:
    """The facts that bear on a score, as JSON that is the same for the same facts."""
    record = settings_of(game)
    facts = {
        "shape": game.board.shape,
        "rules": record["rules"] if game.rules.name == "custom" else game.rules.name,
        "language": record["dictionary"]["language"],
        "words": list_name(game) or record["dictionary"]["crc32"],
        "people": len(game.people),
        "bots": sorted(player["bot"] for player in record["players"] if player["bot"]),
        **{key: record[key] for key in ["duration", "bonus", "strikes"]},
    }
    return json.dumps(facts, sort_keys=True)


def described(kind: str) -> str:
    """`4x4, casual rules, 3:00, French, hard bot`"""
    facts = json.loads(kind)
    rules, words, bots = facts["rules"], facts["words"], facts["bots"]
    parts = [
        size_name(facts["shape"]),
        f"{rules if isinstance(rules, str) else 'custom'} rules",
        "untimed" if facts["duration"] is None else clock(facts["duration"]),
    ]
    if language := language_name(facts["language"]):
        parts.append(language)
    if not isinstance(words, str):
        parts.append("own words")
    elif part := words.split("-")[1:]:
        parts.append(f"{' '.join(part)} words")
    if facts["bonus"]:
        parts.append(f"+{facts['bonus']:g} s a point")
    if facts["strikes"]:
        parts.append(counted(facts["strikes"], "strike"))
    if facts["people"] > 1:
        parts.append(f"{facts['people']} people")
    if bots:
        parts.append(f"{' and '.join(bots)} bot{'s' if len(bots) > 1 else ''}")
    return ", ".join(parts)
