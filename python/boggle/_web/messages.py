"""The messages that are the same for every page: the players, and the reveal."""

import json
from collections.abc import Collection

from boggle._web.party import Party
from boggle._web.round import Round


def players(party: Party, round_: Round | None, present: Collection[str | None]) -> str:
    """The same for everyone. Until the end it has counts, and no points."""
    game = round_.game if round_ else None
    counts = dict(round_.session.view(None)["counts"]) if round_ else {}
    seated = list(party.stored.names.values())
    rows = [
        {
            "name": name,
            "count": counts.get(name),
            "total": party.totals[name],
            "hasSeat": name in seated,
            "isHere": name in present,
        }
        for name in dict.fromkeys([*seated, *counts])
    ]
    fields = {
        "players": rows,
        "roundsCounted": party.rounds_counted,
        "hasHints": round_ is not None and round_.has_hints,
        "timeLeft": game.time_left if game else None,
    }
    return json.dumps({"type": "players", **fields})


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
