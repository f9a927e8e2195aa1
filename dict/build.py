"""Makes the English data in this folder from Debian's packages and the lists in labels/.

sudo apt-get install scowl wordnet-base
python dict/build.py
"""

import shutil
import textwrap
from collections.abc import Iterable
from pathlib import Path

import bots
import labels
import scowl
import wordnet
from definitions import Definitions
from levels import CONTRIVED, OFFENSIVE, levels

HERE = Path(__file__).parent


def write(name: str, rows: Iterable[list[str]]) -> None:
    lines = ["\t".join(row) + "\n" for row in rows]
    (HERE / name).write_text("".join(lines), encoding="utf-8", newline="\n")
    print(f"{name}: {len(lines):,} lines")


def write_notices() -> None:
    shutil.copyfile(scowl.NOTICES, HERE / "NOTICE")
    # The rest of Debian's file is about its own packaging.
    notice = wordnet.NOTICES.read_text(encoding="utf-8").split("License: WordNet3.0\n")[1]
    notice = textwrap.dedent(notice.split("\n\nFiles:")[0]).replace("\n.\n", "\n\n")
    (HERE / "NOTICE-wordnet").write_text(notice + "\n", encoding="utf-8")


def main() -> None:
    write_notices()
    net = wordnet.WordNet()
    words, drawn = levels(net), bots.words()
    # Users' lists have words that ours lacks, so these come from all of SCOWL.
    known = {*words, *scowl.sizes(["english", "american", "british"])}
    offensive = labels.matching("offensive", known)
    crude = labels.matching("crude", known) - offensive

    for word in crude.intersection(words):
        words[word] = max(words[word], CONTRIVED)
    for word in offensive.intersection(words):
        words[word] = OFFENSIVE
    write("english.txt", ([word, str(words[word]), "01"[word in drawn]] for word in sorted(words)))
    tiers = dict.fromkeys(crude, "crude") | dict.fromkeys(offensive, "offensive")
    write("unclean.tsv", ([word, tiers[word]] for word in sorted(tiers)))
    write("definitions.tsv", Definitions(net, words, offensive, crude).rows())


if __name__ == "__main__":
    main()
