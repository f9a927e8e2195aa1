"""Where GAME OVER lands: at real prompts, and in real Jupyter kernels."""

import os
import queue
import sys
from pathlib import Path

import pytest
from jupyter_client.manager import start_new_kernel

MESSAGE = "GAME OVER; you had 0 correct guesses"
LEFT = "\x1b[D"
PROMPTS = {
    "python": (["-q"], {}),
    "readline": (["-q"], {"PYTHON_BASIC_REPL": "1"}),
    "asyncio": (["-q", "-m", "asyncio"], {}),
    "ipython": (["-m", "IPython", "--no-banner", "--HistoryManager.enabled=False"], {}),
}
# `make test` installs older kernels here.
OLD_KERNELS = Path(sys.prefix, "kernels")


def test_a_name_that_the_output_cannot_encode(run_python):
    script = """
        sys.stdout.reconfigure(encoding="cp1252")
        Boggle.start(players=["Łukasz", "ann"], duration=0.01).wait()
    """
    assert run_python(script).startswith("GAME OVER; \\u0141ukasz and ann tie\n")


@pytest.mark.parametrize("is_interactive", [False, True])
def test_only_a_person_is_told_which_board_ended(run_python, is_interactive):
    script = f"""
        if {is_interactive}:
            sys.ps1 = ">>> "
        first, second = Boggle.start_with_grid("ab/cd"), Boggle.start()
        first.stop(), second.stop()
    """
    which = ["An earlier game has ended, on ab/cd:"] if is_interactive else []
    assert run_python(script).splitlines() == [*which, MESSAGE, MESSAGE]


@pytest.mark.parametrize("play", ["word_guess('are')", "hint()", "pause(); first.resume()"])
def test_the_game_that_was_played_last_is_not_an_earlier_one(run_python, play):
    script = f"""
        import copy
        sys.ps1 = ">>> "
        first, second = Boggle.start_with_grid("ab/cd"), Boggle.start_with_grid("ef/gh")
        first.{play}
        copy.deepcopy(second)
        first.stop(), second.stop()
    """
    expected = [MESSAGE, "An earlier game has ended, on ef/gh:", MESSAGE]
    assert run_python(script).splitlines() == expected


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("prompt", PROMPTS)
@pytest.mark.parametrize(
    ("typed", "rest"),
    [
        ("6 * 1", " * 7"),
        ("6 * " + "1 * " * 50 + "1", " * 7"),
        ("6 * " + "1 * " * 50 + "7" + LEFT * 100, ""),
        ("(6 *\r" + "1 * " * 30 + "\r1 *\r1", " * 7)"),
    ],
    ids=["short", "wrapped", "cursor inside", "several lines"],
)
@pytest.mark.process
def test_the_message_goes_above_the_input(prompt, typed, rest, tmp_path):
    from screen import Terminal

    if prompt == "asyncio" and sys.version_info < (3, 13):
        pytest.skip("this prompt reads no startup file")
    # The game is held until the input is half typed.
    os.mkfifo(tmp_path / "cue")
    (tmp_path / "startup.py").write_text(
        "import boggle, threading\n"
        "game = boggle.Boggle.start(duration=0.3); game.pause()\n"
        f"resume = lambda: open({str(tmp_path / 'cue')!r}).read() or game.resume()\n"
        "threading.Thread(target=resume).start()\n"
        "print('\\n' * 30 + 'top')"
    )
    arguments, environment = PROMPTS[prompt]
    startup = str(tmp_path / "startup.py")
    with Terminal(*arguments, HOME=str(tmp_path), PYTHONSTARTUP=startup, **environment) as terminal:

        def shown():
            lines = [line for line in terminal.lines if line]
            return [line for line in lines[lines.index("top") + 1 :] if "asyncio" not in line]

        terminal.until(lambda: ">>>" in terminal.text or "]:" in terminal.text)
        terminal.type(typed)
        terminal.until(lambda: "".join(shown()).count("*") == typed.count("*"))
        terminal.settle()
        before = shown()
        (tmp_path / "cue").write_text("")
        terminal.until(lambda: shown() == [MESSAGE, *before])
        terminal.type(rest + "\r\r")
        terminal.until("42")
        assert shown()[0] == MESSAGE


class Kernel:
    def __init__(self, client):
        self.client = client

    def run(self, code, **options):
        return self.client.execute_interactive(code, **options)["parent_header"]["msg_id"]

    def outputs_until(self, last):
        """Each output's cell and text."""
        outputs = []
        while not outputs or last not in outputs[-1][1]:
            try:
                message = self.client.get_iopub_msg(timeout=60)
            except queue.Empty:
                pytest.fail(f"never saw {last!r} in {outputs}")
            if message["msg_type"] in ("stream", "display_data"):
                content = message["content"]
                text = content.get("text") or content["data"].get("text/plain", "")
                outputs.append((message["parent_header"]["msg_id"], text))
        return outputs


@pytest.fixture(scope="module", params=["6.17.1", "7.0.0", "newest"])
def kernel(request, require):
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    environment = os.environ | {"PATH": path}
    if request.param != "newest":
        require((OLD_KERNELS / request.param).exists(), f"ipykernel {request.param}")
        environment["PYTHONPATH"] = str(OLD_KERNELS / request.param)
    manager, client = start_new_kernel(env=environment)
    kernel = Kernel(client)
    kernel.run("import boggle, ipykernel")
    check = client.execute_interactive(
        f"assert {request.param!r} in ('newest', ipykernel.__version__)"
    )
    assert check["content"]["status"] == "ok"
    yield kernel
    client.stop_channels()
    manager.shutdown_kernel(now=True)


DISTRACTIONS = {
    "nothing": lambda kernel: None,
    "tab": lambda kernel: kernel.client.complete("game.wor", reply=True),
    "silent": lambda kernel: kernel.run("1", silent=True),
    "hidden": lambda kernel: kernel.run("pass", store_history=False),
}


@pytest.mark.parametrize("distraction", DISTRACTIONS)
def test_the_message_goes_under_the_last_visible_cell(kernel, distraction):
    kernel.run("game = boggle.Boggle.start(duration=0.7); game.pause()")
    last = kernel.run("game.resume()")
    DISTRACTIONS[distraction](kernel)
    assert kernel.outputs_until("GAME OVER") == [(last, f"{MESSAGE}\n")]


@pytest.mark.parametrize("distraction", DISTRACTIONS)
def test_so_does_all_that_a_callback_shows(kernel, distraction):
    kernel.run("def end(game): print('printed'); display('shown'); raise KeyError('raised')")
    kernel.run("game = boggle.Boggle.start(duration=0.7, on_game_over=end); game.pause()")
    last = kernel.run("game.resume()")
    DISTRACTIONS[distraction](kernel)
    cells, texts = zip(*kernel.outputs_until("KeyError"), strict=True)
    assert set(cells) == {last}
    assert "".join(texts).startswith("printed\n'shown'Exception ignored")


def test_a_console_is_told_how_to_guess(tmp_path):
    from screen import Terminal

    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    with Terminal("-m", "jupyter_console", HOME=str(tmp_path), PATH=path) as console:
        for number, (line, shown) in enumerate(
            [
                ("import boggle; boggle.play(seed=1)", 'game.word_guess("word")'),
                ("game = _; game.word_guess(game.solution().words[0])", "accepted"),
                ("game.stop()", "GAME OVER; you had 1 correct guesses"),
            ]
        ):
            console.until(f"In [{number + 1}]:")
            console.type(line + "\r")
            console.until(shown)
        console.type("exit\r")
        assert console.exit_status() == 0


def test_a_finished_game_is_released_and_only_the_latest_widgets_are_kept(kernel):
    kernel.run("import gc, ipywidgets, sys, weakref; errors = []; hook = sys.unraisablehook")
    kernel.run("sys.unraisablehook = errors.append; game = boggle.play(duration=0.5)")
    kernel.outputs_until("GAME OVER")
    kernel.run("game.wait(); game = weakref.ref(game); sys.unraisablehook = hook; gc.collect();")
    kernel.run("for _ in range(25): boggle.play(save=False).cancel()\ngc.collect();")
    widgets = "sum(isinstance(each, ipywidgets.DOMWidget) for each in gc.get_objects())"
    kernel.client.execute(f"print('left:', game(), errors, {widgets})")
    assert kernel.outputs_until("left")[-1][1] == "left: None [] 20\n"
