"""Putting the server together, and running it until Ctrl-C."""

import asyncio
import functools
import socket
from collections.abc import Callable
from dataclasses import dataclass

import segno
import uvicorn
from starlette.types import ASGIApp

from boggle._web import limits, network
from boggle._web.app import application
from boggle._web.lobby import Lobby
from boggle._web.party import Party
from boggle._web.room import Room

# A page that answers no ping for this long has gone.
PING_SECONDS = 20.0


@dataclass(frozen=True)
class Links:
    host: str
    # For the same machine, or with `addresses` for the network. The likeliest comes first.
    players: list[str]


def links(party: Party, port: int, addresses: list[str]) -> Links:
    def link(address: str) -> str:
        return f"http://{address}:{port}/{party.stored.key}/"

    # A browser never sends what follows #, and the page takes it out of the address bar.
    host = f"{link(limits.OWN_ADDRESS)}#{party.stored.host_key}"
    return Links(host, list(map(link, addresses or [limits.OWN_ADDRESS])))


def qr_code(link: str) -> segno.QRCode:
    return segno.make_qr(link, error="l")


class PartyServer(uvicorn.Server):
    """Opens the room when the event loop runs, and closes it before uvicorn stops."""

    def __init__(
        self, open_room: Callable[[], Room], key: str, hosts: set[str], on_ready: Callable[[], None]
    ) -> None:
        def make_application() -> ASGIApp:
            self._room = open_room()
            return application(self._room, key, hosts)

        super().__init__(_config(make_application))
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        await asyncio.to_thread(self._on_ready)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Afterwards uvicorn raises the signal again, and only Ctrl-C lets more Python run.
        # SIGTERM, and Ctrl-Break on Windows, end the process there.
        self._room.close()
        await super().shutdown(sockets)


def run(
    listener: socket.socket,
    addresses: list[str],
    party: Party,
    lobby: Lobby,
    host_name: str | None,
    on_ready: Callable[[], None],
) -> None:
    port, invitation = listener.getsockname()[1], None
    if addresses:
        link = links(party, port, addresses).players[0]
        invitation = {"link": link, "code": qr_code(link).svg_data_uri(light="#fff", border=3)}
    names = [limits.OWN_ADDRESS, "localhost", *addresses]
    hosts = {f"{name}:{port}" for name in names} | set(names if port == 80 else [])
    open_room = functools.partial(Room, party, lobby, invitation, host_name)
    PartyServer(open_room, party.stored.key, hosts, on_ready).run([listener])


def _config(make_application: Callable[[], ASGIApp]) -> uvicorn.Config:
    return uvicorn.Config(
        make_application,
        factory=True,
        # Windows's usual loop stops listening for good if a phone drops while it is being
        # accepted, and prints a traceback for each connection that is reset.
        loop="asyncio:SelectorEventLoop",
        http=network.ConnectionLimiter,
        ws="websockets-sansio",
        ws_max_size=limits.MESSAGE_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PING_SECONDS,
        # A header must not be able to pass a device off as the host's machine.
        proxy_headers=False,
        server_header=False,
        lifespan="off",
        log_level="error",
        timeout_graceful_shutdown=1,
    )
