"""Who may do what. It runs on the loop."""

import asyncio
import contextlib
import re
import secrets
from typing import Any

from boggle._session.round import Round
from boggle._text import say
from boggle._web.audience import Audience
from boggle._web.lobby import Lobby
from boggle._web.party import HOST, Party
from boggle._web.visitor import REMOVED, Refusal, Visitor

TOKEN = re.compile(r"[\w-]{22,64}", re.ASCII)


class Room:
    def __init__(
        self, party: Party, lobby: Lobby, invitation: dict[str, str] | None, host_name: str | None
    ) -> None:
        self._party, self._lobby, self._host_name = party, lobby, host_name
        self._audience = Audience(party, lobby, invitation)
        self._scheduler = self._audience.scheduler
        self._dealing: asyncio.Task[None] | None = None

    def greet(self, visitor: Visitor, hello: dict[str, Any]) -> None:
        """A `Refusal` here closes the socket."""
        stored, token = self._party.stored, hello.get("token")
        if not isinstance(token, str) or not TOKEN.fullmatch(token):
            raise Refusal(say("refusal-who"))
        host_key = str(hello.get("hostKey")).encode(errors="replace")
        visitor.token = token
        visitor.is_host = secrets.compare_digest(host_key, stored.host_key.encode())
        if token in stored.removed and not visitor.is_host:
            visitor.dismiss(say("refusal-removed"), REMOVED)
            return
        self._audience.add(visitor)
        if visitor.is_host and self._host_name is not None:
            name, self._host_name = self._host_name, None
            self.hear(visitor, {"action": "join", "name": name})
        if visitor.is_host or self._audience.name_of(visitor):
            self._scheduler.go_on_if_cut_off()

    def leave(self, visitor: Visitor) -> None:
        self._audience.remove(visitor)

    def save_answers(self) -> None:
        """Call this before each send, so that no page sees a word that is not on the disk."""
        if self._scheduler.round is not None:
            self._scheduler.round.session.save_answers()

    def close(self) -> None:
        self._scheduler.close()

    def hear(self, visitor: Visitor, message: dict[str, Any]) -> None:
        if visitor.is_dismissed.is_set():
            return
        try:
            match message:
                case {"action": "ping"}:
                    visitor.answer({"type": "pong"})
                case {"action": "join", "name": str(name)}:
                    self._join(visitor, name)
                case {"action": "guess", "ticket": str(), "word": str()}:
                    self._play(visitor, message)
                case {"action": "hint" | "skip"}:
                    self._play(visitor, message)
                case _ if not visitor.is_host:
                    raise Refusal(say("refusal-host-only"))
                case {"action": "pause" | "resume" | "end"}:
                    visitor.answer(self._scheduler.control(self._round_of(message), message))
                case _:
                    self._run_host_command(visitor, message)
        except Refusal as refusal:
            visitor.answer(refusal.answer(message.get("ticket")))

    def _join(self, visitor: Visitor, name: str) -> None:
        party = self._party
        if visitor.token not in party.stored.names:
            running = self._scheduler.running
            in_round = running.game.players if running else ()
            party.seat(visitor.token, name, visitor.address, in_round)
            if visitor.is_host:
                party.stored.host_name = party.stored.names[visitor.token]
                party.save()
        for page in self._audience.pages_of(visitor.token):
            self._audience.welcome(page)

    def _round_of(self, request: dict[str, Any]) -> Round:
        """The round that a request was made for. One that names none is for the latest."""
        rounds = self._scheduler.rounds
        number = request.get("round", len(rounds))
        round_ = next((each for each in reversed(rounds) if each.number == number), None)
        if round_ is None:
            raise Refusal(say("refusal-not-now"))
        return round_

    def _play(self, visitor: Visitor, request: dict[str, Any]) -> None:
        round_ = self._round_of(request)
        name = self._audience.name_of(visitor, round_)
        if request.get("seat", name) != name:
            raise Refusal(say("refusal-other-name"))
        answer = round_.answer(name, request)
        for page in self._audience.pages_of(visitor.token):
            page.answer(answer)

    def _run_host_command(self, host: Visitor, message: dict[str, Any]) -> None:
        stored = self._party.stored
        match message:
            case {"action": "pick", "picks": dict(picks)} if picks:
                stored.picks = self._lobby.checked(stored.picks | picks)
                host.answer({"type": "done", "ticket": message.get("ticket")})
            case {"action": "start"} if self._scheduler.running is None:
                # A second tap on the button finds the first at work.
                if self._dealing is None or self._dealing.done():
                    is_daily = message.get("daily") is True
                    self._dealing = asyncio.create_task(self._deal(host, is_daily=is_daily))
            case {"action": "remove", "name": str(name)}:
                self._remove(name)
            case {"action": "restore", "name": str(name)}:
                self._bring_back(name)
            case {"action": "clear"}:
                self._party.clear_totals()
            case _:
                raise Refusal(say("refusal-not-now"))
        self._party.save()
        self._audience.tell_all()

    async def _deal(self, host: Visitor, *, is_daily: bool) -> None:
        try:
            await self._scheduler.deal(
                self._audience.seated_and_here() or (HOST,), is_daily=is_daily
            )
        except Refusal as refusal:
            host.answer(refusal.answer())

    def _remove(self, name: str) -> None:
        token, running = self._party.remove(name), self._scheduler.running
        for page in self._audience.pages_of(token):
            if not page.is_host:
                page.dismiss(say("refusal-removed"), REMOVED)
                self._audience.remove(page)
        if running is not None:
            # They may not be in this round, or it may just have ended.
            with contextlib.suppress(ValueError):
                running.game.remove_player(name)

    def _bring_back(self, name: str) -> None:
        self._party.bring_back(name)
        if running := self._scheduler.running:
            running.admit([name])
