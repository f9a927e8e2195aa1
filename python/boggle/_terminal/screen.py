"""The board, the clock and the typing line, redrawn in place."""

import math
import shutil
import textwrap
import time
from collections.abc import Callable

from prompt_toolkit import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import (
    BufferControl,
    FormattedTextControl,
    HSplit,
    Layout,
    VSplit,
    Window,
)
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.patch_stdout import patch_stdout
from prompt_toolkit.styles import Style
from prompt_toolkit.utils import get_cwidth

from boggle._text import printable
from boggle._view import View

# The lines around the board, and the columns kept for the words beside it.
OTHER_LINES = 6
WORDS_WIDTH = 22
HURRY_SECONDS = 10
# After time is up, the rest of a half-typed word must not reach the shell.
LINGER_SECONDS = 1.5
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


def fits(view: View) -> bool:
    width, height = _board_size(view)
    columns, lines = shutil.get_terminal_size()
    return width + WORDS_WIDTH <= columns and height + OTHER_LINES <= lines


def run(view: View) -> None:
    game = view.game
    width, height = _board_size(view)
    last_seen_playing = time.monotonic()

    def pane(
        text: Callable[[View], StyleAndTextTuples], height: int, width: int | None = None
    ) -> Window:
        return Window(FormattedTextControl(lambda: text(view)), height=height, width=width)

    def submit(typed: Buffer) -> bool:
        view.guess(typed.text)
        return False

    def leave_when_over(application: Application[None]) -> None:
        nonlocal last_seen_playing
        if not game.is_over:
            last_seen_playing = time.monotonic()
        elif time.monotonic() > last_seen_playing + LINGER_SECONDS:
            _leave(application)

    typing = BufferControl(
        Buffer(multiline=False, accept_handler=submit),
        input_processors=[BeforeInput(lambda: _prompt(view))],
    )
    panes = [
        pane(_status, 2),
        VSplit([pane(_board, height, width + 3), pane(_words, height)]),
        pane(_note, 1),
        Window(typing, height=2),
        pane(_keys_help, 1),
    ]
    application: Application[None] = Application(
        Layout(HSplit(panes), focused_element=typing),
        key_bindings=_keys(view),
        style=STYLE,
        refresh_interval=0.2,
        erase_when_done=True,
        after_render=leave_when_over,
    )
    game.subscribe(lambda _event: application.invalidate())
    # The timer's message, and whatever a callback prints, go above the board.
    with patch_stdout():
        application.run()
        game.stop()
        game.wait()


def _leave(application: Application[None]) -> None:
    if application.is_running and not application.is_done:
        application.exit()


def _keys(view: View) -> KeyBindings:
    keys = KeyBindings()
    for key in ["c-c", "c-d", "<sigint>"]:
        keys.add(key)(lambda event: _leave(event.app))
    keys.add("?")(lambda _: view.hint())
    keys.add(">")(lambda _: view.hint(skip=True))
    keys.add("!")(lambda _: view.toggle_pause())
    keys.add("tab")(lambda _: view.next_player())
    return keys


def _keys_help(view: View) -> StyleAndTextTuples:
    switch = "   Tab player" if len(view.game.people) > 1 else ""
    return [("class:faint", f"Enter guess   ? hint   > skip it   ! pause{switch}   Ctrl-D finish")]


def _prompt(view: View) -> str:
    return f"{printable(view.player or '') if len(view.game.people) > 1 else ''}> "


def _status(view: View) -> StyleAndTextTuples:
    left = view.game.time_left
    clock = "untimed" if left is None else "{}:{:02}".format(*divmod(math.ceil(left), 60))
    style = "class:hurry" if left is not None and left <= HURRY_SECONDS else "bold"
    return [(style, f" {clock} "), ("", f"  Boggle, {view.terms()}")]


def _note(view: View) -> StyleAndTextTuples:
    if view.game.is_over:
        last_guess = view.note.text if view.game.strikes_left == 0 else ""
        return [("class:hurry", f" {view.ending()} "), ("class:bad", f" {last_guess}")]
    if view.game.is_paused:
        return [("bold", "Paused. Press ! to go on.")]
    note = view.note
    return [(f"class:{note.tone}", {"good": "✓ ", "bad": "✗ "}.get(note.tone, "") + note.text)]


def _words(view: View) -> StyleAndTextTuples:
    room = max(shutil.get_terminal_size().columns - _board_size(view)[0] - 4, 1)
    words = "" if view.game.is_paused else textwrap.fill(" ".join(view.words()), room)
    return [("bold", "\n".join(view.tallies()) + "\n\n"), ("", words)]


def _cell_width(view: View) -> int:
    return 3 + max(2, *(get_cwidth(tile) for row in view.game.board_as_read.rows for tile in row))


def _board_size(view: View) -> tuple[int, int]:
    rows, columns = view.game.board.shape
    return columns * (_cell_width(view) + 1) + 1, 2 * rows + 1


def _board(view: View) -> StyleAndTextTuples:
    rows, width = view.game.board_as_read.rows, _cell_width(view)
    path = () if view.game.is_paused else view.note.path

    def rule(left: str, middle: str, right: str) -> tuple[str, str]:
        return "class:faint", left + middle.join(["─" * width] * len(rows[0])) + right + "\n"

    def cell(row: int, column: int) -> tuple[str, str]:
        tile = " " if view.game.is_paused else rows[row][column].replace(".", "░")
        face = tile if tile.startswith("ß") else tile.capitalize()
        # Step numbers show the path where there is no colour.
        steps = [str(step) for step, place in enumerate(path, 1) if place == (row, column)]
        marks = "˒".join(steps).translate(SUPERSCRIPTS)[: width - 1 - get_cwidth(face)]
        spare = width - get_cwidth(face) - len(marks)
        before = min((width - get_cwidth(face)) // 2, spare)
        return "class:lit" if steps else "class:tile", " " * before + face + marks + " " * (
            spare - before
        )

    text: StyleAndTextTuples = [rule("╭", "┬", "╮")]
    for row in range(len(rows)):
        for column in range(len(rows[row])):
            text += [("class:faint", "│"), cell(row, column)]
        text += [("class:faint", "│\n"), rule(*("├┼┤" if row + 1 < len(rows) else "╰┴╯"))]
    return text
