"""The notices that ship beside the data."""

import shutil
import textwrap
from pathlib import Path

from english import scowl, wordnet
from languages import Language

LICENCES = Path("/usr/share/common-licenses")


def write_shared(folder: Path) -> None:
    shutil.copyfile(scowl.NOTICES, folder / "NOTICE")
    # The rest of Debian's file is about its own packaging.
    notice = wordnet.NOTICES.read_text(encoding="utf-8").split("License: WordNet3.0\n")[1]
    notice = textwrap.dedent(notice.split("\n\nFiles:")[0]).replace("\n.\n", "\n\n")
    (folder / "NOTICE-wordnet").write_text(notice + "\n", encoding="utf-8")
    for name in ["Apache-2.0", "MPL-1.1", "MPL-2.0"]:
        shutil.copyfile(LICENCES / name, folder / "languages" / f"NOTICE-{name}")


def of_language(code: str, language: Language) -> str:
    heading = (
        f"The built-in words for `{code}` are a modified version of those from the sources below.\n"
        "dict/build.py made them: it expands affixes, leaves out names, abbreviations and very "
        "short\n"
        f"and long words, and applies the corrections in dict/labels/{code}/words.txt.\n"
    )
    return "\n".join([heading, *(source.notice() for source in language.sources)])
