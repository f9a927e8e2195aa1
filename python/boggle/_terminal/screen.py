"""The board, the clock and the typing line, redrawn in place."""

import asyncio
import os
import shutil
import sys
import textwrap
import time
from collections.abc import Callable

from prompt_toolkit import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import (
    BufferControl,
    FormattedTextControl,
    HSplit,
    Layout,
    VSplit,
    Window,
)
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.output import create_output
from prompt_toolkit.patch_stdout import patch_stdout

from boggle._runtime.text import printable
from boggle._session.seat import Seat, View
from boggle._terminal import drawing

# The lines around the board, and the columns kept for the words beside it.
OTHER_LINES = 6
WORDS_WIDTH = 22
HURRY_SECONDS = 10
# After time is up, the rest of a half-typed word must not reach the shell.
LINGER_SECONDS = 1.5


def can_run() -> bool:
    """Whether the standard streams are a terminal that can be redrawn. IDLE's only say so."""
    try:
        is_real = os.isatty(sys.stdin.fileno()) and os.isatty(sys.stdout.fileno())
        # On Windows, this raises an error of its own kind where there is no console.
        create_output()
    except Exception:
        return False
    return is_real and os.environ.get("TERM") != "dumb" and not _is_in_event_loop()


def _is_in_event_loop() -> bool:
    """The screen runs a loop of its own, which it cannot do inside another."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True


def fits(seat: Seat) -> bool:
    width, height = _grid(seat, seat.view(with_board=True)).size
    columns, lines = shutil.get_terminal_size()
    return width + WORDS_WIDTH <= columns and height + OTHER_LINES <= lines


def run(seat: Seat) -> None:
    """Plays the game to its end, unless Ctrl-C raises `KeyboardInterrupt`."""
    game, view = seat.game, seat.view(with_board=True)
    width, height = _grid(seat, view).size
    last_seen_playing = time.monotonic()

    def pane(
        text: Callable[[Seat, View], StyleAndTextTuples], height: int, width: int | None = None
    ) -> Window:
        return Window(FormattedTextControl(lambda: text(seat, view)), height=height, width=width)

    def submit(typed: Buffer) -> bool:
        _enter(seat, typed.text)
        return False

    def leave_when_over(application: Application[None]) -> None:
        nonlocal last_seen_playing
        if not game.is_over:
            last_seen_playing = time.monotonic()
        elif time.monotonic() > last_seen_playing + LINGER_SECONDS:
            drawing.leave(application)

    typing = BufferControl(
        Buffer(multiline=False, accept_handler=submit),
        input_processors=[BeforeInput(lambda: _prompt(seat))],
    )
    panes = [
        pane(_status, 2),
        VSplit([pane(_board, height, width + 3), pane(_words, height)]),
        pane(_note, 2),
        Window(typing, height=1),
        pane(_keys_help, 1),
    ]
    application: Application[None] = Application(
        Layout(HSplit(panes), focused_element=typing),
        key_bindings=_keys(seat),
        style=drawing.STYLE,
        refresh_interval=0.2,
        erase_when_done=True,
        before_render=lambda _: view.update(seat.view(with_board=True)),
        after_render=leave_when_over,
    )
    game.subscribe(lambda _event: application.invalidate())
    # The timer's message, and whatever a callback prints, go above the board.
    with patch_stdout():
        application.run()
        game.stop()
        game.wait()


def _enter(seat: Seat, text: str) -> None:
    """A line that starts with a name is that player's, and so are those after it."""
    words: list[str] = []
    for line in text.splitlines():
        if ":" in line:
            seat.enter(" ".join(words))
            words.clear()
        try:
            words.append(seat.take_name(line))
        except ValueError as error:
            seat.tell(str(error), "bad")
            return
    seat.enter(" ".join(words))


def _keys(seat: Seat) -> KeyBindings:
    def paste(event: KeyPressEvent) -> None:
        typed = event.current_buffer
        typed.insert_text(event.data.replace("\r", "\n"))
        if "\n" in typed.text:
            typed.validate_and_handle()

    keys = KeyBindings()
    keys.add(Keys.BracketedPaste)(paste)
    keys.add("c-d")(lambda event: drawing.leave(event.app))
    for key in ["c-c", "<sigint>"]:
        keys.add(key)(lambda event: drawing.leave(event.app, KeyboardInterrupt))
    keys.add("?")(lambda _: seat.hint())
    keys.add(">")(lambda _: seat.hint(skip=True))
    keys.add("!")(lambda _: seat.toggle_pause())
    keys.add("tab")(lambda _: seat.next_player())
    return keys


def _keys_help(seat: Seat, _view: View) -> StyleAndTextTuples:
    switch = "   Tab player" if len(seat.game.people) > 1 else ""
    keys = f"Enter guess   ? hint   > other hint   ! pause{switch}   Ctrl-D finish"
    if seat.session.can_be_left:
        keys = f"? hint   > other hint{switch}   Ctrl-C save for later   Ctrl-D give up"
    return [("class:faint", keys)]


def _prompt(seat: Seat) -> str:
    return f"{printable(seat.player or '') if len(seat.game.people) > 1 else ''}> "


def _status(seat: Seat, view: View) -> StyleAndTextTuples:
    left = view["timeLeft"]
    style = "class:hurry" if left is not None and left <= HURRY_SECONDS else "bold"
    return [
        (style, f" {view['clock']} "),
        ("", f"  Boggle{' daily' if seat.session.daily else ''}, {view['terms']}\n"),
        ("class:faint", view["howToPlay"]),
    ]


def _note(_seat: Seat, view: View) -> StyleAndTextTuples:
    if view["isOver"]:
        last_strike = view["lastStrike"] or ""
        style = "class:won" if view["goal"] and not view["goal"]["byLength"] else "class:hurry"
        return [(style, f" {view['status']} "), ("class:bad", f"\n{last_strike}")]
    if view["isPaused"]:
        return [("bold", f"{view['status']}. Press ! to go on.")]
    note = view["note"]
    mark = {"good": "✓ ", "bad": "✗ "}.get(note["tone"], "")
    return [(f"class:{note['tone']}", drawing.wrapped(mark + note["text"]))]


def _words(seat: Seat, view: View) -> StyleAndTextTuples:
    room = max(shutil.get_terminal_size().columns - _grid(seat, view).size[0] - 4, 1)
    text: StyleAndTextTuples = [("bold", "\n".join(view["tallies"]) + "\n")]
    if goal := view["goal"]:
        left = _filled(goal["byLength"], room, gap="   ")
        text += [("class:hint", f"{goal['summary']}\n{left}\n")]
    return [*text, ("", "\n" + _filled(view["words"], room, gap=" "))]


def _filled(entries: list[str], width: int, *, gap: str) -> str:
    """The entries in lines of that width. An entry with spaces in it stays on one line."""
    unbroken = (entry.replace(" ", "\N{NO-BREAK SPACE}") for entry in entries)
    return textwrap.fill(gap.join(unbroken), width).replace("\N{NO-BREAK SPACE}", " ")


def _board(seat: Seat, view: View) -> StyleAndTextTuples:
    faded = view["goal"]["faded"] if view["goal"] and not view["isOver"] else []
    return _grid(seat, view).draw(view["board"]["faces"], view["note"]["path"], faded)


def _grid(seat: Seat, view: View) -> drawing.Grid:
    return drawing.Grid(seat.game.board_as_read, view["board"]["values"])
