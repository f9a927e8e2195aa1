"""The `boggle` command: its exit status, and what it does with errors."""

import io
import os
import sys
import warnings
from typing import NoReturn

import click

from boggle._cli.commands import boggle
from boggle._errors import BoggleError
from boggle._text import printable

NOT_FOUND, BAD_INPUT, INTERRUPTED = 1, 2, 130
# The core's advice is for Python. These flags do the same.
FLAGS = {
    "Dictionary.from_file(path, proper_nouns=True)": "--proper-nouns",
    "proper_nouns=False": "--no-proper-nouns",
    "encoding=": "--encoding",
    "Dictionary.english() | [...]": "--add",
}


def main() -> NoReturn:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    warnings.showwarning = lambda message, *_, **__: _complain(f"warning: {message}")
    try:
        status = _run()
        sys.stdout.flush()
    except BrokenPipeError:
        # Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 0
    except KeyboardInterrupt:
        status = INTERRUPTED
    except (click.ClickException, BoggleError, ValueError, OSError) as error:
        _complain(error.format_message() if isinstance(error, click.ClickException) else str(error))
        status = NOT_FOUND if type(error) is BoggleError else BAD_INPUT
    sys.exit(status)


def _run() -> int:
    # Not click's own `main`, whose errors take several lines.
    try:
        with boggle.make_context("boggle", sys.argv[1:] or ["--help"]) as context:
            is_found = boggle.invoke(context)
    except click.exceptions.Exit as done:
        return done.exit_code
    return NOT_FOUND if is_found is False else 0


def _complain(message: str) -> None:
    for python, flag in FLAGS.items():
        message = message.replace(python, flag)
    print(f"boggle: {printable(message)}", file=sys.stderr)
