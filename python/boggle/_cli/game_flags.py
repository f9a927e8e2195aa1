"""The flags that set up a game, which `play`, `serve` and `page` share."""

import datetime
import functools
from typing import Any

import click

from boggle._cli import options, word_flags
from boggle._core import Board, Boggle, Bot
from boggle._options import LEVELS, TABLE, conflicting
from boggle._text import words_in

# The flags that stand for an option, where its own name is not the only one.
OTHER_FLAGS = {"rules": ["rules", "scoring", "min_length"], "practice": []}
# Dailies and puzzles have these already, so asking for them changes nothing.
HARMLESS = [("rules", "standard"), ("clean", True)]


def _table_flags(command: options.Command) -> options.Command:
    for name, row in reversed(TABLE.items()):
        if row["help"] is not None:
            command = options.from_table(name)(command)
    return command


def game_flags(command: options.Command) -> options.Command:
    """Adds the flags, and passes the command their `Options`."""

    @click.argument("board", required=False, type=options.read_board)
    @click.option("--daily", is_flag=True, help="Play today's board, or today's puzzle.")
    @click.option(
        "--date",
        type=options.date,
        metavar="YYYY-MM-DD",
        help="Play the daily board or puzzle of another date.",
    )
    @options.rules(Boggle.start)
    @click.option("--untimed", is_flag=True, help="Play with no clock.")
    @_table_flags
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
        help=f"Add a bot: {options.one_of(LEVELS)}. Repeat it for more bots.",
    )
    @word_flags.dictionary
    @functools.wraps(command, assigned=["__name__", "__doc__"])
    def with_options(
        board: Board | None, daily: bool, date: datetime.date | None, untimed: bool, **flags: Any
    ) -> Any:
        names = map(str.strip, ",".join(flags.pop("names") or ["you"]).split(","))
        players = [*names, *map(Bot, words_in(" ".join(flags.pop("bots"))))]
        is_clean = click.get_current_context().params["clean"]
        # `--practice` only asks for words to practise, and is left to its command.
        chosen = {
            name: flags.pop(name) for name in flags.keys() & {*TABLE, "dictionary"} - {"practice"}
        }
        chosen |= {"board": board, "players": players, "clean": is_clean}
        if untimed:
            chosen["duration"] = None
        if chosen["puzzle"]:
            why = "a puzzle has its own board and rules"
            refuse_beside(["board", *_conflicts("puzzle")], why, "--puzzle")
        if daily or date:
            refused = ["board", *_conflicts("daily"), *word_flags.WORD_FLAGS]
            why = "the daily game is the same for everyone"
            refuse_beside(refused, why, "--date" if date else "--daily")
            chosen |= {"rules": "standard", "date": date or datetime.date.today()}
        elif board is not None:
            why = "--size, --dice and --seed are for shaken dice"
            refuse_beside(_conflicts("board"), why, "BOARD")
        return command(chosen, **flags)

    return with_options


def list_flags() -> list[str]:
    """The flags that were typed to choose the words, for the line that replays the game."""
    return options.given_flags(word_flags.WORD_FLAGS)


def _conflicts(source: str) -> list[str]:
    return [flag for name in conflicting(source) for flag in OTHER_FLAGS.get(name, [name])]


def refuse_beside(names: list[str], why: str, other: str) -> None:
    """Refuses the first of these options that was typed beside `other`."""
    typed = click.get_current_context().params
    names = [name for name in names if (name, typed.get(name)) not in HARMLESS]
    if flags := options.given_flags(names):
        raise click.UsageError(f"{why}; drop {flags[0].replace('board', 'BOARD')} or {other}")
