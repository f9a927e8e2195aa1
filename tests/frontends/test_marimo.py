"""The widget in marimo, in Chromium."""

import contextlib
import os
import subprocess
import sys
import textwrap

import ipywidgets
import pytest
from playwright.sync_api import expect

from lab import DESK, START, Player, free_port

pytestmark = pytest.mark.kernel


@pytest.fixture
def run_cell(browser, tmp_path):
    with contextlib.ExitStack() as cleanup:
        yield lambda cell, mode="run": cleanup.enter_context(app_of(cell, mode, browser, tmp_path))


@contextlib.contextmanager
def app_of(cell, mode, browser, tmp_path):
    body = textwrap.indent(cell, "    ")
    (tmp_path / "app.py").write_text(
        f"import marimo\napp = marimo.App()\n@app.cell\ndef _():\n{body}\n    return\n"
    )
    (tmp_path / ".marimo.toml").write_text("[runtime]\nauto_instantiate = true\n")
    port = free_port()
    command = [sys.executable, "-m", "marimo", mode, "app.py", "--headless", f"--port={port}"]
    command.append("--no-token")
    homes = dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"], str(tmp_path))
    environment = os.environ | homes | {"MARIMO_SKIP_UPDATE_CHECK": "1", "PYTHONUNBUFFERED": "1"}
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE) as server:
        player = Player(browser.new_page(**DESK))
        try:
            assert any(b"URL" in line for line in server.stdout)
            player.page.wait_for_timeout(1000)
            player.page.goto(f"http://127.0.0.1:{port}")
            yield player
        finally:
            player.page.close()
            server.terminate()


@pytest.mark.parametrize("last_line", ["boggle.play(game)", "_ = boggle.play(game)"])
@pytest.mark.skipif(
    ipywidgets.__version__.startswith("7.7."),
    reason="marimo shows no widget with Colab's ipywidgets",
)
def test_the_widget(run_cell, last_line):
    cell = START.format("duration=12, players=['ann', boggle.Bot('hard')]")
    player = run_cell(cell.replace("boggle.play(game)", last_line))
    player.type("ware")
    expect(player.part("note")).to_have_text("ware: accepted, 1 point")
    expect(player.part("counts")).not_to_have_text(player.part("counts").text_content())
    expect(player.part("top")).to_have_text("Game over")
    player.press("spyware")
    expect(player.part("note")).to_contain_text("spyware: 1 point")


@pytest.mark.parametrize("mode", ["run", "edit"])
def test_a_game_with_no_widget_ends_in_the_page(run_cell, mode):
    player = run_cell(START.format("duration=3").replace("boggle.play(game)", "game"), mode)
    page, message = player.page, "GAME OVER; you had 0 correct guesses"
    if mode == "edit":
        expect(page.get_by_test_id("console-output-area")).to_have_text(message)
    expect(page.get_by_role("region", name="Notifications")).to_contain_text(message)
    expect(page.locator(".output svg")).to_be_visible()
    player.picture(f"marimo-{mode}")
