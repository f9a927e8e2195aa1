"""`boggle sheets`."""

import textwrap
from pathlib import Path
from typing import Any

import click

from boggle._cli import html_output, options, word_flags
from boggle._core import Dictionary
from boggle._options import default_of
from boggle._paper.worksheets import worksheets
from boggle._text import say, words_in


@click.command()
@click.argument("source", metavar="LIST", nargs=-1, required=True)
@click.option(
    "--count",
    type=click.IntRange(1),
    default=default_of(worksheets, "count"),
    help="How many different sheets.",
)
@html_output.flag("sheets")
@click.option(
    "--title",
    default=default_of(worksheets, "title"),
    show_default=True,
    help="The heading of each sheet.",
)
@click.option(
    "--clean/--no-clean",
    default=default_of(worksheets, "clean"),
    help="Keep rude words off the boards.",
)
@options.rules(worksheets, changes=[])
@options.size
@options.seed
@options.language
@word_flags.list_format
def sheets(source: tuple[str, ...], output: Path | None, **settings: Any) -> None:
    """Make worksheets to print from a spelling list.

    LIST is a file, - for standard input, or the words. Open the result in a
    browser, and print it. The keys come after the sheets.
    """
    reading = {name: settings.pop(name) for name in ["format", "column", "encoding"]}
    reading["language"] = settings["language"]
    output = html_output.chosen(output, "sheets")
    # Nobody makes sheets of a single word, so one argument that names a file is that file.
    for word in filter(str.isalpha, source if len(source) > 1 else []):
        options.refuse_if_also_a_file(word, "a word", "put a comma after the word")
    words = [word for each in source for word in _words(each, reading)]
    page = worksheets(words, **settings)
    html_output.write(page, output)
    if output is None:
        return
    print(say("terminal-wrote-sheets", sheets=settings["count"], words=len(words), file=output))
    parts = page.count('<section class="sheet">') // settings["count"]
    if parts > 1:
        print(say("terminal-sheet-pages", count=parts))
    print(
        textwrap.fill(say("terminal-sheet-words", words=", ".join(words)), subsequent_indent="  ")
    )


def _words(source: str, reading: dict[str, Any]) -> list[str]:
    file = options.file_named(source)
    is_missing = not Path(file).exists() if isinstance(file, str) else "/" in source
    if is_missing:
        raise click.UsageError(f"there is no file {source!r}")
    if file is not None:
        return Dictionary._spellings(file, **reading)
    return options.between_commas(source) if "," in source else words_in(source)
