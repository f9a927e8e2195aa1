"""Play in a notebook. `widget.js` draws a view made here, and sends back what the player does."""

import threading
from pathlib import Path
from typing import Any

from boggle._core import Board, Boggle
from boggle._table import Note, Table
from boggle._text import counted

try:
    import anywidget
    import traitlets
    from IPython.core.getipython import get_ipython
    from IPython.display import display
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        'playing in a notebook needs an extra: run %pip install "mind-boggling[notebook]" '
        "and reload the page. Boggle.start() and word_guess() work without it",
        name=missing.name,
    ) from None


class GameWidget(anywidget.AnyWidget):
    _esm = Path(__file__).with_name("widget.js").read_text(encoding="utf-8")
    _css = Path(__file__).with_name("widget.css").read_text(encoding="utf-8")
    view: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, game: Boggle) -> None:
        self._table = Table(game)
        self._review_note = Note("Choose a word to see its path.")
        # The timer's thread refreshes too, and an older view must not follow a newer one.
        self._refreshing = threading.RLock()
        super().__init__(view=self._make_view())
        self.on_msg(self._act)
        game._watch(self._refresh)
        self._refresh()

    def _act(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        table, game = self._table, self._table.game
        match message:
            case {"action": "guess", "word": str(word)}:
                table.guess(word)
            case {"action": "hint"}:
                table.hint()
            case {"action": "pause"}:
                table.toggle_pause()
            case {"action": "finish"}:
                game.stop()
            case {"action": "player", "name": name} if name in game._people:
                table.player = name
            case {"action": "trace", "word": str(word)} if game.is_over:
                solution = game.solution()
                self._review_note = Note(
                    f"{word}: {counted(solution.points(word), 'point')}",
                    "hint",
                    solution.path(word) or (),
                )
        self._refresh()

    def _refresh(self) -> None:
        with self._refreshing:
            self.view = self._make_view()

    def _make_view(self) -> dict[str, Any]:
        table, game = self._table, self._table.game
        board, note, words, is_over = game._board_as_read, table.note, table.words(), game.is_over
        if is_over:
            note = self._review_note
        elif game.is_paused:
            blank = Board([["."] * len(row) for row in board.rows])
            board, note, words = blank, Note("Paused"), []
        return {
            "board": str(board.svg(path=note.path)),
            "note": note.text,
            "tone": note.tone,
            "words": words,
            "tallies": table.tallies(),
            "rules": game.rules.name,
            "people": game._people,
            "player": table.player,
            "hasBots": len(game.players) > len(game._people),
            "timeLeft": game.time_left,
            "isPaused": game.is_paused,
            "isOver": is_over,
            "review": game.result()._review_html() if is_over else "",
        }

    def __repr__(self) -> str:
        return repr(self._table.game)


def show(game: Boggle) -> None:
    """Displays the widget, and keeps this cell from drawing the returned game under it."""
    display(GameWidget(game))
    shell: Any = get_ipython()
    formatter = shell.display_formatter.ipython_display_formatter

    def hide(shown: Boggle) -> None:
        if shown is not game:
            raise NotImplementedError

    def stop_hiding(_result: object) -> None:
        formatter.pop(Boggle, None)
        shell.events.unregister("post_run_cell", stop_hiding)

    formatter.for_type(Boggle, hide)
    shell.events.register("post_run_cell", stop_hiding)
