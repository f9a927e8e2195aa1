import shutil
import subprocess

import pytest

from party import Client


@pytest.fixture
def table(serve):
    """A server, its host, and ann and bob, before the first round."""
    server = serve()
    return server, Client(server, is_host=True), Client(server, "ann"), Client(server, "bob")


@pytest.fixture
def visit(browser):
    from person import DESK, Person

    contexts, faults = [], []

    def visit(link, device=DESK, prepare=lambda page: None):
        contexts.append(browser.new_context(**device))
        page = contexts[-1].new_page()
        origin = link.rsplit("/", 2)[0]
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Content Security" in line.text and faults.append(line))
        page.on("request", lambda each: each.url.startswith(origin) or faults.append(each.url))
        page.on("dialog", lambda dialog: dialog.accept())
        prepare(page)
        page.goto(link)
        return Person(page)

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def display(require):
    """The name of a new X display."""
    command = [require(shutil.which("Xvfb"), "Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()
