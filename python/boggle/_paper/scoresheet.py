"""The players' lists from a game on a table, as people write them."""

import csv
import itertools
import re
from collections.abc import Callable
from typing import BinaryIO

from boggle._core import _text_of
from boggle._runtime.text import is_blank_or_comment, name_among, words_in

Lists = dict[str, list[str]]
EXAMPLE = "'ann: ware, warps'"
# Excel's hint of the delimiter, a comment that a spreadsheet has quoted, and a Markdown fence.
PASSED_OVER = ("sep=", '"#', "```")
NAME_AND_DASH = re.compile(r"^(\s*[^\W\d_][^,;\t]*?)(?:\s+-\s+|\s*[=\u2013\u2014]\s*)")
NAME_HEADINGS = {"Name", "Names", "Player", "Players"}
# The heading of a column that has none of the players' words.
ASIDE = re.compile(r"(comment|date|e-?mail|note|remark|table|team|time(stamp)?)s?\b", re.IGNORECASE)
# What is not a letter or an accent, at either end of a word.
EDGES = re.compile(r"""^[\W\d_]+|[\d!-/:-@\[-`{-~\u2010-\u2027\u00bb]+$""")


def players_lists(file: BinaryIO, is_on_board: Callable[[str], object]) -> Lists:
    """Lines such as `ann: ware, warps`, or a table with a column or a row for each player."""
    numbered = enumerate(_text_of(file).splitlines(), 1)
    lines = {n: line for n, line in numbered if not is_blank_or_comment(line)}
    lines = {n: line for n, line in lines.items() if not line.startswith(PASSED_OVER)}
    try:
        return _from_lines(lines, is_on_board)
    except ValueError as error:
        # A title looks like a player's line, so the complaint is often about a later one.
        raise ValueError(f"{error}. If there is a title, put # before it.") from None


def _from_lines(lines: dict[int, str], is_on_board: Callable[[str], object]) -> Lists:
    # Below headings, a colon or a dash belongs to a note or a time.
    if _has_a_column_of_asides(list(lines.values())):
        return _from_table(list(lines.values()), is_on_board)
    if any(":" in line for line in lines.values()):
        return _under_names(lines, is_on_board)
    if any(map(NAME_AND_DASH.match, lines.values())):
        with_colons = {n: NAME_AND_DASH.sub(r"\1: ", line) for n, line in lines.items()}
        return _under_names(with_colons, is_on_board)
    return _from_table(list(lines.values()), is_on_board)


def list_of(typed: str, lists: Lists) -> list[str]:
    name = typed.strip(' \t"\u201c')
    return lists.setdefault(name_among(name, list(lists)) or name, [])


def written_words(text: str) -> list[str]:
    """Without the numbers, bullets, quotes and full stops round them."""
    pieces = words_in(text.replace("/", " "))
    return [word for piece in pieces if (word := EDGES.sub("", piece))]


def _under_names(lines: dict[int, str], is_on_board: Callable[[str], object]) -> Lists:
    """A line with no name goes on with the list before it."""
    lists: Lists = {}
    current = None
    has_lower_case = any(word.islower() for line in lines.values() for word in words_in(line))
    for number, line in lines.items():
        name, colon, rest = line.partition(":")
        if colon and name.strip():
            current = list_of(name, lists)
        elif colon or current is None:
            raise ValueError(f"line {number} has no name; write lines such as {EXAMPLE}")
        else:
            rest, first = line, next(iter(written_words(line)), "")
            if has_lower_case and first.istitle() and not is_on_board(first):
                raise ValueError(f"line {number} seems to start with a name; write {first}: for it")
        # Another name may follow on the same line.
        words, *others = re.split(r"([^\s,;:]+)\s*:", rest)
        current += written_words(words)
        for name, words in zip(others[::2], others[1::2], strict=True):
            current = list_of(name, lists)
            current += written_words(words)
    return lists


def _rows(lines: list[str]) -> list[list[str]]:
    delimiter = max("\t;,", key=lambda each: sum(each in line for line in lines))
    return [[cell.strip() for cell in row] for row in csv.reader(lines, delimiter=delimiter)]


def _has_a_column_of_asides(lines: list[str]) -> bool:
    def names_nobody(line: str) -> bool:
        return ":" not in line and not NAME_AND_DASH.match(line)

    # Below a player's name, `Name, Team` is two words that they found.
    rows = _rows(list(itertools.takewhile(names_nobody, lines)))
    return any(_asides(rows[index]) for index, _ in _name_headings(rows))


def _from_table(lines: list[str], is_on_board: Callable[[str], object]) -> Lists:
    if not lines:
        return {}
    rows = _rows(lines)
    named = _under_a_heading(rows)
    if named is None:
        named = rows if _are_names_down(rows, is_on_board) else _columns(rows)
    lists: Lists = {}
    for name, *cells in named:
        words = written_words(" ".join(cells))
        _, *later_parts = name.split() or [""]
        if any(part.islower() and is_on_board(part) for part in later_parts):
            raise ValueError(
                f"{name!r} seems to be a name and a word; write lines such as {EXAMPLE}"
            )
        if name:
            list_of(name, lists).extend(words)
        elif words:
            raise ValueError(f"the list with {words[0]!r} in it has no name")
    return lists


def _is_name_heading(cell: str, row: list[str]) -> bool:
    """`name` may also be a word that someone found, but not in a row that heads words."""
    heads_words = any(other.lower().startswith("word") for other in row)
    return cell.title() in NAME_HEADINGS and (heads_words or (cell == row[0] and cell.istitle()))


def _name_headings(rows: list[list[str]]) -> list[tuple[int, int]]:
    """The row and column of each heading such as `Name`."""
    return [
        (index, column)
        for index, row in enumerate(rows)
        for column, cell in enumerate(row)
        if _is_name_heading(cell, row)
    ]


def _asides(headings: list[str]) -> set[int]:
    return {column for column, heading in enumerate(headings) if ASIDE.match(heading)}


def _under_a_heading(rows: list[list[str]]) -> list[list[str]] | None:
    """The rows below a heading such as `Name`, each as that column's cell and its words."""
    headings = _name_headings(rows)
    if not headings:
        return None
    index, column = headings[0]
    others = {column} | _asides(rows[index])
    below = (row for row in rows[index + 1 :] if len(row) > column)
    return [[row[column], *_without(row, others)] for row in below]


def _without(row: list[str], columns: set[int]) -> list[str]:
    return [cell for column, cell in enumerate(row) if column not in columns]


def _columns(rows: list[list[str]]) -> list[list[str]]:
    return [list(cells) for cells in itertools.zip_longest(*rows, fillvalue="")]


def _are_names_down(rows: list[list[str]], is_on_board: Callable[[str], object]) -> bool:
    """The names are in the first row or the first column, whichever has fewer board words."""

    def share_on_board(cells: list[str]) -> float:
        return sum(any(map(is_on_board, written_words(cell))) for cell in cells) / len(cells)

    columns = _columns(rows)
    across, down = share_on_board(rows[0]), share_on_board(columns[0])
    if len(columns) < 2 or across == down:
        raise ValueError(
            f"line 1 has no name with a colon; write lines such as {EXAMPLE}, "
            "or a table with the names in its first row or its first column"
        )
    return down < across
