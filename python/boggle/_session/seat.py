"""One person's place at a screen: what they do, and the latest thing that they were told."""

from typing import Any

from boggle._runtime.errors import BoggleError
from boggle._runtime.text import name_among, printable
from boggle._session.session import Session

# The core's `View`, whose fields `src/view/screen.rs` describes, with the latest `note` added.
View = dict[str, Any]
Path = tuple[tuple[int, int], ...]


def _note(text: str = "", tone: str = "plain", path: Path = ()) -> dict[str, Any]:
    return {"text": text, "tone": tone, "path": [list(tile) for tile in path]}


class Seat:
    """By default it belongs to the first person, as soon as there is one."""

    def __init__(self, session: Session, player: str | None = None) -> None:
        self.session, self.game = session, session.game
        self._player = player
        self._note, self._events_seen = _note(), 0

    @property
    def player(self) -> str | None:
        return self._player or next(iter(self.game.people), None)

    @player.setter
    def player(self, name: str) -> None:
        self._player, self._note, self._events_seen = name, _note(), 0

    def view(self, *, with_board: bool = False) -> View:
        """Its `notes` are those that are new since the last call."""
        view = self.game._view(self.player, self._events_seen, with_board)
        self._events_seen = view["eventCount"]
        if view["notes"]:
            self._note = view["notes"][-1]
        return view | {"note": self._note}

    def enter(self, text: str, trail: str | None = None) -> View:
        """Judges what was typed or dragged. It is stored by the time that this returns.

        The view lists under `late` the new words that came after the end.
        """
        before, late = self.view()["eventCount"], []
        if self.player is not None:
            try:
                late = self.game._enter(text, self.player, trail)
            except BoggleError as error:
                self.tell(str(error), "bad")
                return self.view() | {"notes": [self._note], "late": []}
            finally:
                self.session.save()
        # A subscriber may have looked meanwhile, and seen the words one at a time.
        self._events_seen = before
        view = self.view()
        self._note = view["summary"] or self._note
        return view | {"note": self._note, "late": late}

    def hint(self, *, skip: bool = False) -> None:
        """A word that is spelled out already gives way to another."""
        events = len(self.game.events)
        hint = self.game.hint(player=self.player, skip=skip)
        if not skip and all(event.kind != "hint" for event in self.game.events[events:]):
            hint = self.game.hint(player=self.player, skip=True)
        self.tell(str(hint), "hint" if hint.length else "plain", hint.path)

    def tell(self, text: str, tone: str = "plain", path: Path = ()) -> None:
        """Shows a note that no event of the game gave."""
        self.view()
        self._note = _note(text, tone, path)

    def take_name(self, line: str) -> str:
        """`bob: ware` changes to bob, and gives `ware`. An unknown name is a `ValueError`."""
        people = self.game.people
        typed, colon, rest = line.rpartition(":")
        if not colon:
            return line
        if name := name_among(typed, people):
            self.player = name
            return rest.strip()
        if len(people) > 1:
            raise ValueError(printable(f"{typed} is not playing; use one of {', '.join(people)}"))
        return line

    def next_player(self) -> None:
        people = self.game.people
        # The player may have been removed since they were chosen.
        place = people.index(self.player) if self.player in people else -1
        if people:
            self.player = people[(place + 1) % len(people)]

    def toggle_pause(self) -> None:
        if self.game.is_paused:
            self.game.resume()
        else:
            self.game.pause()
