"""Reading Debian's `wordnet-base` package, and finding the lemmas of a word."""

import collections
import re
from dataclasses import dataclass
from pathlib import Path

from english.spelling import stems

FOLDER = Path("/usr/share/wordnet")
NOTICES = Path("/usr/share/doc/wordnet-base/copyright")
PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
PARTS_BY_NUMBER = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}
ENDINGS = {"noun": ["s"], "verb": ["s", "ed", "ing"], "adjective": ["er", "est"], "adverb": []}
# The usage domains of ethnic slurs, obscenities and disparagement.
RUDE_USAGE = re.compile(r";u (06718862|07124340|06717170) n 0000")
ANIMAL, QUANTITY = 5, 23

Lemma = tuple[str, str]  # A word and its part of speech.


@dataclass(frozen=True)
class Synset:
    words: list[str]
    gloss: str
    is_rude: bool
    # The number of its file, which says what kind of thing it is.
    kind: int
    is_technical: bool


class WordNet:
    def __init__(self) -> None:
        # The senses in which a lemma is no name, the commonest first.
        self.senses: dict[Lemma, list[Synset]] = {}
        self.irregular: dict[Lemma, list[str]] = {}
        self.counts: collections.Counter[Lemma] = collections.Counter()
        for file, part in PARTS.items():
            synsets = {fields[0]: _synset(fields) for fields in _rows(f"data.{file}")}
            for word, _, count, *rest in _rows(f"index.{file}"):
                counted, *offsets = rest[-int(count) - 1 :]
                senses = _ranked(word, [synsets[offset] for offset in offsets], int(counted))
                if senses := [sense for sense in senses if word in sense.words]:
                    self.senses[word, part] = senses
            for word, *lemmas in _rows(f"{file}.exc"):
                self.irregular[word, part] = lemmas
        for key, _, count in _rows("cntlist.rev"):
            word, _, code = key.partition("%")
            self.counts[word, PARTS_BY_NUMBER[code[0]]] += int(count)

    def add(self, lemma: Lemma) -> None:
        """Makes a lemma known that is defined elsewhere."""
        self.senses.setdefault(lemma, [])

    def lemmas(self, word: str) -> list[Lemma]:
        """What the word is, or is a form of, the likeliest first."""
        own = [(word, part) for part in ENDINGS if (word, part) in self.senses]
        others = [lemma for part in ENDINGS for lemma in self._inflected_from(word, part)]

        def weight(lemma: Lemma) -> float:
            # A lemma's count covers all its forms, and few of those are comparatives.
            share = 1 if lemma in own else 0.02 if lemma[1] == "adjective" else 0.25
            return share * (self.counts[lemma] + 0.5)

        return sorted(own + others, key=weight, reverse=True)

    def _inflected_from(self, word: str, part: str) -> list[Lemma]:
        listed = self.irregular.get((word, part))
        regular = (stem for ending in ENDINGS[part] for stem in stems(word, ending))
        if part == "noun" and word.endswith("men"):
            listed = listed or [f"{word[:-3]}man"]
        # Two letters and an ending are seldom what a word is made of.
        guesses = listed or [stem for stem in regular if len(stem) > 2 or stem in SHORT_STEMS]
        lemmas = [(stem, part) for stem in guesses if stem != word and (stem, part) in self.senses]
        return sorted(lemmas, key=lambda lemma: self.counts[lemma], reverse=True)[:1]


SHORT_STEMS = {"ad", "ax", "be", "do", "ex", "go", "id", "ma", "ox", "pa", "pi", "up"}


def _ranked(word: str, senses: list[Synset], counted: int) -> list[Synset]:
    """WordNet orders the senses that it has counted. The order of the rest is chance."""

    def remoteness(sense: Synset) -> tuple[bool, ...]:
        is_other_name = sense.words[0] != word
        return (sense.kind == QUANTITY, sense.is_technical, is_other_name, sense.kind != ANIMAL)

    return senses[:counted] + sorted(senses[counted:], key=remoteness)


def _rows(name: str) -> list[list[str]]:
    lines = (FOLDER / name).read_text(encoding="utf-8").splitlines()
    # The lines of the licence are indented.
    return [line.split() for line in lines if not line.startswith(" ")]


def _synset(fields: list[str]) -> Synset:
    count = int(fields[3], 16)
    words = [re.sub(r"\(.*", "", word) for word in fields[4 : 4 + 2 * count : 2]]
    pointers, _, gloss = " ".join(fields).partition(" | ")
    without_examples = re.split(r'[;:,]? *(?:e\.g\.,? *)?"', gloss)[0].strip(" ;").replace("`", "'")
    return Synset(
        words,
        without_examples,
        bool(RUDE_USAGE.search(pointers)),
        int(fields[1]),
        " ;c " in pointers,
    )
