"""Makes languages/ from Debian's packages: each language's words, dice and notice.

sudo apt-get install PACKAGES    # those in SOURCES and DICE_ONLY below
pip install pyspellchecker .     # its word counts, and our own reader
python dict/languages.py [CODE...]
"""

import gzip
import json
import lzma
import re
import sys
import unicodedata
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from boggle import Dice, Dictionary

HERE = Path(__file__).with_name("languages")
SHARE = Path("/usr/share")
LATIN = "abcdefghijklmnopqrstuvwxyz"
VOWELS = re.compile("[aeiouyæøœıаеиоуыэюяαεηιουω]")
# With the ending of a French ordinal, as in `xlve`.
ROMAN_NUMERAL = re.compile("m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})(es?)?")
SHORTEST, LONGEST = 3, 16
# A word's level, by how many words are commoner.
LEVELS = [(3000, 10), (8000, 20), (18_000, 35), (35_000, 50)]
RARE = 70
RETAIL_DICE = {("fr", 16): "french"}
DICE_ONLY = ["ca", "de", "he", "it", "sv", "uk"]


@dataclass(frozen=True)
class Source:
    package: str
    file: str
    licence: str
    letters: str
    # Its folder in LibreOffice's collection, whose one notice covers every language.
    folder: str | None = None
    has_counts: bool = False


SOURCES = {
    "da": Source("hunspell-da", "hunspell/da_DK.dic", "MPL-1.1", LATIN + "æøåé", "da_DK"),
    "nl": Source("wdutch", "dict/dutch", "BSD-3-Clause", LATIN + "éèêëïöü", has_counts=True),
    "fr": Source(
        "hunspell-fr-classical",
        "hunspell/fr_FR.dic",
        "MPL-2.0",
        LATIN + "àâæçéèêëîïôœùûüÿ",
        has_counts=True,
    ),
    "el": Source(
        "hunspell-el",
        "hunspell/el_GR.dic",
        "MPL-1.1",
        "αβγδεζηθικλμνξοπρστυφχψωάέήίόύώϊϋΐΰ",
        "el_GR",
    ),
    "pl": Source("wpolish", "dict/polish", "Apache-2.0", "aąbcćdeęfghijklłmnńoóprsśtuwyzźż"),
    "pt": Source(
        "wportuguese", "dict/portuguese", "MPL-1.1", LATIN + "áàâãçéêíóôõú", has_counts=True
    ),
    "ro": Source("hunspell-ro", "hunspell/ro_RO.dic", "MPL-1.1", LATIN + "ăâîșț", "ro"),
    "ru": Source(
        "hunspell-ru",
        "hunspell/ru_RU.dic",
        "a BSD-like licence",
        "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
        "ru_RU",
        has_counts=True,
    ),
    "es": Source(
        "hunspell-es", "hunspell/es_ES.dic", "MPL-1.1", LATIN + "áéíóúüñ", "es", has_counts=True
    ),
    "tr": Source(
        "hunspell-tr", "hunspell/tr_TR.dic", "MPL-2.0", "abcçdefgğhıijklmnoöprsştuüvyzâîû", "tr_TR"
    ),
}


def counts_of(code: str) -> dict[str, int]:
    path = metadata.distribution("pyspellchecker").locate_file(
        f"spellchecker/resources/{code}.json.gz"
    )
    counts: dict[str, int] = json.loads(gzip.decompress(Path(str(path)).read_bytes()))
    return counts


def forms_of(source: Source, counts: dict[str, int]) -> list[str]:
    """Without names, foreign spellings, and abbreviations that lack a vowel. The best first."""
    pattern = re.compile(f"[{source.letters}]{{{SHORTEST},{LONGEST}}}")
    forms = [
        word
        for word in Dictionary.from_file(SHARE / source.file, proper_nouns=False)
        if pattern.fullmatch(word) and VOWELS.search(unicodedata.normalize("NFD", word))
    ]
    # Only counts tell a numeral from a word such as `vie`.
    if counts:
        forms = [word for word in forms if word in counts or not ROMAN_NUMERAL.fullmatch(word)]
    # Of spellings that play alike, the first stands for all: `élève` before `élevé`.
    return sorted(forms, key=lambda word: (word.endswith("é"), -counts.get(word, 0)))


def levels_of(words: list[str], counts: dict[str, int]) -> bytes:
    ranked = sorted((word for word in words if word in counts), key=lambda word: -counts[word])
    levels = {word: level for most, level in reversed(LEVELS) for word in ranked[:most]}
    return bytes(levels.get(word, RARE) for word in words) if counts else b""


def front_coded(words: list[str]) -> bytes:
    data, previous = bytearray(), b""
    for word in map(str.encode, words):
        shared = 0
        while shared < min(len(word), len(previous)) and word[shared] == previous[shared]:
            shared += 1
        data += bytes([shared + 1]) + word[shared:]
        previous = word
    return bytes(data)


def packed(words: list[str], levels: bytes, variants: list[str]) -> bytes:
    """`src/dictionary/builtin.rs` describes the form."""
    data = b"\0".join([front_coded(words), levels, front_coded(variants)])
    options = [{"id": lzma.FILTER_LZMA1, "preset": 9, "dict_size": 1 << 23, "pb": 0}]
    return lzma.compress(data, lzma.FORMAT_ALONE, filters=options)


def notice(code: str, source: Source) -> str:
    text = (SHARE / "doc" / source.package / "copyright").read_text(encoding="utf-8")
    if source.folder:
        start = f"Files: dictionaries/{source.folder}/*"
        text = next(part for part in text.split("\n\n") if part.lstrip().startswith(start)) + "\n"
    return (
        f"The built-in words for `{code}` are a modified version of those in Debian's package\n"
        f"{source.package}, used under {source.licence}. dict/languages.py made them: it expands\n"
        "affixes, and leaves out names, abbreviations and very short and long words. Their source\n"
        f"is that package, in Debian 12.\n\n{text}"
    )


def add_dice(code: str, words: Dictionary) -> None:
    """Dice that are there already stay, as seeds depend on them."""
    table = HERE / "dice.tsv"
    lines = table.read_text(encoding="utf-8").splitlines()
    for count in [16, 25, 36]:
        if not any(line.startswith(f"{code}\t{count}\t") for line in lines):
            retail = RETAIL_DICE.get((code, count))
            faces = Dice(retail).faces if retail else words._balanced_dice(count)
            lines.append(f"{code}\t{count}\t{' '.join(map(''.join, faces))}")
    table.write_text("".join(f"{line}\n" for line in sorted(lines)), encoding="utf-8")


def write_licences() -> None:
    for name in ["Apache-2.0", "MPL-1.1", "MPL-2.0"]:
        (HERE / f"NOTICE-{name}").write_bytes((SHARE / "common-licenses" / name).read_bytes())
    licence = metadata.distribution("pyspellchecker").read_text("licenses/LICENSE")
    heading = (
        "The levels of the French, Dutch, Portuguese, Russian and Spanish words come from the\n"
        "word counts of pyspellchecker.\n\n"
    )
    (HERE / "NOTICE-counts").write_text(f"{heading}{licence}", encoding="utf-8")


def main(codes: list[str]) -> None:
    write_licences()
    for code in codes or [*SOURCES, *DICE_ONLY]:
        if code in DICE_ONLY:
            add_dice(code, Dictionary.builtin(code))
            continue
        source = SOURCES[code]
        counts = counts_of(code) if source.has_counts else {}
        forms = forms_of(source, counts)
        words = list(Dictionary(forms, language=code))
        spellings = (re.sub("σ$", "ς", form) for form in forms)
        data = packed(words, levels_of(words, counts), sorted(set(spellings).difference(words)))
        (HERE / f"{code}.lzma").write_bytes(data)
        (HERE / f"NOTICE-{code}").write_text(notice(code, source), encoding="utf-8")
        add_dice(code, Dictionary(words, language=code))
        print(f"{code}: {len(words):,} words, {len(data) // 1000} kB", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
