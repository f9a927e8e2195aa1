"""Who may do what. It runs on the loop."""

import asyncio
import re
import secrets
from typing import Any

from boggle._web.audience import Audience
from boggle._web.limits import Refusal
from boggle._web.party import HOST, Party
from boggle._web.picks import Menu
from boggle._web.round import Round
from boggle._web.visitor import STAY_AWAY, Visitor

TOKEN = re.compile(r"[\w-]{22,64}", re.ASCII)
REMOVED = "The host removed you from this game."


class Room:
    def __init__(
        self, party: Party, menu: Menu, invitation: dict[str, str] | None, host_name: str | None
    ) -> None:
        self._party, self._menu, self._host_name = party, menu, host_name
        self._audience = Audience(party, menu, invitation)
        self._scheduler = self._audience.scheduler
        self._dealing: asyncio.Task[None] | None = None

    def greet(self, visitor: Visitor, hello: dict[str, Any]) -> None:
        """A `Refusal` here closes the socket."""
        stored, token = self._party.stored, hello.get("token")
        if not isinstance(token, str) or not TOKEN.fullmatch(token):
            raise Refusal("The page did not say who it is.")
        host_key = str(hello.get("hostKey")).encode(errors="replace")
        visitor.token = token
        visitor.is_host = secrets.compare_digest(host_key, stored.host_key.encode())
        if token in stored.removed and not visitor.is_host:
            visitor.dismiss(REMOVED, STAY_AWAY)
            return
        self._audience.add(visitor)
        if visitor.is_host and self._host_name is not None:
            name, self._host_name = self._host_name, None
            self.hear(visitor, {"action": "join", "name": name})
        if visitor.is_host or self._audience.name_of(visitor):
            self._scheduler.go_on_if_cut_off()

    def leave(self, visitor: Visitor) -> None:
        self._audience.remove(visitor)

    def close(self) -> None:
        self._scheduler.close()

    def hear(self, visitor: Visitor, message: dict[str, Any]) -> None:
        if visitor.is_dismissed.is_set():
            return
        try:
            match message:
                case {"action": "guess", "ticket": str(ticket), "word": str(word)}:
                    visitor.answer(self._guess(visitor, ticket, word, message) | {"ticket": ticket})
                case {"action": "join", "name": str(name)}:
                    self._join(visitor, name)
                case {"action": "hint"}:
                    round_, name = self._playing(visitor)
                    visitor.answer(round_.hint(name))
                case {"action": "ping"}:
                    visitor.answer({"type": "pong"})
                case _ if visitor.is_host:
                    self._obey(visitor, message)
                case _:
                    raise Refusal("Only the host can do that.")
        except Refusal as refusal:
            visitor.refuse(refusal, message.get("ticket"))

    def _join(self, visitor: Visitor, name: str) -> None:
        if visitor.token not in self._party.stored.names:
            # The words of someone who was removed in this round stay theirs.
            running = self._scheduler.running
            in_round = running.game.players if running else ()
            self._party.seat(visitor.token, name, visitor.address, in_round)
        for page in self._audience.pages_of(visitor.token):
            self._audience.welcome(page)

    def _playing(self, visitor: Visitor) -> tuple[Round, str]:
        round_, name = self._scheduler.round, self._audience.name_of(visitor)
        if round_ is None or round_.phase != "playing":
            raise Refusal("The clock is not running.")
        if name is None or name not in round_.game.people:
            raise Refusal("You are not in this round.")
        return round_, name

    def _guess(
        self, visitor: Visitor, ticket: str, word: str, message: dict[str, Any]
    ) -> dict[str, Any]:
        round_ = self._scheduler.round
        if round_ is None or message.get("round") != round_.number:
            raise Refusal(f"{word} came after its round, and did not count.")
        if round_.phase == "over":
            if round_.has_judged(self._audience.name_of(visitor) or HOST, ticket, word):
                return {"type": "verdict"}
            raise Refusal(f"{word} came after the end, and did not count.")
        if round_.phase != "playing":
            # A guess would end the pause. The page sends it again when the clock runs.
            return {"type": "held"}
        round_, name = self._playing(visitor)
        trail = message.get("trail")
        return round_.guess(name, ticket, word, trail if isinstance(trail, str) else None)

    def _obey(self, host: Visitor, message: dict[str, Any]) -> None:
        scheduler, running = self._scheduler, self._scheduler.running
        match message:
            case {"action": "pick", "picks": picks}:
                self._party.stored.picks = self._menu.checked(picks)
            case {"action": "start"} if running is None:
                # A second tap on the button finds the first at work.
                if self._dealing is None or self._dealing.done():
                    is_daily = message.get("daily") is True
                    self._dealing = asyncio.create_task(self._deal(host, is_daily=is_daily))
            case {"action": "pause"} if running and running.phase == "playing":
                scheduler.pause(running)
            case {"action": "resume"} if running and running.phase == "paused":
                scheduler.count_down(running)
            case {"action": "end"} if running:
                running.game.stop()
            case {"action": "remove", "name": str(name)}:
                self._remove(host, name)
            case {"action": "clear"}:
                self._party.clear_totals()
            case _:
                raise Refusal("That cannot be done now.")
        self._party.save()
        self._audience.tell_all()

    async def _deal(self, host: Visitor, *, is_daily: bool) -> None:
        try:
            await self._scheduler.deal(
                self._audience.seated_and_here() or (HOST,), is_daily=is_daily
            )
        except Refusal as refusal:
            host.refuse(refusal)

    def _remove(self, host: Visitor, name: str) -> None:
        is_own_seat = self._party.stored.names.get(host.token) == name
        token = self._party.unseat(name, may_return=is_own_seat)
        for page in self._audience.pages_of(token):
            if not page.is_host:
                page.dismiss(REMOVED, STAY_AWAY)
                self._audience.remove(page)
