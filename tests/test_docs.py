"""Every example in the README, the manual and the docstrings."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import boggle
from folders import ROOT
from interface import python_lines

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(language):
    found = (
        (page, re.findall(f"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S))
        for page in PAGES
    )
    return [pytest.param("".join(texts), id=page.name) for page, texts in found if texts]


def public_objects():
    for name in boggle.__all__:
        owner = getattr(boggle, name)
        yield name, owner
        if isinstance(owner, type) and owner is not boggle.Verdict:
            members = sorted(member for member in vars(owner) if member[0] != "_")
            yield from ((f"{name}.{member}", getattr(owner, member)) for member in members)


def assert_examples_hold(text):
    examples = doctest.DocTestParser().get_doctest(text, dict(vars(boggle)), "example", None, 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0


@pytest.fixture(autouse=True)
def _away_from_the_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", os.path.dirname(sys.executable), prepend=os.pathsep)


@pytest.mark.parametrize("text", blocks("pycon"))
def test_sessions(text):
    assert_examples_hold(text)


@pytest.mark.parametrize("text", blocks("python"))
@pytest.mark.process
def test_pytest_examples(text):
    Path("test_example.py").write_text(text)
    assert subprocess.run([sys.executable, "-m", "pytest", "test_example.py"]).returncode == 0


@pytest.mark.skipif(os.name != "posix", reason="the examples are for a POSIX shell")
@pytest.mark.parametrize("text", blocks("console"))
@pytest.mark.process
def test_commands(text):
    for example in re.split(r"^\$ ", text, flags=re.M)[1:]:
        command, expected = example.split("\n", 1)
        done = subprocess.run(command, shell=True, capture_output=True, text=True)
        assert done.stdout + done.stderr == expected


@pytest.mark.parametrize(
    ("name", "value"),
    [("boggle", boggle), *public_objects()],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_help_is_there_and_true(name, value):
    assert len(value.__doc__) > 10
    assert_examples_hold(value.__doc__)


def test_the_api_page_has_a_row_for_each_member_with_its_signature():
    cells = re.findall(r"^\| `(.+?)` \|", (ROOT / "docs/api.md").read_text("utf-8"), re.M)
    cells = cells[: cells.index("OSError")]
    rows = [cell for cell in cells if re.match(r"\w+", cell)[0] in vars(boggle)]
    members = [re.match(r"[\w.]+(\(.*\))?", line)[0] for line in python_lines()]
    expected = [member.replace("'", '"') for member in members if "__" not in member]
    assert sorted(rows) == sorted(expected)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.M)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_the_best_boards_score_what_the_manual_says():
    rows = re.findall(
        r"\| `(\w+)` \| `([a-z/]+)` \| ([\d,]+) \|", (ROOT / "docs/solving.md").read_text("utf-8")
    )
    assert rows
    for rules, board, score in rows:
        assert f"{boggle.solve(board, rules=rules).score:,}" == score


@pytest.mark.process
def test_make_play_starts_a_game():
    command = [sys.executable, "-i", ROOT / "examples/play.py"]
    typed = "guess(game.solution().words[0]) if game.solution() else guess('zz')\ngame.stop()\n"
    shown = subprocess.run(command, input=typed, capture_output=True, text=True).stdout
    assert re.search(r"<Guess .*>\nGAME OVER; you had [01] correct guesses", shown)
