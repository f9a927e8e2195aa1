"""The flags that set up a game, which `play` and `serve` share."""

import dataclasses
import datetime
import functools
import inspect
from typing import Any

import click

from boggle._cli import options, word_flags
from boggle._core import Board, Boggle, Bot
from boggle._runtime.presets import default_of
from boggle._session.setup import Setup

START_OPTIONS = inspect.signature(Boggle.start).parameters.keys()
# A daily game is the same for everyone, so none of these can change it.
NOT_DAILY = [
    "rules",
    "scoring",
    "min_length",
    "size",
    "dice",
    "seed",
    *(flag for flag in word_flags.WORD_FLAGS if flag != "clean"),
]


def game_flags(command: options.Command) -> options.Command:
    """Adds the flags, and passes the command their `Setup`."""

    @click.argument("board", required=False, type=options.read_board)
    @click.option("--daily", is_flag=True, help="Today's board, under standard rules.")
    @click.option(
        "--date",
        type=click.DateTime(["%Y-%m-%d"]),
        metavar="YYYY-MM-DD",
        help="The daily board of another date.",
    )
    @options.rules(Boggle.start)
    @click.option(
        "--duration",
        type=float,
        default=default_of(Boggle.start, "duration"),
        show_default=True,
        metavar="SECONDS",
        help="The length of the game.",
    )
    @click.option("--untimed", is_flag=True, help="Play with no clock.")
    @click.option("--bonus", type=float, metavar="SECONDS", help="Time gained for each point.")
    @click.option("--strikes", type=int, metavar="N", help="End after this many wrong words.")
    @click.option(
        "--player", "names", multiple=True, metavar="NAME", help="A person. Can be repeated."
    )
    @click.option(
        "--bot",
        "bots",
        multiple=True,
        metavar="LEVEL",
        help=f"{options.one_of('level')} Can be repeated.",
    )
    @options.shared
    @options.size
    @options.dice
    @options.seed
    @word_flags.dictionary
    @functools.wraps(command, assigned=["__name__", "__doc__"])
    def with_setup(
        board: Board | None,
        daily: bool,
        date: datetime.datetime | None,
        untimed: bool,
        **flags: Any,
    ) -> Any:
        typed = click.get_current_context().params
        names = map(str.strip, ",".join(flags.pop("names") or ["you"]).split(","))
        players = [*names, *map(Bot, options.listed(flags.pop("bots")))]
        # A flag that has the name of an option of `Boggle.start` is that option.
        chosen = {name: flags.pop(name) for name in flags.keys() & START_OPTIONS}
        chosen |= {"players": players, "clean": typed["clean"]}
        if untimed:
            chosen["duration"] = None
        if daily or date:
            _refuse_changes_to_the_daily(board, typed["rules"])
            board = Board.daily(date, language=typed["language"], clean=typed["clean"])
            chosen["rules"] = "standard"
        if board is not None and any(map(options.is_given, ["size", "dice", "seed"])):
            raise click.UsageError(
                "--size, --dice and --seed are for shaken dice; drop them or BOARD"
            )
        list_flags = tuple(options.given_flags(word_flags.WORD_FLAGS))
        setup = Setup.of(board, list_flags, **chosen)
        return command(dataclasses.replace(setup, is_todays=daily and not date), **flags)

    return with_setup


def _refuse_changes_to_the_daily(board: Board | None, rules: str) -> None:
    changes = [name for name in NOT_DAILY if name != "rules" or rules != "standard"]
    typed = ["BOARD"] if board is not None else options.given_flags(changes)
    if typed:
        flag = "--date" if options.is_given("date") else "--daily"
        raise click.UsageError(
            f"the daily game is the same for everyone; drop {typed[0]} or {flag}"
        )
