"""Where a command that makes an HTML file writes it."""

import sys
import warnings
from collections.abc import Callable
from pathlib import Path

import click

from boggle._cli import options


def flag(stem: str) -> Callable[[options.Command], options.Command]:
    return click.option(
        "--output",
        "-o",
        type=click.Path(dir_okay=False, path_type=Path),
        metavar="FILE",
        help=f"The HTML file to write. By default it is {stem}.html, "
        "or standard output if that is a pipe.",
    )


def chosen(output: Path | None, stem: str) -> Path | None:
    """None stands for standard output. A default name never writes over a file."""
    if output is not None:
        if output.suffix.lower() == ".pdf":
            raise click.UsageError(
                "the output is HTML, so name it .html; a browser prints it to PDF"
            )
        return None if str(output) == "-" else output
    if not sys.stdout.isatty():
        return None
    path, number = Path(f"{stem}.html"), 1
    while path.exists():
        number += 1
        path = Path(f"{stem}-{number}.html")
    return path


def write(page: str, output: Path | None) -> None:
    if output is None:
        options.write_exactly()
        print(page)
    else:
        output.write_text(page, encoding="utf-8")
        if not output.suffix and output.is_file():
            warnings.warn(f"a browser may not open {output} unless it ends in .html", stacklevel=1)
