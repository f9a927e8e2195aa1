"""The messages that are the same for every page: the players, and the reveal."""

import json
from collections.abc import Collection

from boggle._session.round import Message, Round
from boggle._web.party import HOST, Party


def players(party: Party, round_: Round | None, present: Collection[str | None]) -> str:
    """The round's message, with the totals, and with those who have a seat but are not in it."""
    message: Message = round_.players() if round_ else {"type": "players", "players": []}
    counts = {row["name"]: row["count"] for row in message["players"]}
    seated = party.seated
    rows = [
        {
            "name": name,
            "count": counts.get(name),
            "total": party.total(name),
            "hasSeat": name in seated,
            "isHere": name in present,
        }
        for name in dict.fromkeys([*seated, *counts])
        if name not in party.stored.removed_names or name == HOST
    ]
    fields = {
        "players": rows,
        "roundsCounted": party.rounds_counted,
        "hasHints": round_ is not None and has_hints(round_),
    }
    return json.dumps(message | fields)


def has_hints(round_: Round) -> bool:
    return len(round_.game.people) == 1 or round_.game.settings.shared == "together"


def reveal(round_: Round) -> str:
    view = round_.session.review_for_browser()
    if len(round_.game.people) > 1:
        # These are one person's, and the command would list everybody.
        view |= {"best": "", "parting": []}
    # What ended the game matters more than what was missed.
    missed = (word for word, entry in view["words"].items() if not entry["isFound"])
    fields = {
        "round": round_.number,
        "headline": view["headline"],
        "scores": view["scores"],
        "bestMissed": None if view["note"] else next(missed, None),
        "view": view,
    }
    return json.dumps({"type": "reveal", **fields})
