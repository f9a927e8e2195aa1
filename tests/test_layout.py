"""The rules of `docs/architecture.md` that import-linter cannot check."""

import ast
import graphlib
import importlib
import re
from pathlib import Path

import boggle
from boggle import _core
from folders import ROOT

PACKAGE = Path(boggle.__file__).parent
FRONT_ENDS = sorted(
    path
    for name in ["_cli", "_notebook", "_terminal", "_web"]
    for path in PACKAGE.glob(f"{name}/*.py")
)
PRIVATE_FUNCTIONS = {name: value for name, value in vars(_core).items() if re.match("_[a-z]", name)}
PRIVATE_METHODS = {
    name
    for owner in vars(_core).values()
    if isinstance(owner, type)
    for name in vars(owner)
    if re.fullmatch("_[a-z_]*[a-z]", name)
}
# These format text, and know nothing of a game.
TEXT_HELPERS = {"_counted", "_printable", "_unaccented"}


def private_uses(source):
    """The core's private names that the source reaches, under whatever name it imports them."""
    used = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute) and node.attr in {*PRIVATE_METHODS, *PRIVATE_FUNCTIONS}:
            is_own = isinstance(node.value, ast.Name) and node.value.id == "self"
            used |= set() if is_own else {node.attr}
        elif isinstance(node, ast.ImportFrom) and node.module.startswith("boggle"):
            module = importlib.import_module(node.module)
            values = [getattr(module, alias.name, None) for alias in node.names]
            used |= {name for name, value in PRIVATE_FUNCTIONS.items() if value in values}
    return used


def test_private_uses_are_seen_through_a_re_export():
    source = "from boggle._runtime.text import printable as shown\ngame._view(None, 0, False)"
    assert private_uses(source) == {"_printable", "_view"}


def test_front_ends_reach_the_core_through_a_session():
    assert {path.parent.name for path in FRONT_ENDS} == {"_cli", "_notebook", "_terminal", "_web"}
    uses = {path.name: private_uses(path.read_text("utf-8")) - TEXT_HELPERS for path in FRONT_ENDS}
    # These read files or settle a game on paper, and have no game on a screen.
    assert {name: used for name, used in uses.items() if used} == {
        "options.py": {"_in_language"},
        "sheets.py": {"_spellings"},
        "tally.py": {"_review", "_score_sheet"},
        "word_flags.py": {"_cleaned"},
    }


def test_the_package_and_the_bridge_stay_small():
    assert len(list(PACKAGE.glob("*.py"))) <= 8
    assert len(PRIVATE_FUNCTIONS) <= 9


def paths_in(use):
    """`use a::{b, c::{d, e}};` gives `a::b`, `a::c::d` and `a::c::e`."""
    use = re.sub(r"\s", "", use.removeprefix("use").removesuffix(";"))
    while group := re.search(r"([\w:]*)\{([^{}]*)\}", use):
        spread = ",".join(group[1] + item for item in group[2].split(",") if item)
        use = use.replace(group[0], spread)
    return use.split(",")


def files_used_by(file):
    """The files that its `use` lines name. Items that a `mod.rs` passes on are not followed."""
    source = file.read_text("utf-8").partition("#[cfg(test)]\nmod tests {")[0]
    for use in re.findall(r"^use .*?;", source, re.M | re.S):
        for path in paths_in(use):
            place = file.with_suffix("")
            for part in path.split("::"):
                place = {"crate": ROOT / "src", "super": place.parent}.get(part, place / part)
                if place.with_suffix(".rs").exists():
                    yield place.with_suffix(".rs")


def test_rust_files_have_no_import_cycle():
    files = [file for file in ROOT.glob("src/**/*.rs") if file.stem not in ("mod", "lib", "tests")]
    uses = {file: set(files_used_by(file)) for file in files}
    assert ROOT / "src/python/runtime/runner.rs" in uses[ROOT / "src/python/classes/game.rs"]
    assert ROOT / "src/dictionary/layout.rs" in uses[ROOT / "src/dictionary/trie.rs"]
    graphlib.TopologicalSorter(uses).prepare()
