"""A finished game as the data that `review.js` draws, in a notebook or a page."""

import html
from typing import Any

from boggle._runtime.text import counted
from boggle._session import standing
from boggle._session.session import Session
from boggle._session.view import View, meaning

# The review of a very large board would otherwise swell the notebook.
MOST_MEANINGS = 2000


def final_view(session: Session) -> dict[str, Any]:
    """All that the review needs, so that it asks nothing more of Python."""
    game = session.game
    result, solution = game.result(), game.solution()
    pictured = standing.review_html(game)
    found = [word for words in result.words.values() for word in words]
    words = list(dict.fromkeys([*found, *result.best_missed])) if pictured else []
    # Meanings are quickest to look up in alphabetical order.
    meanings = {word: meaning(word, result) for word in sorted(words[:MOST_MEANINGS])}
    return {
        "isOver": True,
        "note": _last_strike(session),
        "best": session.new_best(),
        "review": pictured or f"<pre>{html.escape(standing.review(game))}</pre>",
        "parting": [["Share", session.share_line()], ["Replay", session.replay]],
        "words": {
            word: {
                "points": counted(solution.points(word), "point"),
                "path": solution.path(word),
                "meaning": meanings.get(word, ""),
            }
            for word in words
        },
    }


def _last_strike(session: Session) -> str:
    """The review comes at once, so the player would not see the guess that ended the game."""
    game = session.game
    return f"{game.guesses[-1]}. {View(session).ending()}" if game.strikes_left == 0 else ""
