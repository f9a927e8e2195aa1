"""Games in the real IDLE and Thonny, on a virtual display, typed on its keyboard."""

import os
import shutil
import signal
import subprocess
import sys
import time

import pytest

pytestmark = pytest.mark.process

# IDLE as `python -m idlelib` runs it, with the shell's text copied to a file as it changes.
IDLE = """
import os, sys, idlelib.pyshell as idle
begin = idle.PyShell.begin
def begin_and_copy(shell):
    def copy():
        with open("shell.new", "w", encoding="utf-8") as file:
            file.write(shell.text.get("1.0", "end-1c"))
            file.write("" if shell.executing else ">>> ")
        os.replace("shell.new", "shell.txt")
        shell.text.after(50, copy)
    started = begin(shell)
    shell.text.focus_force()
    copy()
    return started
idle.PyShell.begin = begin_and_copy
idle.main()
"""
# The same for Thonny, with the questions of a first run answered.
THONNY = """
import os, thonny
os.makedirs(thonny.THONNY_USER_DIR)
open(thonny.CONFIGURATION_FILE, "w").write("[general]\\nsingle_instance = False\\n")
import thonny.workbench
mainloop = thonny.workbench.Workbench.mainloop
def copy_and_loop(workbench):
    text = thonny.get_shell().text
    def copy():
        with open("shell.new", "w", encoding="utf-8") as file:
            file.write(text.get("1.0", "end-1c"))
        text.focus_force()
        os.replace("shell.new", "shell.txt")
        text.after(50, copy)
    text.after(1000, copy)
    mainloop(workbench)
thonny.workbench.Workbench.mainloop = copy_and_loop
thonny.launch()
"""
START = 'import boggle; game = boggle.Boggle.start_with_grid("aefn wrpo iyms vexk", {})'


class Editor:
    def __init__(self, folder, environment):
        self.folder, self.environment = folder, environment

    @property
    def text(self):
        copy = self.folder / "shell.txt"
        return copy.read_text("utf-8") if copy.exists() else ""

    def until(self, text):
        give_up = time.monotonic() + 60
        while text not in self.text:
            assert time.monotonic() < give_up, f"never saw {text!r} in:\n{self.text}"
            time.sleep(0.05)

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *arguments], env=self.environment, check=True)

    def enter(self, line):
        self.xdotool("type", line)
        self.xdotool("key", "Return")

    def run(self, statement):
        self.until(">>> ")
        self.enter(statement)
        self.until(statement + "\n")


@pytest.fixture
def launch(require, display, tmp_path):
    require(shutil.which("xdotool"), "xdotool")
    has_idle = subprocess.run([sys.executable, "-c", "import tkinter, idlelib"]).returncode == 0
    require(has_idle, "IDLE")
    folders = {"HOME": str(tmp_path), "THONNY_USER_DIR": str(tmp_path / "thonny")}
    editor, apps = Editor(tmp_path, os.environ | folders | {"DISPLAY": display}), []

    def launch(script):
        command = [sys.executable, "-c", script]
        apps.append(
            subprocess.Popen(command, cwd=tmp_path, env=editor.environment, start_new_session=True)
        )
        return editor

    yield launch
    for app in apps:
        # An editor runs the program in a process of its own, which would outlive it.
        os.killpg(app.pid, signal.SIGKILL)
        app.wait()
    assert "Traceback" not in editor.text


@pytest.fixture
def idle(launch):
    return launch(IDLE)


def test_the_timer_ends_a_game_at_the_prompt(idle):
    idle.run(START.format("duration=1") + "; game.pause()")
    idle.run('game.word_guess("ware")')
    idle.until("<Guess 'ware': accepted, 1 point>")
    idle.until("GAME OVER; you had 1 correct guesses\n")


def test_play_goes_line_by_line_and_the_timer_ends_it_with_no_key_pressed(idle):
    idle.run(START.format("duration=2") + "; game.pause(); _ = boggle.play(game)")
    idle.until("Type your words")
    idle.enter("ware zap")
    idle.until("ware zap\nware: accepted, 1 point\nzap: not on the board")
    idle.until("GAME OVER; you had 1 correct guesses\n")
    idle.until("Share:")
    idle.run("len(boggle.history())")
    idle.until("\n1\n")


def test_ctrl_c_ends_play_with_the_review(idle):
    idle.run(START.format("duration=None") + "; _ = boggle.play(game)")
    idle.until("Ctrl-C ends the game early.")
    for line, answer in [("", "untimed\n"), ("?", "Try "), ("spry", "spry: accepted")]:
        idle.enter(line)
        idle.until(answer)
    idle.xdotool("key", "ctrl+c")
    idle.until("you, 1 point: spry")


def test_a_whole_game_in_thonny(launch):
    thonny = launch(THONNY)
    thonny.run(START.format("duration=4") + "; game.pause(); boggle.play(game)")
    thonny.until("Type your words")
    thonny.enter("ware zap")
    thonny.until("ware: accepted, 1 point\nzap: not on the board")
    thonny.until("Press Enter to see the review.\nGAME OVER; you had 1 correct guesses\n")
    thonny.enter("")
    thonny.until("Share:")
    assert "you, 1 point: ware" in thonny.text
