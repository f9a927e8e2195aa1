"""The page's files and its socket, behind the guards on the key, the Host and the Origin."""

import asyncio
import contextlib
import json
import secrets
from collections.abc import Collection
from pathlib import Path
from typing import Any

import jinja2
from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from boggle._static import STATIC, catalogue_script
from boggle._text import say
from boggle._web import limits
from boggle._web.room import Room
from boggle._web.visitor import Refusal, Visitor

# Named here, as a Windows registry can call a script plain text.
MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
PAGE = "party/page.html"


def application(room: Room, key: str, hosts: Collection[str]) -> ASGIApp:
    """`hosts` are the values of the Host header by which this server is rightly reached."""
    paths = [*STATIC.glob("party/*"), *STATIC.glob("shared/*"), *STATIC.glob("theme/*")]
    files = {
        f"{path.parent.name}/{path.name}": path.read_text("utf-8")
        for path in paths
        if path.suffix in MEDIA_TYPES
    }
    files[PAGE] = jinja2.Template(files[PAGE], autoescape=True).render(say=say)
    files["shared/catalogue.js"] = catalogue_script("".join(files.values()))

    async def file(request: Request) -> Response:
        name = request.path_params.get("name", PAGE)
        if name not in files:
            return PlainTextResponse(say("refusal-wrong-link"), 404)
        headers = _safety_headers(request.headers["host"])
        return Response(files[name], headers=headers, media_type=MEDIA_TYPES[Path(name).suffix])

    async def socket(websocket: WebSocket) -> None:
        await websocket.accept()
        await _serve_socket(room, websocket)

    routes = Starlette(
        routes=[
            WebSocketRoute(f"/{key}/socket", socket),
            Route(f"/{key}/", file),
            Route(f"/{key}/{{name:path}}", file),
        ]
    )

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if _may_enter(scope, key, hosts):
            await routes(scope, receive, send)
        elif scope["type"] == "websocket":
            await WebSocket(scope, receive, send).close()
        else:
            await PlainTextResponse(say("refusal-wrong-link"), 403)(scope, receive, send)

    return guarded


def _may_enter(scope: Scope, key: str, hosts: Collection[str]) -> bool:
    headers = Headers(scope=scope)
    own_origin = f"http://{headers.get('host')}"
    # A browser names the origin of every socket, but not of every fetch.
    origin = headers.get("origin", None if scope["type"] == "websocket" else own_origin)
    given_key = scope["path"].lstrip("/").partition("/")[0]
    has_key = secrets.compare_digest(given_key.encode(errors="replace"), key.encode())
    return has_key and headers.get("host") in hosts and origin == own_origin


def _safety_headers(host: str) -> dict[str, str]:
    return {
        "Content-Security-Policy": "default-src 'none'; script-src 'self'; img-src data:; "
        f"style-src 'self' 'unsafe-inline'; connect-src ws://{host}; frame-ancestors 'none'; "
        "base-uri 'none'; form-action 'none'",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "no-store",
    }


async def _serve_socket(room: Room, websocket: WebSocket) -> None:
    """Reading and writing are tasks of their own, so a page that is slow holds up only itself."""
    visitor = Visitor(websocket.client.host if websocket.client else "")
    tasks = [
        asyncio.create_task(_read(room, visitor, websocket)),
        asyncio.create_task(_write(room, visitor, websocket)),
        asyncio.create_task(visitor.is_dismissed.wait()),
    ]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        room.leave(visitor)
        for task in tasks:
            task.cancel()
    for outcome in await asyncio.gather(*tasks, return_exceptions=True):
        if isinstance(outcome, Exception) and not isinstance(outcome, WebSocketDisconnect):
            raise outcome
    with contextlib.suppress(WebSocketDisconnect, RuntimeError, asyncio.TimeoutError):
        await asyncio.wait_for(websocket.close(*visitor.close_reason), 1)


async def _read(room: Room, visitor: Visitor, websocket: WebSocket) -> None:
    rate_limit = limits.RateLimit()
    try:
        room.greet(visitor, await asyncio.wait_for(_next(websocket), limits.SECONDS_TO_SPEAK))
        while True:
            message = await _next(websocket)
            if not rate_limit.spend():
                raise Refusal(say("refusal-too-fast"))
            room.hear(visitor, message)
            # Messages that are waiting would be read without a turn for anyone else.
            await asyncio.sleep(0)
    except Refusal as refusal:
        visitor.dismiss(str(refusal))
    except asyncio.TimeoutError:
        visitor.dismiss(say("refusal-who"))


async def _next(websocket: WebSocket) -> dict[str, Any]:
    received = await websocket.receive()
    if received["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    with contextlib.suppress(ValueError, RecursionError):
        if isinstance(message := json.loads(received.get("text") or ""), dict):
            return message
    raise Refusal(say("refusal-not-json"))


async def _write(room: Room, visitor: Visitor, websocket: WebSocket) -> None:
    # Starlette raises this for a message to a socket that has just closed.
    with contextlib.suppress(RuntimeError):
        while True:
            message = await visitor.next_message()
            room.save_answers()
            await websocket.send_text(message)
