"""The widget. It carries the messages of a `Round` between the kernel and `widget.js`."""

import threading
import uuid
import weakref
from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from boggle._runtime.announcing.failure import report_under_last_cell
from boggle._runtime.static import joined
from boggle._session.round import Message, Refusal, Round
from boggle._session.session import Session

# anywidget takes a single module.
SCRIPT = joined("shared/*.js", "widget/*.js")
STYLE = joined("shared/*.css")

# By the id of the game. A game that is shown again takes up the words that were kept for it.
_rounds: weakref.WeakValueDictionary[int, Round] = weakref.WeakValueDictionary()


class GameWidget(anywidget.AnyWidget):
    _esm = SCRIPT
    _css = STYLE
    view: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, session: Session) -> None:
        self._game = session.game
        self._round = _rounds.setdefault(id(self._game), Round(session, uuid.uuid4().hex))
        self._is_answering = False
        self._on_finish: Callable[[GameWidget], None] | None = None
        # The timer's thread refreshes too, and an older view must not follow a newer one.
        self._refreshing = threading.RLock()
        super().__init__(view=self._make_view())
        self.on_msg(self._act)
        self._game.subscribe(lambda _event: self._refresh())

    def when_finished(self, function: "Callable[[GameWidget], None]") -> None:
        self._on_finish = function
        self._refresh()

    def _act(self, _widget: object, request: Message, _buffers: object) -> None:
        # The answer must go before the view, as the last view closes the widget.
        self._is_answering = True
        try:
            self.send(self._answer(request))
        finally:
            self._is_answering = False
            self._refresh()

    def _answer(self, request: Message) -> Message:
        if request["action"] == "ping":
            return {"type": "pong"}
        game = self._game
        controls = {"pause": game.pause, "resume": game.resume, "end": game.stop}
        try:
            return self._round.answer(request.get("seat"), request, controls)
        except Refusal as refusal:
            return refusal.answer(request)
        except Exception as error:
            # No cell is waiting to raise what `on_game_over` raised.
            report_under_last_cell(error, game)
            return {"type": "done", "ticket": request.get("ticket")}

    def _refresh(self) -> None:
        with self._refreshing:
            if self._is_answering:
                return
            if not self.view["isOver"]:
                self.view = self._make_view()
            if self.view["isOver"] and self._on_finish is not None:
                on_finish, self._on_finish = self._on_finish, None
                on_finish(self)

    def _make_view(self) -> dict[str, Any]:
        round_ = self._round
        if self._game.is_over:
            review = round_.session.review_for_browser()
            return review | {"id": round_.number, "answered": round_.answered_tickets}
        return {
            "id": round_.number,
            "isOver": False,
            "state": round_.state(None, sees_board=True) | {"isHost": True},
            "seats": [round_.seat(name) for name in self._game.people],
            "players": round_.players() | {"hasHints": True},
        }

    def __repr__(self) -> str:
        return repr(self._game)
