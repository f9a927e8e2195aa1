"""The bridge from the timer's thread to an event loop."""

import asyncio
import contextlib
import contextvars
from collections.abc import Awaitable, Callable
from concurrent.futures import Future

Calls = set[Future[None]]

# The calls that the running one is among. One that awaits its own game must not wait for itself.
_own_calls: contextvars.ContextVar[Calls | None] = contextvars.ContextVar("calls", default=None)


class Queue:
    """Runs one function's calls on a loop, each after the one before has ended."""

    def __init__(
        self,
        loop: asyncio.AbstractEventLoop,
        on_error: Callable[[BaseException], None],
        pending: Calls,
    ) -> None:
        self._loop, self._on_error, self._pending = loop, on_error, pending
        self._turn = asyncio.Lock()

    def add(self, call: Awaitable[object]) -> None:
        """The call is among the pending ones until it ends."""
        future = asyncio.run_coroutine_threadsafe(self._run(call), self._loop)
        self._pending.add(future)
        future.add_done_callback(self._pending.discard)

    async def _run(self, call: Awaitable[object]) -> None:
        _own_calls.set(self._pending)
        async with self._turn:
            try:
                await call
            except (asyncio.CancelledError, GeneratorExit, KeyboardInterrupt):
                raise
            except BaseException as error:  # `pytest.fail` raises no ordinary exception.
                self._on_error(error)


def alarm() -> tuple[asyncio.Future[None], Callable[[], None]]:
    """A future of the running loop, and a function that settles it from any thread."""
    woken: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    def settle() -> None:
        if not woken.done():
            woken.set_result(None)

    def wake() -> None:
        # The loop may have closed.
        with contextlib.suppress(RuntimeError):
            woken.get_loop().call_soon_threadsafe(settle)

    return woken, wake


async def all_of(pending: Calls) -> None:
    calls = [asyncio.wrap_future(future) for future in pending.copy()]
    if calls and _own_calls.get() is not pending:
        await asyncio.wait(calls)
