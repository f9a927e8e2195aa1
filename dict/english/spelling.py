"""How English spells its regular endings."""

import re

VOWELS = "aeiou"


def with_s(word: str) -> str:
    if re.search("(s|x|z|ch|sh)$", word):
        return f"{word}es"
    return f"{word[:-1]}ies" if re.search(f"[^{VOWELS}]y$", word) else f"{word}s"


def with_ending(word: str, ending: str, *, doubles: bool = False) -> str:
    """Adds an ending that starts with a vowel: -ed, -ing, -er, -est, -able."""
    if doubles:
        return word + word[-1] + ending
    if ending == "ing" and word.endswith("ie"):
        return f"{word[:-2]}ying"
    if word.endswith("e") and not (ending == "ing" and word.endswith(("ee", "oe", "ye"))):
        return word[:-1] + ending
    if re.search(f"[^{VOWELS}]y$", word) and ending != "ing":
        return f"{word[:-1]}i{ending}"
    return word + ending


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


def stems(word: str, ending: str) -> list[str]:
    """The words that would be spelled so with this ending. `hoped` is hope, and never hop."""
    if not word.endswith(ending):
        return []
    bare = word.removesuffix(ending)
    if ending == "s":
        guesses = [bare, bare[:-1], f"{bare[:-2]}y"]
        # Words in o and ch take either ending.
        return [
            stem
            for stem in guesses
            if with_s(stem) == word
            or (stem.endswith(("o", "ch")) and word in (f"{stem}s", f"{stem}es"))
        ]
    guesses = [bare, f"{bare}e", f"{bare[:-1]}y", f"{bare[:-1]}ie"]
    plain = [stem for stem in guesses if with_ending(stem, ending) == word and not _doubles(stem)]
    can_double = re.search(f"[{VOWELS}]([^{VOWELS}wxy])\\1$", bare)
    return [*plain, bare[:-1]] if can_double else plain


def _doubles(word: str) -> bool:
    """Whether it is one syllable that ends in one vowel and one consonant, as `hop` is."""
    return bool(re.fullmatch(f"(qu|[^{VOWELS}])*[{VOWELS}][^{VOWELS}wxy]", word))
