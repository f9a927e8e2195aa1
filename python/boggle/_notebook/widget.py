"""The widget. `widget.js` draws a view made here, and sends back what the player does."""

import re
import threading
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from boggle._session.seat import Seat
from boggle._session.session import Session

STATIC = Path(__file__).parent.parent / "_static"


def _joined(*patterns: str) -> str:
    """anywidget takes one module, so ours are joined and their imports of each other dropped."""
    paths = [path for pattern in patterns for path in sorted(STATIC.glob(pattern))]
    source = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    return re.sub(r"^import .*\n", "", source, flags=re.MULTILINE)


SCRIPT = _joined("shared/*.js", "widget/*.js")
STYLE = _joined("shared/*.css")


class GameWidget(anywidget.AnyWidget):
    _esm = SCRIPT
    _css = STYLE
    view: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, session: Session) -> None:
        self._session, self._game = session, session.game
        self._seats: dict[str, Seat] = {}
        self._id = uuid.uuid4().hex
        self._on_finish: Callable[[GameWidget], None] | None = None
        # The timer's thread refreshes too, and an older view must not follow a newer one.
        self._refreshing = threading.RLock()
        super().__init__(view=self._make_view())
        self.on_msg(self._act)
        self._game.subscribe(lambda _event: self._refresh())

    def when_finished(self, function: "Callable[[GameWidget], None]") -> None:
        self._on_finish = function
        self._refresh()

    def _act(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        # The answer goes first, as the action may end the game and so close the widget.
        self.send({"answers": message.get("id")})
        game, seat = self._game, self._seats.get(message.get("player", ""))
        match message:
            case {"action": "guess", "word": str(word), "trail": str() | None as trail} if seat:
                seat.enter(word, trail)
            case {"action": "hint"} if seat:
                seat.hint()
            case {"action": "skip"} if seat:
                seat.hint(skip=True)
            case {"action": "pause"}:
                game.pause()
            case {"action": "resume"}:
                game.resume()
            case {"action": "finish"}:
                game.stop()
        self._refresh()

    def _refresh(self) -> None:
        with self._refreshing:
            if not self.view["isOver"]:
                self.view = self._make_view()
            if self.view["isOver"] and self._on_finish is not None:
                on_finish, self._on_finish = self._on_finish, None
                on_finish(self)

    def _make_view(self) -> dict[str, Any]:
        session, game = self._session, self._game
        if game.is_over:
            return session.review_for_browser() | {"id": self._id}
        self._seats = {name: self._seats.get(name) or Seat(session, name) for name in game.people}
        view = session.view(next(iter(game.people), None), with_board=True)
        return {
            **{key: view[key] for key in ["isPaused", "timeLeft", "board", "tallies"]},
            "id": self._id,
            "isOver": False,
            "terms": f"{view['terms']}. {view['howToPlay']}",
            "seats": [_seat(seat) for seat in self._seats.values()],
        }

    def __repr__(self) -> str:
        return repr(self._game)


def _seat(seat: Seat) -> dict[str, Any]:
    view = seat.view()
    note = {"text": view["status"], "path": []} if view["isPaused"] else view["note"]
    return {"name": seat.player, "note": note, "words": view["words"]}
