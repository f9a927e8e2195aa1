"""`boggle.play()` in a program, and at a prompt."""

import subprocess
import sys

import pytest

from screen import Terminal

pytestmark = pytest.mark.process

PLAY = "boggle.play(boggle.Boggle.start_with_grid('aefn wrpo iyms vexk', {}))"


def test_a_game_shares_piped_lines_with_the_program_around_it():
    script = f"import boggle; name = input(); {PLAY.format('strikes=1')}; print(name, input())"
    typed = "ann\nware\nspry\nzap\nbye\n"
    shown = subprocess.check_output([sys.executable, "-c", script], input=typed, text=True)
    assert "GAME OVER; you had 2 correct guesses" in shown
    assert shown.endswith("ann bye\n")


def test_lines_that_python_has_buffered_count_while_the_pipe_is_silent():
    script = f"import boggle; input(); {PLAY.format('strikes=1')}"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as game:
        print("ann\nware\nzap", file=game.stdin, flush=True)
        assert "GAME OVER; you had 1 correct guesses" in game.stdout.read()


@pytest.mark.parametrize("statement", ["{}", "game = {}"])
@pytest.mark.parametrize("prompt", [["-q"], ["-m", "IPython", "--HistoryManager.enabled=False"]])
def test_the_review_is_the_last_thing_that_play_shows(prompt, statement, tmp_path):
    with Terminal(*prompt, HOME=str(tmp_path)) as terminal:
        terminal.until(lambda: ">>>" in terminal.text or "]:" in terminal.text)
        terminal.type(f"import boggle; {statement.format(PLAY.format(''))}\r")
        terminal.until("Ctrl-D finish")
        terminal.type("\x03")
        terminal.until("Share:")
        terminal.settle()
        assert "a e f n" not in terminal.text.partition("Share:")[2]
        terminal.type("_\r" if statement == "{}" else "game\r")
        terminal.until(lambda: "a e f n" in terminal.text.partition("Share:")[2])
