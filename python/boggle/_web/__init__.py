"""Play in browsers. `docs/together.md` states the limits and the guards.

The server uses only what a `Session` and the public interface give it.
"""

import importlib.util

EXTRA = ["ifaddr", "segno", "starlette", "uvicorn", "websockets"]


def has_extra() -> bool:
    return all(map(importlib.util.find_spec, EXTRA))
