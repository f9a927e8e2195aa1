"""The words of a game's board by their levels, as docs/record.md gives them."""

from boggle import Boggle


def familiar_words(game):
    return _words_up_to(25, game)


def everyday_words(game):
    return _words_up_to(50, game)


def _words_up_to(highest, game):
    # Only the record of a finished game has the levels.
    twin = Boggle.from_dict(game.to_dict())
    twin.cancel()
    return [word for word, level in twin.to_dict()["solution"].items() if level <= highest]
