"""The course of the rounds: dealing, the countdown, pauses and the end. It runs on the loop."""

import asyncio
import dataclasses
import time
from collections.abc import Callable

from boggle import Boggle, BoggleError, Event
from boggle._sitting import Sitting
from boggle._web import news
from boggle._web.evening import Evening
from boggle._web.limits import Refusal
from boggle._web.picks import Menu
from boggle._web.round import Round

COUNTDOWN_SECONDS = 3.0


class Course:
    """Calls `on_phase` when every page needs a new state, and `on_event` for any lesser change."""

    def __init__(
        self,
        evening: Evening,
        menu: Menu,
        on_phase: Callable[[], None],
        on_event: Callable[[], None],
    ) -> None:
        self._evening, self._menu = evening, menu
        self._on_phase, self._on_event = on_phase, on_event
        self._loop = asyncio.get_running_loop()
        self._countdown: asyncio.TimerHandle | None = None
        self._is_first_round = True
        self.round: Round | None = None
        # The message that shows the round, once it is over and counted.
        self.reveal: str | None = None
        self._go_on_from_the_store()

    @property
    def running(self) -> Round | None:
        return self.round if self.reveal is None else None

    async def deal(self, names: tuple[str, ...], *, is_daily: bool) -> None:
        try:
            # Loading a language can take a second, in which the pages must still be answered.
            sitting = await asyncio.to_thread(self._begin, names, is_daily)
        except (BoggleError, ValueError) as error:
            raise Refusal(f"The round cannot start: {error}.") from None
        self._is_first_round = False
        self.count_down(self._follow(sitting))

    def pause(self, round_: Round) -> None:
        self._evening.stored.is_paused_by_host = True
        round_.game.pause()

    def count_down(self, round_: Round) -> None:
        def start_the_clock() -> None:
            round_.starts_at = None
            round_.game.resume()
            self._on_phase()

        self._evening.stored.is_paused_by_host = False
        self._evening.save()
        round_.starts_at = time.monotonic() + COUNTDOWN_SECONDS
        self._countdown = self._loop.call_later(COUNTDOWN_SECONDS, start_the_clock)
        self._on_phase()

    def go_on_if_cut_off(self) -> None:
        """A round from the store waits until someone is back."""
        is_meant = self._evening.stored.is_paused_by_host
        if self.round and self.round.phase == "paused" and not is_meant:
            self.count_down(self.round)

    def close(self) -> None:
        """Stores the clock as it stands, for the next server to go on from."""
        if self.round is not None:
            self.round.game.pause()
        self._evening.save()

    def _begin(self, names: tuple[str, ...], is_daily: bool) -> Sitting:
        stored, place = self._evening.stored, self._evening.place
        setup = self._menu.setup(stored.picks, is_first=self._is_first_round, is_daily=is_daily)
        if len(names) > 1:
            setup = dataclasses.replace(setup, bonus=None, strikes=None)
        game = dataclasses.replace(setup, names=names).start(on_game_over=_say_nothing)
        game.pause()
        game.solution()
        evening = place.id if place else None
        return Sitting.begin(game, save=bool(place), list_flags=setup.list_flags, evening=evening)

    def _go_on_from_the_store(self) -> None:
        place = self._evening.place
        if place is None:
            return
        finished = place.rounds()
        for game, _ in finished:
            self._evening.count(game)
        if sitting := Sitting.resume(place.id, on_game_over=_say_nothing):
            self._follow(sitting)
        elif finished:
            self.round = Round(Sitting(*finished[-1]), self._evening.rounds_finished)
            self.reveal = news.reveal(self.round)

    def _follow(self, sitting: Sitting) -> Round:
        round_ = Round(sitting, self._evening.rounds_finished + 1)

        def pass_on(event: Event) -> None:
            # Bots' finds and the end of time come on the timer's thread.
            if not self._loop.is_closed():
                self._loop.call_soon_threadsafe(notice, event)

        def notice(event: Event) -> None:
            if event.kind == "end":
                self._finish(round_)
            else:
                self._on_event()

        self.round, self.reveal = round_, None
        round_.game.subscribe(pass_on)
        return round_

    def _finish(self, round_: Round) -> None:
        if self._countdown is not None:
            self._countdown.cancel()
        round_.starts_at = None
        self._evening.count(round_.game)
        self._evening.save()
        self.reveal = news.reveal(round_)
        self._on_phase()


def _say_nothing(_game: Boggle) -> None:
    """The pages show the end, so the terminal need not."""
