"""What `word_guesses` returns."""

from boggle._core import Guess


class Guesses(tuple[Guess, ...]):
    """A tuple of guesses that shows one verdict a line."""

    __slots__ = ()

    def __repr__(self) -> str:
        return "\n".join(map(str, self)) or "()"

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        # A plain tuple, so that no pickle names this private class.
        return tuple, (tuple(self),)
