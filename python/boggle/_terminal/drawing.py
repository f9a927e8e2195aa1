"""The board and the colours that the game and its review share."""

import shutil
import textwrap
from collections.abc import Sequence

from prompt_toolkit import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.styles import Style
from prompt_toolkit.utils import get_cwidth

from boggle._core import Board

SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
STYLE = Style.from_dict(
    {
        "tile": "bold",
        "lit": "bold reverse ansiyellow",
        "good": "ansigreen",
        "bad": "ansired",
        "hint": "ansicyan",
        "hurry": "bold reverse ansired",
        "faint": "ansibrightblack",
    }
)


def leave(application: Application[None], raising: type[BaseException] | None = None) -> None:
    if not application.is_running or application.is_done:
        return
    if raising is None:
        application.exit()
    else:
        application.exit(exception=raising)


def wrapped(text: str) -> str:
    return textwrap.fill(text, max(shutil.get_terminal_size().columns - 1, 1))


def size(board: Board) -> tuple[int, int]:
    """The columns and lines that it takes."""
    rows, columns = board.shape
    return columns * (_cell_width(board) + 1) + 1, 2 * rows + 1


def grid(board: Board, rows: Sequence[Sequence[str]], path: list[list[int]]) -> StyleAndTextTuples:
    """`rows` are the faces to show, in cells that suit the board."""
    width = _cell_width(board)

    def rule(left: str, middle: str, right: str) -> tuple[str, str]:
        return "class:faint", left + middle.join(["─" * width] * len(rows[0])) + right + "\n"

    text: StyleAndTextTuples = [rule("╭", "┬", "╮")]
    for row, tiles in enumerate(rows):
        for column, tile in enumerate(tiles):
            steps = [step for step, place in enumerate(path, 1) if place == [row, column]]
            text += [("class:faint", "│"), _cell(tile, steps if tile else [], width)]
        text += [("class:faint", "│\n"), rule(*("├┼┤" if row + 1 < len(rows) else "╰┴╯"))]
    return text


def _cell(tile: str, steps: list[int], width: int) -> tuple[str, str]:
    face = tile.replace(".", "░")
    # Step numbers show the path where there is no colour.
    marks = "˒".join(map(str, steps)).translate(SUPERSCRIPTS)[: width - 1 - get_cwidth(face)]
    spare = width - get_cwidth(face) - len(marks)
    before = min((width - get_cwidth(face)) // 2, spare)
    style = "class:lit" if steps else "class:tile"
    return style, " " * before + face + marks + " " * (spare - before)


def _cell_width(board: Board) -> int:
    return 3 + max(2, *(get_cwidth(tile) for row in board.rows for tile in row))
