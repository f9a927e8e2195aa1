"""`boggle sheets`."""

import io
import re
import sys
import unicodedata
import warnings
from pathlib import Path
from typing import Any

import click

from boggle import Dictionary, worksheets
from boggle._cli import options
from boggle._stream import all_lines
from boggle._text import counted, printable, words_in

WORD = re.compile(r"[^\W\d_]+(?:['\u2019-][^\W\d_]+)*")
# What parts the entries of a list, and the number or bullet before one.
BETWEEN_ENTRIES = re.compile(r"""[,;\t"\[\]]|\d+[.)]|^\s*[-*•]""")


@click.command()
@click.argument("source", metavar="LIST")
@click.option("--count", type=click.IntRange(1), default=1, help="How many different sheets.")
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="The HTML file to write. By default sheets.html, or standard output if that is a pipe.",
)
@click.option("--title", default="Word hunt", show_default=True, help="The heading of each sheet.")
@click.option("--clean/--no-clean", default=True, help="Keep rude English words off the boards.")
@options.rules()
@options.size
@options.seed
@options.language
@options.list_format
def sheets(source: str, output: Path | None, **settings: Any) -> None:
    """Make worksheets to print from a spelling list.

    LIST is a file, - for standard input, or words parted by commas. Open the result in a
    browser, and print it. The keys come after the sheets.
    """
    reading = {name: settings.pop(name) for name in ["format", "column", "encoding"]}
    if output is None and sys.stdout.isatty():
        output = _unused_name()
    if output is not None:
        _refuse_to_write(output, source)
    words = _words(source, reading | {"language": settings["language"]})
    page = worksheets(words, **settings)
    if output is None or str(output) == "-":
        options.write_exactly()
        print(page)
        return
    output.write_text(page, encoding="utf-8")
    made = f"{counted(settings['count'], 'sheet')} of {counted(len(words), 'word')}"
    print(printable(f"Wrote {made} to {output}. Open it in a browser, and print it."))


def _unused_name() -> Path:
    path, number = Path("sheets.html"), 1
    while path.exists():
        number += 1
        path = Path(f"sheets-{number}.html")
    return path


def _refuse_to_write(output: Path, source: str) -> None:
    if output.exists() and Path(source).exists() and output.samefile(source):
        raise click.UsageError("--output is the list itself; name another file")
    if output.suffix.lower() == ".pdf":
        raise click.UsageError("--output is HTML; name it .html, and print it to PDF in a browser")


def _words(source: str, reading: dict[str, Any]) -> list[str]:
    """The words in the list's own order and capitals, which a `Dictionary` does not keep."""
    file = options.file_named(source)
    if file is None:
        if len(words_in(source)) == 1 and not WORD.fullmatch(source):
            raise click.UsageError(f"there is no file {source!r}")
        return source.split(",") if "," in source else words_in(source)
    data = Path(file).read_bytes() if isinstance(file, str) else file.read()
    with warnings.catch_warnings(record=True) as doubts:
        known = Dictionary.from_file(io.BytesIO(data), proper_nouns=True, **reading)
    for doubt in doubts:
        warnings.showwarning(doubt.message, doubt.category, doubt.filename, doubt.lineno)
    encoding = reading["encoding"]
    lines = data.decode(encoding, "replace").splitlines() if encoding else all_lines(data)
    lines = [unicodedata.normalize("NFC", line) for line in lines if not line.startswith("#")]
    written, joined = _as_written(lines, known, known.skipped.get("not_letters", 0))
    if not doubts and (left_out := known.skipped.get("not_letters", 0) - joined):
        entries = "1 entry that is" if left_out == 1 else f"{left_out} entries that are"
        warnings.warn(f"left out {entries} not one word, such as a heading", stacklevel=1)
    # A workbook's text cannot be searched. Capitals are right for any word.
    unseen = set(known) - set(Dictionary([*written, "x"], language=reading["language"]))
    return [*written, *(word.upper() for word in known if word in unseen)]


def _as_written(lines: list[str], known: Dictionary, skipped: int) -> tuple[list[str], int]:
    """The known words, and up to `skipped` such as `don't`. Also gives how many those are."""
    entries = [entry.strip() for line in lines for entry in BETWEEN_ENTRIES.split(line)]
    # A word in a heading or an example may be written otherwise than in its own entry.
    own = {entry.lower(): entry for entry in reversed(entries) if WORD.fullmatch(entry)}
    written: dict[str, str] = {}
    joined = 0
    for entry in entries:
        words = WORD.findall(entry)
        is_list = all(word in known or not word.isalpha() for word in words)
        for word in words:
            if word.lower() in written or own.get(word.lower(), entry) != entry:
                continue
            is_joined = is_list and not word.isalpha() and joined < skipped
            if word in known or is_joined:
                written[word.lower()] = word
                joined += is_joined
    return list(written.values()), joined
