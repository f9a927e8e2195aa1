"""The widget in marimo, in Chromium."""

import os
import subprocess
import sys

import ipywidgets
import pytest
from playwright.sync_api import expect

from lab import DESK, START, Player, free_port

pytestmark = pytest.mark.kernel


@pytest.mark.parametrize("last_line", ["boggle.play(game)", "_ = boggle.play(game)"])
@pytest.mark.skipif(
    ipywidgets.__version__.startswith("7.7."),
    reason="marimo shows no widget with Colab's ipywidgets",
)
def test_marimo(browser, tmp_path, last_line):
    cell = START.format("duration=12, players=['ann', boggle.Bot('hard')]").replace(
        "boggle.play(game)", last_line
    )
    (tmp_path / "app.py").write_text(
        "import marimo\napp = marimo.App()\n@app.cell\ndef _():\n    "
        + cell.replace("\n", "\n    ")
        + "\n    return\n"
    )
    port = free_port()
    command = [sys.executable, "-m", "marimo", "run", "app.py", "--headless", f"--port={port}"]
    homes = dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"], str(tmp_path))
    environment = os.environ | homes | {"MARIMO_SKIP_UPDATE_CHECK": "1", "PYTHONUNBUFFERED": "1"}
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE) as server:
        player = Player(browser.new_page(**DESK))
        try:
            assert any(b"URL" in line for line in server.stdout)
            player.page.wait_for_timeout(1000)
            player.page.goto(f"http://127.0.0.1:{port}")
            player.type("ware")
            expect(player.part("note")).to_have_text("ware: accepted, 1 point")
            expect(player.part("counts")).not_to_have_text(player.part("counts").text_content())
            expect(player.part("top")).to_have_text("Game over")
            player.press("spyware")
            expect(player.part("note")).to_contain_text("spyware: 1 point")
        finally:
            player.page.close()
            server.terminate()
