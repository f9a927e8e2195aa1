"""The sheets and their keys as one page of HTML."""

import json
from pathlib import Path

import jinja2

from boggle._core import Rules
from boggle._paper.worksheets.boards import SheetBoard
from boggle._runtime.str_types import Page
from boggle._runtime.text import printable

HERE = Path(__file__).parent
RIGHT_TO_LEFT = {"he"}


def as_html(sheets: list[list[SheetBoard]], title: str, rules: Rules, language: str) -> str:
    phrases = json.loads((HERE / "phrases.json").read_bytes())
    say = phrases[language]
    if title == phrases["en"]["title"]:
        title = say["title"]

    def label(number: int, part: int, parts: int) -> str:
        texts = [say["sheet"], say["part"]] if parts > 1 else [say["sheet"]]
        return ", ".join(text.format(number=number, part=part, parts=parts) for text in texts)

    pages = [
        (label(number, part, len(puzzles)), puzzle)
        for number, puzzles in enumerate(sheets, 1)
        for part, puzzle in enumerate(puzzles, 1)
    ]
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(HERE), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    page = templates.get_template("sheets.html").render(
        title=printable(title),
        rules=rules,
        pages=pages,
        say=say,
        language=language,
        is_right_to_left=language in RIGHT_TO_LEFT,
    )
    return Page(page)
