"""`boggle.play()` in a program, and at a prompt."""

import subprocess
import sys

import pytest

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
