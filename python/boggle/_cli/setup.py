"""The flags that set up a game, which `play`, `serve` and `page` share."""

import dataclasses
import datetime
import functools
import inspect
from typing import Any

import click

from boggle._cli import options, word_flags
from boggle._core import Board, Boggle, Bot
from boggle._runtime.presets import default_of
from boggle._runtime.text import words_in
from boggle._session.setup import Setup

START_OPTIONS = inspect.signature(Boggle.start).parameters.keys()
# A daily game is the same for everyone, so none of these can change it.
NOT_DAILY = [
    *["board", "rules", "scoring", "min_length", "size", "dice", "seed"],
    *(flag for flag in word_flags.WORD_FLAGS if flag != "clean"),
]
NOT_IN_A_PUZZLE = [
    *["board", "rules", "scoring", "min_length", "dice"],
    *["duration", "bonus", "strikes", "shared", "goal"],
]


def game_flags(command: options.Command) -> options.Command:
    """Adds the flags, and passes the command their `Setup`."""

    @click.argument("board", required=False, type=options.read_board)
    @click.option("--daily", is_flag=True, help="Play today's board, or today's puzzle.")
    @click.option(
        "--date",
        type=options.date,
        metavar="YYYY-MM-DD",
        help="Play the daily board or puzzle of another date.",
    )
    @click.option("--puzzle", is_flag=True, help="Find every familiar word, with no clock.")
    @options.rules(Boggle.start)
    @click.option(
        "--duration",
        type=options.seconds,
        default=default_of(Boggle.start, "duration"),
        show_default=True,
        metavar="SECONDS",
        help="The length of the game.",
    )
    @click.option("--untimed", is_flag=True, help="Play with no clock.")
    @click.option(
        "--bonus",
        type=options.seconds,
        metavar="SECONDS",
        help="Add this much time for each point.",
    )
    @click.option("--strikes", type=int, metavar="N", help="End after this many wrong words.")
    @click.option(
        "--player",
        "names",
        multiple=True,
        metavar="NAME",
        help="The name of a player. Repeat it for more players.",
    )
    @click.option(
        "--bot",
        "bots",
        multiple=True,
        metavar="LEVEL",
        help=f"Add a bot: {options.one_of('level')} Repeat it for more bots.",
    )
    @options.shared
    @click.option(
        "--goal", metavar="NAME", help=f"End once these words are found: {options.one_of('goal')}"
    )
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
        puzzle: bool,
        **flags: Any,
    ) -> Any:
        typed = click.get_current_context().params
        names = map(str.strip, ",".join(flags.pop("names") or ["you"]).split(","))
        players = [*names, *map(Bot, words_in(" ".join(flags.pop("bots"))))]
        # A flag that has the name of an option of `Boggle.start` is that option.
        chosen = {name: flags.pop(name) for name in flags.keys() & START_OPTIONS}
        chosen |= {"players": players, "clean": typed["clean"]}
        if untimed:
            chosen["duration"] = None
        if puzzle:
            refuse_beside(NOT_IN_A_PUZZLE, "a puzzle has its own board and rules", "--puzzle")
            chosen["puzzle"] = True
        if daily or date:
            refuse_beside(
                NOT_DAILY,
                "the daily game is the same for everyone",
                "--date" if date else "--daily",
            )
            chosen["rules"] = "standard"
        elif board is not None:
            refuse_beside(
                ["size", "dice", "seed"], "--size, --dice and --seed are for shaken dice", "BOARD"
            )
        list_flags = tuple(options.given_flags(word_flags.WORD_FLAGS))
        setup = Setup.of(board, list_flags, **chosen)
        if daily or date:
            setup = setup.on(date or datetime.date.today())
        return command(dataclasses.replace(setup, is_todays=daily and not date), **flags)

    return with_setup


def refuse_beside(names: list[str], why: str, other: str) -> None:
    """Refuses the first of these options that was typed beside `other`."""
    typed = click.get_current_context().params
    # Dailies and puzzles have the standard rules, so asking for those changes nothing.
    names = [name for name in names if (name, typed[name]) != ("rules", "standard")]
    if flags := options.given_flags(names):
        raise click.UsageError(f"{why}; drop {flags[0].replace('board', 'BOARD')} or {other}")
