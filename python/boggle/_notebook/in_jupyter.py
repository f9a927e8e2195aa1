"""Showing the widget in a Jupyter kernel, and letting go of it at the end."""

import html
import json
from typing import Any

from IPython.display import HTML, DisplayHandle
from ipywidgets import Widget

from boggle._core import Boggle
from boggle._notebook.widget import SCRIPT, STYLE, GameWidget
from boggle._runtime.announcing.cells import kernel_shell
from boggle._session.session import Session


def show(session: Session) -> None:
    game, output = session.game, DisplayHandle()

    def finish(widget: GameWidget) -> None:
        output.update(_static_review(widget.view))
        _release(widget.layout)
        _release(widget)

    if game.is_over:
        output.display(_static_review(session.review_for_browser()))
    else:
        widget = GameWidget(session)
        # Given the widget itself, ipywidgets 7 would display it in an output that has no handle.
        data, metadata = widget._repr_mimebundle_() or ({}, {})
        output.display(data, metadata=metadata, raw=True)
        widget.when_finished(finish)
    _hide_in_this_cell(game)


def _static_review(view: dict[str, Any]) -> HTML:
    """The review as a page of its own, which works with no kernel and is saved in the notebook.

    Where scripts do not run, the plain review inside it shows.
    """
    data = html.escape(json.dumps(view | {"review": None}))
    return HTML(
        f'<style>{STYLE}</style><boggle-review data-view="{data}">{view["review"]}</boggle-review>'
        f'<script type="module">{SCRIPT}</script>'
    )


def _release(widget: Widget) -> None:
    """Closes the kernel's end alone. A full close would blank the review in any other tab."""
    comm = widget.comm
    comm._closed = True
    kernel_shell().kernel.comm_manager.unregister_comm(comm)
    widget.close()


def _hide_in_this_cell(game: Boggle) -> None:
    """Keeps the cell from drawing the game that `play` returns under the widget."""
    shell = kernel_shell()
    formatter = shell.display_formatter.ipython_display_formatter

    def hide(shown: Boggle) -> None:
        if shown is not game:
            raise NotImplementedError

    def stop_hiding(_result: object) -> None:
        formatter.pop(Boggle, None)
        shell.events.unregister("post_run_cell", stop_hiding)

    formatter.for_type(Boggle, hide)
    shell.events.register("post_run_cell", stop_hiding)
