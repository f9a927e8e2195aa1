"""Flags and arguments that several commands share."""

import functools
import inspect
import os
import re
import sys
from collections.abc import Callable, Iterable
from typing import Any

import click

from boggle import Board, Dictionary

Command = Callable[..., Any]


def read_board(text: str) -> Board:
    if text == "-":
        return Board(sys.stdin.buffer.read().decode(errors="replace"))
    # A mistyped `board.txt` would otherwise be nine tiles.
    if os.path.isfile(text) or re.search(r"^/dev/|^[\w-]+\.\w{3}$|\.(txt|csv|tsv|json|gz)$", text):
        return Board.from_file(text)
    return Board(text)


def listed(texts: Iterable[str]) -> list[str]:
    """The words of a repeated flag, each of which may hold several."""
    return " ".join(texts).replace(",", " ").split()


def _numbers(example: str, between: str) -> Callable[[str], tuple[int, int]]:
    """Reads one number or two. One stands for both."""

    def read(text: str) -> tuple[int, int]:
        if not (match := re.fullmatch(rf"(\d+)(?:{between}(\d+))?", text.strip())):
            raise ValueError(f"{text!r} is not like {example}")
        return int(match[1]), int(match[2] or match[1])

    return read


def rules(default: str = "standard") -> Callable[[Command], Command]:
    presets = "casual, orthogonal, standard, big or super_big."
    return click.option("--rules", default=default, show_default=True, metavar="NAME", help=presets)


def dictionary(command: Command) -> Command:
    """Adds the word-list flags, and passes the command their `Dictionary`.

    A command that makes a board can take `clean` too.
    """

    @click.option("--dictionary", metavar="PATH", help="A word list or a folder of them.")
    @click.option("--common", is_flag=True, help="Only the everyday built-in words.")
    @click.option(
        "--clean",
        is_flag=True,
        help="No offensive or crude English words. The filter is model-labelled, and can miss.",
    )
    @click.option("--add", multiple=True, metavar="WORDS", help="More words to allow.")
    @click.option("--encoding", metavar="NAME", help="The word list's encoding.")
    @click.option(
        "--proper-nouns/--no-proper-nouns",
        default=None,
        help="Keep the list's capitalised words, or drop them quietly.",
    )
    @click.option("--fold-accents", is_flag=True, help="Ignore accents in the list and in play.")
    @functools.wraps(command)
    def with_dictionary(
        dictionary: str | None, common: bool, clean: bool, add: Iterable[str], **options: Any
    ) -> Any:
        reading = {name: options.pop(name) for name in ["encoding", "proper_nouns", "fold_accents"]}
        if dictionary is None:
            words = Dictionary.english(common=common, clean=clean)
        elif common:
            raise click.UsageError("--common is part of the built-in list; drop it or --dictionary")
        else:
            words = Dictionary.from_file(dictionary, **reading)
            if clean:
                words -= Dictionary.english() - Dictionary.english(clean=True)
        if "clean" in inspect.signature(command).parameters:
            options["clean"] = clean
        return command(dictionary=words | listed(add) if add else words, **options)

    return with_dictionary


size = click.option(
    "--size",
    type=_numbers("4 or 3x4", "[xX,]"),
    metavar="N|RxC",
    help="A side, or rows x columns.",
)
words = click.option(
    "--words",
    type=_numbers("300-310", r"(?:-|\.\.|,|:)"),
    metavar="LEAST-MOST",
    help="How many words it holds.",
)
dice = click.option("--dice", metavar="NAME", help="standard, classic, big, super_big or french.")
seed = click.option("--seed", type=int, help="Makes the result repeatable.")
threads = click.option("--threads", type=int, help="By default one a core.")
time_limit = click.option(
    "--time-limit",
    type=float,
    default=10,
    show_default=True,
    metavar="SECONDS",
    help="When to give up.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
