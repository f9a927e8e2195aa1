"""How the people did in a finished game, as screens and the history count it."""

from dataclasses import dataclass
from typing import Literal

from boggle._core import Boggle, _game_over_message, _headline, _review_html, _review_text

NO_WIN = "ended early with no winner"


@dataclass(frozen=True)
class Haul:
    """The people's words, the best of their scores, and their share of the everyday words."""

    words: tuple[str, ...]
    score: int
    share: float

    @staticmethod
    def of(game: Boggle) -> "Haul":
        result, people = game.result(), game.people
        found, scores = result.words, result.scores
        words = dict.fromkeys(word for name in people for word in found[name])
        score = max((scores[name] for name in people), default=0)
        share = _without_bots(game).result().everyday_share_found if words else 0.0
        return Haul(tuple(words), score, share)


def against_bots(game: Boggle) -> Literal["won", "tied", "lost", "early"] | None:
    """None unless people played bots. A game that ended before its time is no win and no tie."""
    people = set(game.people)
    if not people or len(people) == len(game.players):
        return None
    winners = set(game.result().winners)
    if people.isdisjoint(winners):
        return "lost"
    # In an untimed game the bots have all their words, whenever it ends.
    if game.time_left is not None and game.events[-1].reason != "time":
        return "early"
    return "won" if winners <= people else "tied"


def headline(game: Boggle) -> str:
    """`7 of 120 points`, or `ann wins`"""
    return NO_WIN if against_bots(game) == "early" else _headline(game.result())


def review(game: Boggle) -> str:
    return _review_text(game.result(), headline(game))


def review_html(game: Boggle) -> str | None:
    """None if the board is too large to draw."""
    return _review_html(game.result(), headline(game))


def game_over(game: Boggle) -> str:
    return _game_over_message(game, headline(game))


def _without_bots(game: Boggle) -> Boggle:
    if game.players == game.people:
        return game
    record, bots = game.to_dict(), set(game.players) - set(game.people)
    record["players"] = [each for each in record["players"] if each["name"] not in bots]
    record["events"] = [each for each in record["events"] if each.get("player") not in bots]
    return Boggle.from_dict(record)
