"""The flags that say what the words are, and how their files are read."""

import functools
import inspect
import io
import re
import warnings
from collections.abc import Callable
from typing import Any

import click

from boggle._cli.options import (
    Command,
    encoding,
    file_named,
    language,
    one_of,
    refuse_if_also_a_file,
    standard_input,
)
from boggle._core import Dictionary
from boggle._options import FORMATS
from boggle._text import words_in

READING_FLAGS = ["language", "encoding", "format", "column", "proper_nouns", "fold_accents"]
# All that says what the words are, but for their language.
WORD_FLAGS = ["dictionary", "common", "clean", "add", *READING_FLAGS[1:]]
LIST_FLAGS = ["add", "containing", "excluding"]


def list_format(command: Command) -> Command:
    flags = [
        encoding,
        click.option(
            "--column",
            type=_column,
            metavar="NAME|N|all",
            help="The column of a table that has the words.",
        ),
        click.option(
            "--format", metavar="NAME", help=f"The format of the word list: {one_of(FORMATS)}."
        ),
    ]
    for add_flag in flags:
        command = add_flag(command)
    return command


def dictionary(command: Command) -> Command:
    """Adds the word-list flags, and passes the command their `Dictionary`.

    A command that makes a board can take `clean` too.
    """

    @click.option(
        "--dictionary",
        is_eager=True,
        metavar="PATH",
        help="Use this word list, or folder of word lists.",
    )
    @language
    @click.option(
        "--common", is_flag=True, help="Use only the everyday words of the built-in list."
    )
    @click.option(
        "--clean",
        is_flag=True,
        help="Leave out offensive and crude words. A language model chose them, and may miss some.",
    )
    @word_list("--add", "More words to allow.")
    @list_format
    @click.option(
        "--proper-nouns/--no-proper-nouns",
        default=None,
        help="Keep the list's capitalised words, or leave them out with no warning.",
    )
    @click.option("--fold-accents", is_flag=True, help="Ignore accents in the list and in play.")
    @functools.wraps(command)
    def with_dictionary(dictionary: str | None, common: bool, clean: bool, **options: Any) -> Any:
        reading = {name: options.pop(name) for name in READING_FLAGS}
        # These flags describe --dictionary, or without one the other lists.
        for name in options.keys() & LIST_FLAGS:
            texts, how = options[name], {} if dictionary else reading
            least = options["rules"].min_length if name == "containing" else 0
            options[name] = [word for text in texts for word in _read_words(text, how, least)]
        words = _read_dictionary(dictionary, common, clean, reading)
        if added := options.pop("add"):
            words |= added
        if "clean" in inspect.signature(command).parameters:
            options["clean"] = clean
        return command(dictionary=words, **options)

    return with_dictionary


def _read_words(text: str, reading: dict[str, Any], least_letters: int) -> list[str]:
    """The words of one use of a flag: a few that are typed, a file, or a file's text."""
    if text.isalpha():
        refuse_if_also_a_file(text, "a word", "put a comma after the word")
    file = file_named(text)
    if file is None and not re.search(r"[\r\n:]|\d[.)]", text):
        return words_in(text)
    if file is None:
        file, reading = io.BytesIO(text.encode(errors="replace")), {}
    reading = {**reading, "proper_nouns": True}
    words = Dictionary.from_file(file, **reading)
    if count := words.skipped.get("not_letters"):
        warnings.warn(
            f"left out {count} of a list's entries, as they are not letters alone", stacklevel=1
        )
    if short := [word for word in words if len(word) < least_letters]:
        warnings.warn(f"left out {', '.join(short[:20])}, as too short to count", stacklevel=1)
    return [word for word in words if len(word) >= least_letters]


def word_list(flag: str, purpose: str) -> Callable[[Command], Command]:
    hint = "Give a file, or words separated by commas or spaces."
    return click.option(flag, multiple=True, metavar="WORDS|FILE", help=f"{purpose} {hint}")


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
    words = Dictionary.from_file(standard_input() if path == "-" else path, **reading)
    return words._cleaned() if clean else words
