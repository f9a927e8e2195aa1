"""English, from Debian's `scowl` and `wordnet-base`."""

from collections.abc import Iterator

from english import scowl
from english.definitions import Definitions
from english.levels import levels
from english.scowl import LABELS
from english.spelling import with_s
from english.wordnet import WordNet
from lexicon import Lexicon


def lexicon_and_definitions() -> tuple[Lexicon, Iterator[list[str]]]:
    wordnet = WordNet()
    words = levels(wordnet)
    # Users' lists have words that ours lacks, so these come from all of SCOWL.
    known = {*words, *scowl.sizes(["english", "american", "british"])}
    offensive, crude = LABELS.rude_words(known, lambda word: [with_s(word), f"{word}s"])
    lexicon = Lexicon(sorted(words), [], words, offensive, crude)
    return lexicon, Definitions(wordnet, words, offensive, crude).rows()
