"""The sheets and their keys as one page of HTML."""

from pathlib import Path

import jinja2

from boggle._core import Rules
from boggle._paper.worksheets.boards import Puzzle
from boggle._runtime.str_types import Page
from boggle._runtime.text import printable


def drawn(sheets: list[list[Puzzle]], title: str, rules: Rules) -> str:
    loader = jinja2.FileSystemLoader(Path(__file__).parent)
    templates = jinja2.Environment(
        loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    pages = [
        (_label(number, part, len(puzzles)), puzzle)
        for number, puzzles in enumerate(sheets, 1)
        for part, puzzle in enumerate(puzzles, 1)
    ]
    template = templates.get_template("sheets.html")
    return Page(template.render(title=printable(title), rules=rules, pages=pages))


def _label(number: int, part: int, parts: int) -> str:
    return f"Sheet {number}" + (f", part {part} of {parts}" if parts > 1 else "")
