"""The flags that set up a game, which `play` and `serve` share."""

import dataclasses
import functools
from typing import Any

import click

from boggle._cli import options, word_flags
from boggle._core import Board, Boggle, solve
from boggle._runtime.presets import default_of, unclean_words
from boggle._session.setup import Setup

# A daily game is the same for everyone, so none of these can change it.
NOT_DAILY = ["rules", "size", "dice", "seed", *word_flags.WORD_FLAGS]


def game_flags(command: options.Command) -> options.Command:
    """Adds the flags, and passes the command their `Setup`."""

    @click.argument("board", required=False, type=options.read_board)
    @click.option("--daily", is_flag=True, help="Today's board, under standard rules.")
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
    @options.size
    @options.dice
    @options.seed
    @word_flags.dictionary
    @functools.wraps(command, assigned=["__name__", "__doc__"])
    def with_setup(daily: bool, untimed: bool, **flags: Any) -> Any:
        context = click.get_current_context()
        flags |= {
            "clean": context.params["clean"],
            "language": context.params["language"],
            "duration": None if untimed else flags["duration"],
            "names": tuple(map(str.strip, ",".join(flags["names"] or ["you"]).split(","))),
            "bots": tuple(options.listed(flags["bots"])),
            "list_flags": tuple(options.given_flags(word_flags.WORD_FLAGS)),
        }
        setup = Setup(**{field.name: flags.pop(field.name) for field in dataclasses.fields(Setup)})
        if daily:
            setup = _daily(setup)
        _refuse_conflicts(setup)
        return command(setup, **flags)

    return with_setup


def _daily(setup: Setup) -> Setup:
    changes = [name for name in NOT_DAILY if name != "rules" or setup.rules != "standard"]
    typed = ["BOARD"] if setup.board is not None else options.given_flags(changes)
    if typed:
        raise click.UsageError(
            f"the daily game is the same for everyone; drop {typed[0]} or --daily"
        )
    return dataclasses.replace(setup, board=Board.daily(language=setup.language), rules="standard")


def _refuse_conflicts(setup: Setup) -> None:
    if setup.board is None:
        return
    if (setup.size, setup.dice, setup.seed) != (None, None, None):
        raise click.UsageError("--size, --dice and --seed are for shaken dice; drop them or BOARD")
    if setup.clean and solve(setup.board, rules=setup.rules, dictionary=unclean_words()):
        raise click.UsageError("BOARD spells a rude word; drop it or --clean")
