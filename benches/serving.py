"""`boggle serve` under a crowd, on loopback, with its store in a temporary folder."""

import asyncio
import json
import random
import secrets
import statistics
import subprocess
import sys
import time
from typing import Any
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin

import boggle
from keeping import temporary_home
from measure import table

PLAYERS = 100
GUESSES_A_SECOND = 2
SECONDS = 60
BOARD = "aefn/wrpo/iyms/vexk"


async def until(socket: ClientConnection, kind: str, **fields: object) -> dict[str, Any]:
    while True:
        text = await socket.recv(decode=True)
        # One process plays every phone, so it parses only what it waits for.
        if f'"type": "{kind}"' not in text[:40]:
            continue
        message: dict[str, Any] = json.loads(text)
        if fields.items() <= message.items():
            return message


async def enter(link: str, name: str | None) -> ClientConnection:
    parts = urlsplit(link)
    address, origin = f"ws://{parts.netloc}{parts.path}socket", Origin(f"http://{parts.netloc}")
    socket = await connect(address, origin=origin, max_size=None, max_queue=None, proxy=None)
    await socket.send(json.dumps({"token": secrets.token_hex(16), "hostKey": parts.fragment}))
    if name is not None:
        await socket.send(json.dumps({"action": "join", "name": name}))
    await until(socket, "state", name=name)
    return socket


async def play(socket: ClientConnection, words: list[str], offset: float) -> list[float]:
    """The seconds from when each guess was due to its verdict."""
    await until(socket, "state", phase="playing")
    start = time.perf_counter() + offset
    due = [start + index / GUESSES_A_SECOND for index in range(len(words))]

    async def send() -> None:
        for index, word in enumerate(words):
            await asyncio.sleep(due[index] - time.perf_counter())
            guess = {"action": "guess", "round": 1, "ticket": str(index), "word": word}
            await socket.send(json.dumps(guess))

    sending, waits = asyncio.create_task(send()), []
    for index, moment in enumerate(due):
        await until(socket, "verdict", ticket=str(index))
        waits.append(time.perf_counter() - moment)
    await sending
    return waits


async def crowd(host_link: str, link: str) -> tuple[list[float], float]:
    """All the waits for verdicts, and the seconds until everyone has the reveal."""
    chance, words = random.Random(1), boggle.solve(BOARD, rules="casual").words
    host = await enter(host_link, None)
    sockets = [await enter(link, f"player {number}") for number in range(PLAYERS)]
    await host.send(json.dumps({"action": "start"}))
    games = (
        play(socket, chance.sample(words, SECONDS * GUESSES_A_SECOND), chance.random())
        for socket in sockets
    )
    waits = [wait for game in await asyncio.gather(*games) for wait in game]
    ended = time.perf_counter()
    await host.send(json.dumps({"action": "end"}))
    await asyncio.gather(*(until(socket, "reveal") for socket in sockets))
    return waits, time.perf_counter() - ended


def party() -> None:
    command = [sys.executable, "-m", "boggle", "serve", BOARD, "--port=0", "--no-browser", "--json"]
    with temporary_home(), subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout is not None
            host_link, (link,) = json.loads(server.stdout.readline()).values()
            waits, reveal = asyncio.run(asyncio.wait_for(crowd(host_link, link), 2 * SECONDS))
        finally:
            server.terminate()
        kept = len(boggle.history()[0].guesses)
    percentiles = statistics.quantiles(waits, n=100)
    milliseconds = [f"{wait * 1e3:.1f}" for wait in [percentiles[49], percentiles[98], max(waits)]]
    table(
        ["Guesses", "Stored", "Median ms", "99th percentile ms", "Slowest ms", "The reveal, s"],
        [[f"{len(waits):,}", f"{kept:,}", *milliseconds, f"{reveal:.1f}"]],
    )
