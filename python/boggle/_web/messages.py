"""The messages that are the same for every page: the players, and the reveal."""

import json
from collections.abc import Collection
from typing import Any

from boggle._session import standing
from boggle._session.review import final_view
from boggle._web.party import Party
from boggle._web.round import Round


def players(party: Party, round_: Round | None, present: Collection[str | None]) -> str:
    """The same for everyone. Until the end it has counts, and no points."""
    game = round_.game if round_ else None
    in_round, people = (game.players, game.people) if game else ((), ())
    seated = list(party.stored.names.values())
    rows = [
        {
            "name": name,
            "count": game.correct_guesses(player=name) if game and name in in_round else None,
            "total": party.totals[name],
            "hasSeat": name in seated,
            "isBot": name in in_round and name not in people,
            "isHere": name in present,
        }
        for name in dict.fromkeys([*seated, *in_round])
    ]
    news = {
        "players": rows,
        "roundsCounted": party.rounds_counted,
        "timeLeft": game.time_left if game else None,
    }
    return json.dumps({"type": "players", **news})


def reveal(round_: Round) -> str:
    game, result = round_.game, round_.game.result()
    view: dict[str, Any] = final_view(round_.session)
    if len(game.people) > 1:
        # These are one person's, and the command would list everybody.
        view |= {"best": "", "parting": []}
    # What ended the game matters more than what was missed.
    missed = () if view["note"] else result.best_missed
    news = {
        "round": round_.number,
        "headline": standing.headline(game),
        "scores": list(result.scores.items()),
        "bestMissed": next((word for word in missed if word in view["words"]), None),
        "view": view,
    }
    return json.dumps({"type": "reveal", **news})
