"""Splitting a list into parts that fit, and hiding each part in boards that all differ."""

import itertools
import math
import random
import re
import unicodedata
import warnings
from collections.abc import Iterable
from dataclasses import dataclass

from boggle._core import Board, Dictionary, Rules, _hide, check
from boggle._errors import BoggleError
from boggle._options import preset
from boggle._text import Catalogue

# What one page has room for.
MOST_WORDS = 12
MOST_LETTERS = 100
LARGEST_SIDE = 14
SMALLEST_SIDE = 4
# A size is chosen if a few attempts fit it, several times over. Then many all but never fail.
TRIALS = 4
FEW_ATTEMPTS = 12
MANY_ATTEMPTS = 300
MOST_REPEATS = 100
# These are printed in a word, and take no tile.
JOINERS = re.compile(r"[\s'\u2019\-\u2010\u2011.]")
NO_FILTER = "the boards are not checked for rude words, because the list's language was not given"

Size = int | tuple[int, int]


@dataclass(frozen=True)
class SheetBoard:
    board: Board
    # By the word as it is written.
    paths: dict[str, tuple[tuple[int, int], ...]]


class SheetMaker:
    def __init__(
        self,
        words: Iterable[str],
        *,
        rules: Rules | str,
        size: Size | None,
        clean: bool,
        seed: int | None,
        language: str | None,
    ) -> None:
        self._letters = _letters_by_word(words)
        self._random = random.Random(seed)
        self.language = Catalogue(language).code
        # A tile is one letter, so that `Iraq` fits and a child need not know of Qu.
        self.rules = preset(rules).replace(qu=False, min_length=3)
        # Without a language, a list is taken for English unless it is in another alphabet.
        letters = "".join(self._letters.values())
        has_filter = language is not None or sum(map(str.isascii, letters)) * 2 > len(letters)
        self._clean = clean and has_filter
        if clean and not has_filter:
            warnings.warn(NO_FILTER, stacklevel=3)
        if size is not None and max(Board.random(size=size).shape) > LARGEST_SIDE:
            raise ValueError(f"size must be at most {LARGEST_SIDE}, to fit a page")
        self._parts = [
            part for words in _pages_of(self._letters) for part in self._fitted(words, size)
        ]
        self._made: set[Board] = set()

    def sheet(self) -> list[SheetBoard]:
        return [self._puzzle(words, size) for words, size in self._parts]

    def _fitted(self, words: list[str], size: Size | None) -> list[tuple[list[str], Size]]:
        """The words with the smallest size that suits them, in halves if there is none."""
        sizes = range(SMALLEST_SIDE, LARGEST_SIDE + 1) if size is None else [size]
        for each in sizes:
            if all(self._hide(words, each, FEW_ATTEMPTS) for _ in range(TRIALS)):
                return [(words, each)]
        if len(words) == 1:
            raise BoggleError(f"{words[0]!r:.60} does not fit; use a larger size, or leave it out")
        half = len(words) // 2
        return self._fitted(words[:half], size) + self._fitted(words[half:], size)

    def _puzzle(self, words: list[str], size: Size) -> SheetBoard:
        boards = (self._hide(words, size, MANY_ATTEMPTS) for _ in range(MOST_REPEATS))
        board = next((board for board in boards if board and board not in self._made), None)
        if board is None:
            raise BoggleError("there are not that many different boards; use a larger size")
        self._made.add(board)
        # A word of any length counts.
        rules, own = self.rules.replace(min_length=1), self._dictionary(words)
        paths = {
            word: check(board, self._letters[word], rules=rules, dictionary=own).path or ()
            for word in words
        }
        return SheetBoard(board, paths)

    def _hide(self, words: list[str], size: Size, attempts: int) -> Board | None:
        seed = self._random.getrandbits(64)
        return _hide(self._dictionary(words), self.rules, self._clean, size, attempts, seed)

    def _dictionary(self, words: list[str]) -> Dictionary:
        return Dictionary([self._letters[word] for word in words], language=self.language)


def _letters_of(written: str) -> str | None:
    """What of a word takes tiles. None if it has more than letters, marks and joiners."""
    letters = JOINERS.sub("", written)
    return letters if all(unicodedata.category(char)[0] in "LM" for char in letters) else None


def _letters_by_word(words: Iterable[str]) -> dict[str, str]:
    """Each word as it is written, and the letters of it that take tiles. Repeats go."""
    if isinstance(words, str | bytes):
        raise TypeError("words must be a list of words; for a file, use Dictionary.from_file")
    by_letters: dict[str, tuple[str, str]] = {}
    for word in words:
        if not isinstance(word, str):
            raise TypeError(f"a word must be a str, not {word!r:.60}")
        written = unicodedata.normalize("NFC", word.strip())
        letters = _letters_of(written)
        if letters is None:
            raise ValueError(f"{word!r:.60} is not made of letters alone; give each word by itself")
        if len(letters) > LARGEST_SIDE**2:
            raise ValueError(f"{word!r:.60} is too long for a page")
        if letters:
            by_letters.setdefault(written.lower(), (written, letters))
    if not by_letters:
        raise ValueError("there are no words to hide")
    return dict(by_letters.values())


def _pages_of(letters: dict[str, str]) -> list[list[str]]:
    """The list in its own order, in as few runs of about equal length as pages will hold."""
    words = list(letters)
    all_letters = sum(map(len, letters.values()))
    count = max(math.ceil(len(words) / MOST_WORDS), math.ceil(all_letters / MOST_LETTERS))
    count = min(count, len(words))
    ends = [index * len(words) // count for index in range(count + 1)]
    return [words[start:end] for start, end in itertools.pairwise(ends)]
