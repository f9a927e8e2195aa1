"""How familiar each English word is, on SCOWL's scale. docs/words.md says what the levels mean."""

import re

from english import scowl
from english.scowl import LABELS
from english.spelling import inflected, stems
from english.wordnet import WordNet
from lexicon import EVERYDAY, FAMILIAR, JUNK, JUNK_AND_RARE, KNOWN, RARE, RAREST

AMERICAN_SPELLINGS = ["english", "american", "variant_1"]
OTHER_SPELLINGS = ["british_z", "variant_2", "variant_3", "british_variant_1", "british_variant_2"]


def levels(wordnet: WordNet) -> dict[str, int]:
    sizes = scowl.sizes([*AMERICAN_SPELLINGS, "british", *OTHER_SPELLINGS])
    found = {word: max(size, RARE) for word, size in sizes.items() if size <= RAREST}
    found |= {word: 70 for word in LABELS.sections("corrections")["rare"] if word not in found}

    # Levels 10 and 20 are SCOWL's own American words, so nothing is raised above 25.
    british = scowl.sizes(["british"])
    everyday = {word: max(size, FAMILIAR) for word, size in british.items() if size <= EVERYDAY}
    american = scowl.sizes(AMERICAN_SPELLINGS)
    everyday |= {word: size for word, size in american.items() if size <= EVERYDAY}

    for word in everyday:
        found[word] = _allowing_for_form(word, everyday, wordnet)
    for heading, entries in LABELS.sections("modern").items():
        for form in (form for entry in entries for form in inflected(entry)):
            found[form] = min(int(heading), found.get(form, RAREST))
    for word in LABELS.sections("corrections")["less_familiar"]:
        found[word] = max(found[word], KNOWN)
    for word in LABELS.sections("corrections")["not_everyday"]:
        found[word] = max(found[word], RARE)
    for word in found.keys() & LABELS.entries("junk"):
        found[word] = JUNK if found[word] <= JUNK else JUNK_AND_RARE
    return found


def _allowing_for_form(word: str, everyday: dict[str, int], wordnet: WordNet) -> int:
    """SCOWL ranks every form with its stem, `verier` and `saunaed` among them."""
    level = everyday[word]
    if level < KNOWN:
        return level
    lemmas = wordnet.lemmas(word)
    is_form = any(
        stem in everyday for end in ["s", "ed", "ing", "est"] for stem in stems(word, end)
    )
    if is_form and not lemmas:
        return JUNK
    if not lemmas or any(lemma == word or part != "adjective" for lemma, part in lemmas):
        return level
    # All that is left is a comparative, which is natural only for a short and common adjective.
    adjective = lemmas[0][0]
    syllables = len(re.findall("[aeiouy]+", re.sub("(e|y)$", "", adjective)))
    is_natural = syllables <= 1 and wordnet.counts[lemmas[0]] > 0
    return level if is_natural else JUNK
