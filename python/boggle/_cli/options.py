"""Flags and arguments that several commands share."""

import functools
import inspect
import io
import os
import re
import sys
import warnings
from collections.abc import Callable, Iterable
from typing import Any, BinaryIO

import click
from click.core import ParameterSource

from boggle import Board, BoardError, Dice, Dictionary, Solver
from boggle._presets import NAMES, default_of, unclean_words
from boggle._text import in_a_row

Command = Callable[..., Any]


READING_FLAGS = ["language", "encoding", "format", "column", "proper_nouns", "fold_accents"]
# All that says what the words are, but for their language.
WORD_FLAGS = ["dictionary", "common", "clean", "add", *READING_FLAGS[1:]]
LIST_FLAGS = ["add", "containing", "excluding"]
# A mistyped `board.txt` would otherwise be nine tiles.
FILE_NAME = re.compile(r"^/dev/|^[\w-]+\.\w{3}$|\.(txt|csv|tsv|json|gz|xlsx?|ods)$")


def write_exactly() -> None:
    """Makes a pipe or a file UTF-8 under any locale, so that what we write can be read back."""
    stream = sys.stdout
    if isinstance(stream, io.TextIOWrapper) and stream.encoding != "utf-8" and not stream.isatty():
        stream.reconfigure(encoding="utf-8", errors=stream.errors)


def _standard_input() -> BinaryIO:
    click.get_current_context().meta["has_read_input"] = True
    return sys.stdin.buffer


def has_read_input() -> bool:
    return "has_read_input" in click.get_current_context().meta


def file_named(text: str) -> str | BinaryIO | None:
    if text == "-":
        return _standard_input()
    return text if os.path.isfile(text) or FILE_NAME.search(text) else None


def read_board(text: str) -> Board:
    file = file_named(text)
    return Board(text) if file is None else Board.from_file(file)


def _read_dice(text: str) -> Dice:
    try:
        return Dice(text)
    except BoardError:
        if (file := file_named(text)) is None:
            raise
    return Dice.from_file(file)


def _read_words(text: str, reading: dict[str, Any]) -> list[str]:
    """The words of one use of a flag: a few that are typed, a file, or a file's text."""
    # A word stays a word, whatever files there are. `./words` is the file.
    file = None if text.isalpha() else file_named(text)
    if file is None and not re.search(r"[\r\n:]|\d[.)]", text):
        return listed([text])
    if file is None:
        file, reading = io.BytesIO(text.encode(errors="replace")), {}
    reading = {**reading, "proper_nouns": True}
    words = Dictionary.from_file(file, **reading)
    if count := words.skipped.get("not_letters"):
        warnings.warn(
            f"left out {count} of a list's entries, as they are not letters alone", stacklevel=1
        )
    return list(words)


def word_list(flag: str, purpose: str) -> Callable[[Command], Command]:
    hint = "Give words parted by commas or spaces, or a file."
    return click.option(flag, multiple=True, metavar="WORDS|FILE", help=f"{purpose} {hint}")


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


def one_of(keyword: str, *more: str) -> str:
    return in_a_row([*NAMES[keyword], *more], "or") + "."


def rules(like: Callable[..., object] = Solver) -> Callable[[Command], Command]:
    default = default_of(like, "rules")
    return click.option(
        "--rules", default=default, show_default=True, metavar="NAME", help=one_of("rules")
    )


def time_limit(like: Callable[..., object]) -> Callable[[Command], Command]:
    return click.option(
        "--time-limit",
        type=float,
        default=default_of(like, "time_limit"),
        show_default=True,
        metavar="SECONDS",
        help="When to give up.",
    )


def _column(text: str) -> str | int:
    return int(text) if text.isdecimal() else text


def _read_dictionary(
    path: str | None, common: bool, clean: bool, reading: dict[str, Any]
) -> Dictionary:
    if path is None:
        words = Dictionary.builtin(reading["language"] or "en", common=common, clean=clean)
        if reading["fold_accents"]:
            listing = io.BytesIO("\n".join(words).encode())
            return Dictionary.from_file(listing, fold_accents=True, language=reading["language"])
        return words
    if common:
        raise click.UsageError("--common is part of the built-in list; drop it or --dictionary")
    if clean and reading["language"]:
        Dictionary.builtin(reading["language"], clean=True)  # Refuses all but English.
    words = Dictionary.from_file(_standard_input() if path == "-" else path, **reading)
    return words - unclean_words() if clean else words


def is_given(name: str) -> bool:
    return click.get_current_context().get_parameter_source(name) != ParameterSource.DEFAULT


def given_flags(names: Iterable[str]) -> list[str]:
    """Those of these options that were typed, as they could be typed again."""
    context, typed = click.get_current_context(), []
    for option in context.command.params:
        if option.name in names and is_given(option.name):
            value = context.params[option.name]
            if isinstance(value, bool):
                typed += option.opts if value else option.secondary_opts
            else:
                values = value if isinstance(value, tuple) else [value]
                typed += [text for each in values for text in (option.opts[0], str(each))]
    return typed


def list_format(command: Command) -> Command:
    flags = [
        click.option("--encoding", metavar="NAME", help="The word list's encoding."),
        click.option(
            "--column", type=_column, metavar="NAME|N|all", help="Where a table has its words."
        ),
        click.option("--format", metavar="NAME", help=f"The list's: {one_of('format')}"),
    ]
    for add_flag in flags:
        command = add_flag(command)
    return command


def dictionary(command: Command) -> Command:
    """Adds the word-list flags, and passes the command their `Dictionary`.

    A command that makes a board can take `clean` too.
    """

    @click.option("--dictionary", metavar="PATH", help="A word list or a folder of them.")
    @language
    @click.option("--common", is_flag=True, help="Only the everyday built-in words.")
    @click.option(
        "--clean",
        is_flag=True,
        help="No offensive or crude English words. The filter is model-labelled, and can miss.",
    )
    @word_list("--add", "More words to allow.")
    @list_format
    @click.option(
        "--proper-nouns/--no-proper-nouns",
        default=None,
        help="Keep the list's capitalised words, or drop them quietly.",
    )
    @click.option("--fold-accents", is_flag=True, help="Ignore accents in the list and in play.")
    @functools.wraps(command)
    def with_dictionary(dictionary: str | None, common: bool, clean: bool, **options: Any) -> Any:
        reading = {name: options.pop(name) for name in READING_FLAGS}
        # These flags describe --dictionary, or without one the other lists.
        for name in options.keys() & LIST_FLAGS:
            texts, how = options[name], {} if dictionary else reading
            options[name] = [word for text in texts for word in _read_words(text, how)]
        words = _read_dictionary(dictionary, common, clean, reading)
        if added := options.pop("add"):
            words |= added
        if "clean" in inspect.signature(command).parameters:
            options["clean"] = clean
        return command(dictionary=words, **options)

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
dice = click.option(
    "--dice",
    type=_read_dice,
    metavar="NAME|PATH",
    help=one_of("dice", "a file with a die a line"),
)
language = click.option(
    "--language", metavar="NAME", help="A code or a name; see `boggle languages`."
)
seed = click.option("--seed", type=int, help="Makes the result repeatable.")
threads = click.option("--threads", type=int, help="By default one a core.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
no_save = click.option("--no-save", is_flag=True, help="Keep nothing in the history.")
