"""A finished game as the data that `review.js` draws, in a notebook or a page."""

import html
from typing import Any

from boggle import _standing
from boggle._sitting import Sitting
from boggle._text import counted
from boggle._view import View, meaning

# The review of a very large board would otherwise swell the notebook.
MOST_MEANINGS = 2000


def final_view(sitting: Sitting) -> dict[str, Any]:
    """All that the review needs, so that it asks nothing more of Python."""
    game = sitting.game
    result, solution = game.result(), game.solution()
    pictured = _standing.review_html(game)
    found = [word for words in result.words.values() for word in words]
    words = list(dict.fromkeys([*found, *result.best_missed])) if pictured else []
    # Meanings are quickest to look up in alphabetical order.
    meanings = {word: meaning(word, result) for word in sorted(words[:MOST_MEANINGS])}
    return {
        "isOver": True,
        "note": _last_strike(sitting),
        "best": sitting.new_best(),
        "review": pictured or f"<pre>{html.escape(_standing.review(game))}</pre>",
        "parting": [["Share", sitting.share_line()], ["Replay", sitting.replay]],
        "words": {
            word: {
                "points": counted(solution.points(word), "point"),
                "path": solution.path(word),
                "meaning": meanings.get(word, ""),
            }
            for word in words
        },
    }


def _last_strike(sitting: Sitting) -> str:
    """The review comes at once, so the player would not see the guess that ended the game."""
    game = sitting.game
    return f"{game.guesses[-1]}. {View(sitting).ending()}" if game.strikes_left == 0 else ""
