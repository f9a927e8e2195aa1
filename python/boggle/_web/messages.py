"""What a party adds to the messages that are the same for every page."""

import json
from collections.abc import Collection

from boggle._session.round import Round
from boggle._web.party import HOST, Party


def players(party: Party, round_: Round | None, present: Collection[str | None]) -> str:
    """The round's message, with the totals, and with those who have a seat but are not in it."""
    message = round_.players() if round_ else None
    in_round = {row["name"]: row for row in message["players"]} if message else {}
    seated = party.seated
    rows = [
        {
            "name": name,
            "label": in_round[name]["label"] if name in in_round else name,
            "count": in_round[name]["count"] if name in in_round else None,
            "total": party.total(name),
            "hasSeat": name in seated,
            "isHere": name in present,
        }
        for name in dict.fromkeys([*seated, *in_round])
        if name not in party.stored.removed_names or name == HOST
    ]
    fields = {"type": "players", "players": rows, "roundsCounted": party.rounds_counted}
    return json.dumps({**(message or {}), **fields})


def reveal(round_: Round) -> str:
    review = round_.session.review(with_words=True)
    if len(round_.game.people) > 1:
        # These are one person's, and the command would list everybody.
        review["best"], review["parting"] = "", []
    # What ended the game matters more than what was missed.
    missed = (word for word, entry in review["words"].items() if not entry["isFound"])
    best_missed = None if review["note"] else next(missed, None)
    fields = {"round": round_.number, "bestMissed": best_missed, "view": review}
    return json.dumps({"type": "reveal", **fields})
