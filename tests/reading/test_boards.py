import contextlib
import gzip
import json
import pickle

import numpy
import pytest
from hypothesis import given, settings, strategies as st

from boggle import Board, BoardError, Boggle, BoggleChecker
from reference import grids

ROWS = ["aefn", "wrpo", "iyms", "vexk"]
NESTED = [list(row) for row in ROWS]
CLEAN = tuple(map(tuple, ROWS))


def table(between, line_end="\n", before="", after=""):
    return line_end.join(before + between.join(row) + after for row in ROWS)


TEXTS = [
    "aefnwrpoiymsvexk",
    "“aefn wrpo iyms vexk”",
    " AEFNWRPOIYMSVEXK\n",
    *(cut.join(ROWS) for cut in [" ", ",", ", ", "/", " / ", ";", "|", "\t", "\r", "\u2028"]),
    "Aefn\r\nWrpo\r\nIyms\r\nVexk",
    "Aefn\nwrpo\niyms\nvexk",
    *(table(between).upper() for between in [" ", "\t", ",", ";", "|", ", ", "\xa0", "\u3000"]),
    *(table(between, between) for between in [" ", ",", ", ", "\t"]),
    table(" ", "/"),
    table(" ", ", "),
    table(",", ";"),
    table('","', "\r\n", '"', '"'),
    table(",", before=",,", after=",,") + "\n,,,,,,,",
    table(" | ", "\n|---|---|---|---|\n", "| ", " |"),
    "┌─┬─┬─┬─┐\n" + table("│", before="│", after="│") + "\n└─┴─┴─┴─┘",
    "sep=;\n" + table(";"),
    "4 4\n" + table("  ", after="  ").upper(),
    "4x4\naefnwrpoiymsvexk",
    "\ufeff# Friday\n\n" + table(" ", "\n\n", before="\t "),
    "```text\n" + table("") + "\n```",
    "# saved\n" + json.dumps(NESTED),
    "ａｅｆｎ\u200b wrpo iyms vexk",
    json.dumps(ROWS),
    json.dumps(NESTED, indent=2),
    json.dumps(list("".join(ROWS))),
    repr(NESTED),
    "[“aefn”, “wrpo”, “iyms”, “vexk”]",
]


@pytest.mark.parametrize("text", TEXTS)
def test_text_forms(text, tmp_path):
    assert Board(text).rows == CLEAN
    (tmp_path / "board").write_bytes(text.encode())
    assert Board.from_file(tmp_path / "board").rows == CLEAN
    assert Boggle.start_with_grid(text, duration=None).board.rows == CLEAN
    checker = BoggleChecker()
    checker.set_board(text)
    assert checker.check_word("aefno")


@pytest.mark.parametrize(
    "grid",
    [
        ROWS,
        [" ".join(row) + "\n" for row in ROWS],
        NESTED,
        CLEAN,
        list("".join(ROWS)),
        numpy.array(NESTED),
        numpy.array(NESTED, dtype="S1"),
        numpy.array(ROWS),
    ],
)
def test_sequence_forms(grid):
    assert Board(grid).rows == CLEAN


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_file_encodings(encoding, pack, tmp_path):
    (tmp_path / "board").write_bytes(pack("É,t\r\nœ,s\r\n".encode(encoding)))
    assert Board.from_file(tmp_path / "board", language="fr").rows == (("é", "t"), ("œ", "s"))


@pytest.mark.parametrize(
    ("text", "first_row"),
    [
        ("quitxxxxxxxxxxxx", "q u i t"),
        ("quitexxxxxxxxxxxx", "qu i t e"),
        ("quite xxxx xxxx xxxx", "qu i t e"),
        ("[qu]ite/xxxx/xxxx/xxxx", "qu i t e"),
        ("Qu I T E\nX X X X\nX X X X\nX X X X", "qu i t e"),
        ("qu i t e x x x x x x x x x x x x", "qu i t e"),
        ("quit quit", "q u i t"),
        ("2 3\nquit\nquit", "qu i t"),
        ("th e r\na b c\nd e f", "th e r"),
        ("[th]e.x", "th e"),
        ("e\u0301tÉS", "é t"),
        ("ΟΣ/ςα", "ο σ"),
        ("abc/", "a b c"),
        ("a\nb\nc\nd", "a"),
    ],
)
def test_tiles(text, first_row):
    assert Board(text).rows[0] == tuple(first_row.split())


@pytest.mark.parametrize(
    ("grid", "message"),
    [
        ("aefnwrpoiymsvex", "15 letters do not make a square.*abc/def"),
        ("aefnwrpoiymsvexkk", "17 letters"),
        (list("abc"), "3 tiles"),
        ("aefn wrp iyms vexk", "row 2, 'wrp', has 3"),
        ("aef wrpo iyms vexk", "row 1"),
        ("aefn w iyms vexk", "row 2"),
        ("aefnwrp0iymsvexk", "row 2, column 4: '0'"),
        (table(",", after=",checked"), "row 1 has words, such as 'checked'"),
        ("\te\tf\nw\tr\t\n\ty\tm", "row 2 has an empty cell"),
        ("aefn wrpo\niyms vexk", "row 1 has words"),
        ("My board\na b\nc d\ne f", "row 1 has words"),
        ("#b\ncd\nef", "comment or a row"),
        ("board.txt", "Board.from_file"),
        ("Aefn wrpo iyms vexk.", "row 4.*blocked cell"),
        ("aefn\nwrpo\niyms\nvexk\n\nSent from my phone", "row 5 has words"),
        ("#abc\ndefg\nhijk\nlmno", "comment or a row"),
        ("5 5\n" + table(" "), "says 5x5, but the tiles make 4x4"),
        ("a,,c\nd,,f\ng,,i", "row 1 has an empty cell"),
        ("a,b,\n,c,d", "row 2 has an empty cell"),
        ([["a", ""], ["c", "d"]], "row 1, column 2"),
        ([["a", "b"], ["c"]], "row 2"),
        ("[abcdefghi]", "at most 8 letters"),
        ("ab[cd/xyz", "'\\['"),
        ('["ab", 3]', "JSON"),
        ("ab\x1bd", r"\\u\{1b\}"),
        ("", "empty"),
        ([], "empty"),
        ([[]], "at least one"),
    ],
)
def test_errors_name_the_cause(grid, message):
    with pytest.raises(BoardError, match=message):
        Board(grid)


@pytest.mark.parametrize("grid", [None, 16, b"abcd", {"ab", "cd"}, [[1, 2]], ["ab", ["c", "d"]]])
def test_wrong_types(grid):
    with pytest.raises(TypeError):
        Board(grid)


@pytest.mark.parametrize(
    "grid",
    [
        lambda: "a" * 1001**2,
        lambda: "a" * 100_000_000,
        lambda: "a\n" * 1_000_001,
        lambda: "a," * 1_100_000,
        lambda: ["a" * 50_000] * 50_000,
        lambda: iter(lambda: "a", None),
        lambda: iter(lambda: ["a"] * 1000, None),
        lambda: [iter(lambda: "a", None)],
    ],
)
def test_the_cell_limit(grid):
    with pytest.raises(BoardError, match="1,000,000"):
        Board(grid())


def test_str_aligns_columns():
    assert str(Board("[qu]i./xyz")) == "qu i .\nx  y z"


@settings(max_examples=300)
@given(grids(st.sampled_from(["a", "x", "q", "u", "qu", "th", "é", "ß", "語", "कि", "ि", "."])))
def test_repr_and_pickle_round_trip(rows):
    board = Board(rows)
    assert board.rows == tuple(map(tuple, rows))
    assert eval(repr(board)) == pickle.loads(pickle.dumps(board)) == board


@settings(max_examples=1000)
@given(st.text() | st.text('aqQu[]./,; \t\n#4"é\u0301'))
def test_any_text_is_a_board_or_our_error(text):
    with contextlib.suppress(BoardError):
        board = Board(text)
        assert eval(repr(board)) == Board(board.rows) == board


@given(st.binary())
def test_any_file_is_a_board_or_our_error(tmp_path, content):
    (tmp_path / "board").write_bytes(content)
    with contextlib.suppress(BoardError):
        assert Board.from_file(tmp_path / "board").rows
