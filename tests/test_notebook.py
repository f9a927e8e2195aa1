"""The example notebook in a real kernel, and the widget in real JupyterLab in Chromium."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import nbclient
import nbformat
import pytest
from playwright.sync_api import expect, sync_playwright

START = """import boggle
game = boggle.Boggle.start_with_grid("aefn wrpo iyms vexk", {})
boggle.play(game)"""
QUIET_BROWSER = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module", autouse=True)
def _this_python_is_the_kernel():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", os.path.dirname(sys.executable), prepend=os.pathsep)
        yield


def notebook(*sources):
    kernel = {"name": "python3", "display_name": "Python 3"}
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    return nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})


def test_the_tour_runs_and_draws():
    tour = nbclient.execute(nbformat.read(Path(__file__).parent.parent / "examples/tour.ipynb", 4))
    shown = [
        output.data for cell in tour.cells for output in cell.get("outputs", []) if "data" in output
    ]
    assert "application/vnd.jupyter.widget-view+json" in shown[0]
    assert (
        sum("<svg" in data.get("text/html", data.get("image/svg+xml", "")) for data in shown) == 6
    )


def test_without_the_extra_play_says_how_to_install_it():
    cell = "import sys, boggle\nsys.modules['anywidget'] = None\nboggle.play()"
    with pytest.raises(nbclient.exceptions.CellExecutionError, match=r"mind-boggling\[notebook\]"):
        nbclient.execute(notebook(cell))


@pytest.fixture(scope="module")
def browser(require):
    chromium = require(shutil.which("chromium") or shutil.which("chromium-browser"), "Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET_BROWSER)


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    """The folder and the address of a JupyterLab on loopback."""
    folder = tmp_path_factory.mktemp("lab")
    options = [
        *["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", "--expose-app-in-browser"],
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    homes = ["JUPYTER_RUNTIME_DIR", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR"]
    environment = os.environ | dict.fromkeys(homes, str(folder))
    with subprocess.Popen(
        [sys.executable, "-m", "jupyterlab", *options], cwd=folder, env=environment
    ) as server:
        try:
            while not list(folder.glob("jpserver-*-open.html")):
                assert server.poll() is None
                time.sleep(0.1)
            yield folder, json.loads(next(folder.glob("jpserver-*.json")).read_text())
        finally:
            server.terminate()


class Session:
    def __init__(self, page):
        self.page = page

    def run_cell(self, index):
        self.page.locator(".jp-Cell .cm-content").nth(index).click()
        self.page.keyboard.press("Control+Enter")

    def part(self, name):
        return self.page.locator(f".boggle-{name}")

    def press(self, label):
        self.page.locator(".boggle").get_by_role("button", name=label, exact=True).click()

    def center(self, letter):
        box = self.part("board").locator(f"[data-tile={letter}]").first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, word):
        self.page.mouse.move(*self.center(word[0]))
        self.page.mouse.down()
        for letter in word[1:]:
            self.page.mouse.move(*self.center(letter), steps=8)
        self.page.mouse.up()

    def type(self, word):
        self.page.get_by_label("Your word").press_sequentially(word + "\n")


@pytest.fixture
def open_notebook(browser, lab, request):
    folder, server = lab
    name = request.node.name
    page = browser.new_page(viewport={"width": 1200, "height": 1000})
    errors = []
    page.on("pageerror", lambda error: errors.append(error) if "blob:" in error.stack else None)

    def open_notebook(*sources):
        nbformat.write(notebook(*sources), folder / f"{name}.ipynb")
        page.goto(f"{server['url']}lab/workspaces/{name}/tree/{name}.ipynb?token={server['token']}")
        expect(page.get_by_text("| Idle")).to_be_visible()
        session = Session(page)
        session.run_cell(0)
        expect(session.part("board")).to_be_visible()
        return session

    yield open_notebook
    page.close()
    assert errors == []


def test_playing_with_the_widget(open_notebook):
    lab = open_notebook(START.format("duration=3000"), "game.word_guess('mops');")
    note, words = lab.part("note"), lab.part("words").locator("span")
    expect(lab.page.locator(".jp-OutputArea svg[role=img]")).to_have_count(1)
    expect(lab.part("clock")).not_to_have_text(lab.part("clock").inner_text())

    lab.drag("warps")
    expect(note).to_have_text("warps: accepted, 1 point")
    expect(lab.part("board").locator("path")).to_have_count(4)
    lab.drag("ere")
    expect(note).to_have_text("ere: accepted, 1 point")
    for letter in "ware":
        lab.page.mouse.click(*lab.center(letter))
    lab.press("Guess")
    expect(note).to_have_text("ware: accepted, 1 point")
    lab.type("<b>x</b>")
    expect(note).to_have_text("<b>x</b>: not a word")
    lab.run_cell(1)
    expect(words).to_have_text(["mops", "ware", "ere", "warps"])

    lab.press("Hint")
    expect(note).to_contain_text("Try a _ _ _ _")
    lab.press("Pause")
    expect(lab.part("board").locator("[data-tile]")).to_have_count(0)
    lab.press("Resume")
    expect(lab.part("board").locator("[data-tile]")).to_have_count(16)

    lab.press("Finish")
    expect(note).to_have_text("Choose a word to see its path.")
    lab.press("spry")
    expect(note).to_have_text("spry: 1 point")
    expect(lab.part("board").locator("path")).to_have_count(3)


def test_the_rust_timer_ends_a_widget_game(open_notebook):
    lab = open_notebook(START.format("duration=4, players=['<i>ann</i>', boggle.Bot('easy')]"))
    expect(lab.part("clock")).to_have_text("Game over")
    expect(lab.part("review")).to_contain_text("<i>ann</i>: 0 points")
    expect(lab.page.locator(".jp-OutputArea")).to_contain_text("GAME OVER; easy bot wins")


def test_two_people_share_the_widget(open_notebook):
    lab = open_notebook(START.format("duration=None, players=['ann', 'bob']"))
    lab.page.get_by_label("Player").select_option("bob")
    for word in ["are", "ware"]:
        lab.type(word)
    expect(lab.part("tallies").locator("div")).to_have_text(["ann: 0 words", "bob: 2 words"])
    expect(lab.page.get_by_label("Player")).to_have_value("bob")
