"""The game and its timer."""

import time

from boggle import Boggle
from measure import table


def announcing() -> None:
    def lateness(games: int, callback_seconds: float) -> float:
        due, called = time.monotonic() + 1, []

        def callback(_game: Boggle) -> None:
            called.append(time.monotonic())
            if callback_seconds:
                time.sleep(callback_seconds)

        started = [
            Boggle.start(duration=due - time.monotonic(), on_game_over=callback)
            for _ in range(games)
        ]
        for game in started:
            game.wait()
        return max(called) - due

    table(
        ["Games due together", "Callback ms", "The last is late by, ms"],
        (
            [f"{games:,}", f"{seconds * 1e3:.0f}", f"{lateness(games, seconds) * 1e3:.0f}"]
            for games, seconds in [(100, 0.04), (10_000, 0)]
        ),
    )
