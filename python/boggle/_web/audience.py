"""The pages that are open, and keeping each up to date."""

import asyncio
import json

from boggle._web import limits, messages
from boggle._web.limits import Refusal
from boggle._web.party import HOST, Party
from boggle._web.picks import LEVELS, Menu
from boggle._web.scheduler import RoundScheduler
from boggle._web.visitor import STAY_AWAY, Visitor

# The players' counts are sent no more often than this.
PULSE_SECONDS = 0.25


class Audience:
    def __init__(self, party: Party, menu: Menu, invitation: dict[str, str] | None) -> None:
        self._party, self._menu, self._invitation = party, menu, invitation
        self._pages: list[Visitor] = []
        self._pulse: asyncio.TimerHandle | None = None
        self.scheduler = RoundScheduler(
            party, menu, on_phase=self.tell_all, on_event=self._pulse_soon
        )

    def add(self, visitor: Visitor) -> None:
        seated = self._party.stored.names
        onlookers = sum(page.token not in seated for page in self._pages)
        if onlookers >= limits.ONLOOKERS and not (visitor.is_host or visitor.token in seated):
            raise Refusal("Too many people are looking on.")
        self._pages.append(visitor)
        for oldest in self.pages_of(visitor.token)[: -limits.PAGES_A_PLAYER]:
            oldest.dismiss("This game is open in another tab.", STAY_AWAY)
            self.remove(oldest)
        self.welcome(visitor)

    def remove(self, visitor: Visitor) -> None:
        if visitor in self._pages:
            self._pages.remove(visitor)
            self._pulse_soon()

    def pages_of(self, token: str) -> list[Visitor]:
        return [page for page in self._pages if page.token == token]

    def name_of(self, visitor: Visitor) -> str | None:
        running = self.scheduler.running
        is_playing_alone = visitor.is_host and running is not None and HOST in running.game.people
        return HOST if is_playing_alone else self._party.stored.names.get(visitor.token)

    def seated_and_here(self) -> tuple[str, ...]:
        here = {page.token for page in self._pages}
        return tuple(name for token, name in self._party.stored.names.items() if token in here)

    def welcome(self, visitor: Visitor) -> None:
        self._bring_into_the_round()
        self._tell(visitor, self._players())
        self._pulse_soon()

    def tell_all(self) -> None:
        self._bring_into_the_round()
        players = self._players()
        for page in self._pages:
            self._tell(page, players)

    def _bring_into_the_round(self) -> None:
        running = self.scheduler.running
        if running is not None:
            # The host who began alone is in it already, whatever name they take.
            names = [self.name_of(page) for page in self._pages]
            running.admit([name for name in names if name is not None])

    def _tell(self, page: Visitor, players: str) -> None:
        scheduler, name = self.scheduler, self.name_of(page)
        state = {
            "type": "state",
            "phase": "lobby",
            "name": name,
            "isHost": page.is_host,
            "invitation": self._invitation if page.is_host else None,
            "picks": self._party.stored.picks,
            "options": self._menu.options,
            "levels": LEVELS,
        }
        if scheduler.round is not None:
            # An onlooker could otherwise study the board, and then join.
            state |= scheduler.round.seen_by(name, sees_board=page.is_host or name is not None)
        if scheduler.reveal is not None and page.reveal_seen is not scheduler.reveal:
            page.reveal_seen = scheduler.reveal
            page.show("reveal", scheduler.reveal)
        page.show("players", players)
        page.show("state", json.dumps(state))

    def _players(self) -> str:
        return messages.players(
            self._party, self.scheduler.round, set(map(self.name_of, self._pages))
        )

    def _pulse_soon(self) -> None:
        def pulse() -> None:
            self._pulse, players = None, self._players()
            for page in self._pages:
                page.show("players", players)

        if self._pulse is None:
            self._pulse = asyncio.get_running_loop().call_later(PULSE_SECONDS, pulse)
