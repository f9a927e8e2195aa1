"""Where a command that makes an HTML file writes it."""

import os
import re
import sys
import warnings
from collections.abc import Callable
from pathlib import Path

import click

from boggle._cli import options

HTML_START = re.compile(rb"\s*<(!doctype html|html)", re.IGNORECASE)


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
        if str(output) == "-":
            return None
        _refuse_to_destroy(output)
        return output
    if not sys.stdout.isatty():
        return None
    path, number = Path(f"{stem}.html"), 1
    while path.exists():
        number += 1
        path = Path(f"{stem}-{number}.html")
    return path


def _refuse_to_destroy(output: Path) -> None:
    if not output.is_file() or output.stat().st_size == 0:
        return
    # Any other argument that names this file is an input, whichever flag it belongs to.
    values = [os.path.expanduser(re.sub("^--[a-z-]+=|^-o(?=.)", "", each)) for each in sys.argv[1:]]
    mentions = sum(os.path.exists(value) and output.samefile(value) for value in values)
    if mentions > 1 or os.path.samestat(output.stat(), os.fstat(0)):
        raise click.UsageError(f"--output would write over {output}, which this command reads")
    with output.open("rb") as file:
        is_html = HTML_START.match(file.read(1024)) or output.suffix.lower() in (".html", ".htm")
    if not is_html:
        raise click.UsageError(
            f"--output would write over {output}, which is not HTML; name another file"
        )


def write(page: str, output: Path | None) -> None:
    if output is None:
        options.write_exactly()
        print(page)
    else:
        output.write_text(page, encoding="utf-8")
        if not output.suffix and output.is_file():
            warnings.warn(f"a browser may not open {output} unless it ends in .html", stacklevel=1)
