"""What a screen would be told of a game."""

from boggle._session.round import Round
from boggle._session.session import Session


def state_of(game, name):
    return Round(Session.begin(game, save=False), is_remote=False).state(name)
