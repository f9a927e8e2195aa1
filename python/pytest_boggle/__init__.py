"""A pytest plugin that cancels the games which a test started and left running.

Such a game would print GAME OVER into a later test. pytest loads this in every project, so it
stands outside `boggle` and never imports it. `-p no:boggle` switches it off.
"""

import sys
from collections.abc import Generator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from boggle._announcing import Announcer


def pytest_configure(config: pytest.Config) -> None:
    config.pluginmanager.register(LeftGames())


class LeftGames:
    def __init__(self) -> None:
        # The games that were there before this test, or that a wider fixture started during it.
        self._not_the_tests: set[Announcer] = set()
        self._of_fixtures: dict[object, set[Announcer]] = {}

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_setup(self) -> None:
        self._not_the_tests = _running_games()

    @pytest.hookimpl(hookwrapper=True)
    def pytest_fixture_setup(
        self, fixturedef: "pytest.FixtureDef[object]"
    ) -> Generator[None, object, None]:
        before = _running_games()
        yield
        if fixturedef.scope != "function":
            # It may have asked for a fixture of a still wider scope, which keeps its own games.
            started = _running_games() - before - self._not_the_tests
            self._of_fixtures[fixturedef] = started
            self._not_the_tests |= started

    def pytest_fixture_post_finalizer(self, fixturedef: "pytest.FixtureDef[object]") -> None:
        _cancel(self._of_fixtures.pop(fixturedef, set()))

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_teardown(self) -> Generator[None, object, None]:
        yield
        _cancel(_running_games() - self._not_the_tests)
        self._not_the_tests = set()


def _running_games() -> "set[Announcer]":
    announcing = sys.modules.get("boggle._announcing")
    return set() if announcing is None else announcing.running()


def _cancel(games: "set[Announcer]") -> None:
    for game in games:
        game.abandon()
