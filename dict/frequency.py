"""How often words are used, from `wordfreq`."""

import collections
import functools
import statistics
import unicodedata

import wordfreq

# The estimates below are rough, so twice as much is taken off as they give.
MARGIN = 2


@functools.cache
def frequencies(code: str) -> dict[str, float]:
    """The share of running text that each word has. The words are case-folded."""
    return dict(wordfreq.get_frequency_dict(code))


def own_frequencies(code: str, words: set[str]) -> dict[str, float]:
    """The frequency of each of these words that is in use, less what it owes to other words.

    Texts quote English, and writers leave accents off. Both lift a rare word that is spelled alike.
    """
    counted, english = frequencies(code), frequencies("en")
    english_share = counted.get("the", 0) / english["the"]
    used = {word: counted[word.casefold()] for word in words if word.casefold() in counted}

    with_accents: dict[str, float] = collections.defaultdict(float)
    for word, frequency in used.items():
        if (bare := _without_accents(word)) != word:
            with_accents[bare] += frequency
    # The commonest words that are wrong without their accents show how often those are left off.
    errors = sorted(set(with_accents) - words, key=lambda bare: (-with_accents[bare], bare))[:200]
    error_share = statistics.median(
        counted.get(bare.casefold(), 0) / with_accents[bare] for bare in errors
    )

    def borrowed(word: str) -> float:
        from_english = english_share * english.get(word.casefold(), 0)
        return from_english + error_share * with_accents.get(word, 0)

    own = {word: frequency - MARGIN * borrowed(word) for word, frequency in used.items()}
    return {word: frequency for word, frequency in own.items() if frequency > 0}


def _without_accents(word: str) -> str:
    letters = unicodedata.normalize("NFD", word.translate(str.maketrans("łıø", "lio")))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
