"""The sheets and their keys as one page of HTML."""

from pathlib import Path

import jinja2

from boggle._core import Rules
from boggle._paper.worksheets.boards import SheetBoard
from boggle._strings import Page
from boggle._text import Catalogue, printable

HERE = Path(__file__).parent
RIGHT_TO_LEFT = {"he"}


def as_html(sheets: list[list[SheetBoard]], title: str, rules: Rules, language: str) -> str:
    say = Catalogue(language).say
    if title == Catalogue("en").say("sheet-title"):
        title = say("sheet-title")
    steps = ("diagonals" if rules.diagonals else "straight") + ("-reuse" if rules.reuse else "")
    pages = [
        (say("sheet-label", number=number, part=part, parts=len(puzzles)), puzzle)
        for number, puzzles in enumerate(sheets, 1)
        for part, puzzle in enumerate(puzzles, 1)
    ]
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(HERE), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    page = templates.get_template("sheets.html").render(
        title=printable(title),
        steps=steps,
        pages=pages,
        say=say,
        language=language,
        is_right_to_left=language in RIGHT_TO_LEFT,
    )
    return Page(page)
