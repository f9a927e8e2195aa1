"""Reading the model-labelled lists in labels/."""

import fnmatch
from collections.abc import Iterable
from pathlib import Path

from spelling import with_ending, with_s

FOLDER = Path(__file__).with_name("labels")


def lines(name: str) -> list[str]:
    text = (FOLDER / f"{name}.txt").read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]


def entries(name: str) -> list[str]:
    return " ".join(lines(name)).split()


def sections(name: str) -> dict[str, list[str]]:
    """The entries under each `[heading]`."""
    found: dict[str, list[str]] = {}
    for entry in entries(name):
        if entry.startswith("["):
            section = found.setdefault(entry.strip("[]"), [])
        else:
            section.append(entry)
    return found


def inflected(entry: str) -> list[str]:
    """The forms of an entry such as `grey/n/a`."""
    word, *kinds = entry.split("/")
    endings = {"n": [], "v": ["ed", "ing"], "V": ["ed", "ing"], "a": ["er", "est"]}
    forms = [word]
    for kind in kinds:
        forms += [with_ending(word, ending, doubles=kind == "V") for ending in endings[kind]]
        if kind != "a":
            forms.append(with_s(word))
    return forms


def matching(name: str, known: Iterable[str]) -> set[str]:
    """The words that a list of patterns names. Only wildcards and plurals need to be `known`."""
    known, found, spared = set(known), set(), set()
    for entry in entries(name):
        if entry.startswith("!"):
            spared.add(entry[1:])
        elif "*" in entry:
            found.update(fnmatch.filter(known, entry))
        else:
            found |= {entry, *known.intersection([with_s(entry), f"{entry}s"])}
    return found - spared
