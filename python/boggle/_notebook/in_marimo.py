"""Showing the widget in marimo, which releases it when its cell is run again."""

import weakref

import marimo

from boggle._core import Boggle
from boggle._notebook.widget import GameWidget
from boggle._session.session import Session

# By the id of the game, which its widget keeps alive.
_widgets: weakref.WeakValueDictionary[int, GameWidget] = weakref.WeakValueDictionary()


def show(session: Session) -> None:
    widget = _widgets[id(session.game)] = GameWidget(session)
    marimo.output.append(widget)
    # A cell's last value replaces its other output, and that may be the game that `play` returns.
    Boggle._display_ = _widget_or_picture  # type: ignore[attr-defined]


def _widget_or_picture(game: Boggle) -> object:
    widget = _widgets.get(id(game))
    if widget is not None:
        return widget
    picture = game._repr_html_()
    return marimo.plain_text(repr(game)) if picture is None else marimo.Html(picture)
