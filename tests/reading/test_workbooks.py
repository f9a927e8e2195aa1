"""Workbooks: hidden sheets, and cells that are far apart, repeated or of several lines."""

import io
import json

import openpyxl
import pytest
from openpyxl.chart import BarChart, Reference

from boggle import Board, BoardError, Dictionary
from files import ods, ods_row, read, xlsx

pytestmark = pytest.mark.filterwarnings("error")
GRID = "aefn/wrpo/iyms/vexk"


def test_only_the_visible_cells_of_a_workbook_are_read(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["ware"])
    hidden = book.create_sheet("answers")
    hidden.append(["secret"])
    hidden.sheet_state = "hidden"
    chart = BarChart()
    chart.add_data(Reference(book.active, 1, 1, 1, 1))
    book.create_chartsheet().add_chart(chart)
    book.save(tmp_path / "book.xlsx")
    assert list(Dictionary.from_file(tmp_path / "book.xlsx")) == ["ware"]


def test_far_cells_keep_their_columns(tmp_path):
    english = ["My list", "", "English", "cat", "", "sun"]
    path = xlsx(tmp_path / "far.xlsx", ZZ=english, XFD=["", "", "Spanish", "gato", "ni&ntilde;o"])
    for column in [702, "English"]:
        assert list(Dictionary.from_file(path, column=column)) == ["cat", "sun"]
    for column in [16_384, "Spanish"]:
        assert list(Dictionary.from_file(path, column=column)) == ["gato", "niño"]
    with pytest.raises(BoardError, match="row 2 has an empty cell"):
        Board.from_file(xlsx(path, ZA=["a"], ZB=["b", "c"], ZC=["", "d"]))


def test_a_workbook_with_a_column_for_each_week_gives_every_week(tmp_path):
    path = xlsx(tmp_path / "weeks.xlsx", A=["Week 1", "cat", "dog"], B=["Week 2", "hen", "cow"])
    assert read(path.read_bytes())[0] == "cat cow dog hen"


def test_an_ods_file_has_hidden_sheets_comments_and_entities():
    comment = "<office:annotation><text:p>remark</text:p></office:annotation>"
    picture = "<draw:frame><svg:desc>a photo</svg:desc></draw:frame>"
    shown = ods_row("caf&#233;") + ods_row(f"{comment}{picture}w<text:span>are</text:span>")
    assert read(ods(("s", shown), ("h", ods_row("secret")))) == ("café ware", [])


def test_repeated_cells_and_rows_are_all_tiles():
    rows = ods_row("a", rows=2, columns=3) + ods_row("b", columns=3)
    assert Board.from_file(io.BytesIO(ods(("s", rows)))) == Board("aaa/aaa/bbb")
    with pytest.raises(BoardError, match="at most 1,000,000 cells"):
        Board.from_file(io.BytesIO(ods(("s", ods_row("a", rows=2**20, columns=2**14)))))


def test_a_large_workbook_is_read_to_its_end():
    rows = ods_row("a" * 199, columns=10_000) * 20 + ods_row("ware")
    assert read(ods(("s", rows)), column=1) == ("a" * 199 + " ware", [])


def test_the_cells_of_a_workbook_may_have_several_lines(boggle, tmp_path):
    words = ["Spelling\nwords", "cat\ndog", "ice cream"]
    xlsx(tmp_path / "list.xlsx", A=["Week", 1, 2], B=words)
    for flags in ["", "--column 2"]:
        shown = boggle(f"sheets list.xlsx --output out.html {flags}", complaint="out 'Week'")
        assert "The words: cat, dog, ice cream\n" in shown
    xlsx(tmp_path / "list.xlsx", A=["cat\na pet", "hen\na bird"])
    assert read((tmp_path / "list.xlsx").read_bytes())[0] == "cat hen"
    xlsx(tmp_path / "list.xlsx", A=["English\nterm", "cat"], B=["Spanish\nterm", "gato"])
    assert list(Dictionary.from_file(tmp_path / "list.xlsx", column="Spanish term")) == ["gato"]
    xlsx(tmp_path / "list.xlsx", A=["Spanish\nwords", "gato", "sol"])
    assert read((tmp_path / "list.xlsx").read_bytes(), column="Spanish words") == ("gato sol", [])


def test_a_spelling_workbook_with_a_sheet_for_each_week(boggle, tmp_path):
    book = openpyxl.Workbook()
    for sheet, word in [(book.active, "Monday"), (book.create_sheet(), "dog")]:
        sheet.append(["Word"]), sheet.append([word])
    book.active["XFD9"].number_format = "0.0"
    book.save(tmp_path / "weeks.xlsx")
    shown = boggle("sheets weeks.xlsx --output out.html", complaint="left out 'Word'")
    assert "The words: Monday, dog\n" in shown


@pytest.mark.parametrize(
    "columns",
    [
        {"A": ["Name", "Ann", "Bob"], "B": ["Words", "ware\nwarps", "pry"], "XFD": ["", "", "fop"]},
        {"A": ["Name", "Ann", "Bob"], "B": ["Words", "ware\u2028warps", "pry\tfop"]},
        {"ZZ": ["Ann", "ware", "", "warps"], "XFD": ["Bob", "pry", "fop"]},
        {"A": ["Ann", "ware,", "warps,", "ware, warps"], "B": ["Bob", "pry, fop"]},
    ],
)
def test_score_sheets_in_a_workbook(boggle, tmp_path, columns):
    xlsx(tmp_path / "game.xlsx", **columns)
    printed = json.loads(boggle(f"tally {GRID} game.xlsx --json"))
    assert printed["words"] == {"Ann": ["ware", "warps"], "Bob": ["pry", "fop"]}
