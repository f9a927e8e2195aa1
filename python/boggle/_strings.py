"""Values that are also a `str`. An extension class cannot be one under Python 3.10's ABI.

Stored pickles look for `Svg` and `Page` in this module.
"""

import enum


class Verdict(str, enum.Enum):
    """What became of a guess. Each member equals its lower-case name.

    A guess gets the first that applies: too_late, too_short, not_a_word, not_on_board,
    repeated, accepted.
    """

    __module__ = "boggle"

    TOO_LATE = "too_late"
    TOO_SHORT = "too_short"
    NOT_A_WORD = "not_a_word"
    NOT_ON_BOARD = "not_on_board"
    REPEATED = "repeated"
    ACCEPTED = "accepted"

    def __str__(self) -> str:
        return str.__str__(self)


def _are_parts_of_a_hint(parts: tuple[object, ...]) -> bool:
    match parts:
        case int(length), str(), tuple(path):
            return length >= 0 and all(
                isinstance(tile, tuple) and [*map(type, tile)] == [int, int] for tile in path
            )
    return False


class Hint(str):
    """A clue from `game.hint()`, as a sentence. When no word is left, its `length` is 0."""

    __module__ = "boggle"
    _parts: tuple[int, str, tuple[tuple[int, int], ...]]

    def __new__(cls, text: str, /, *parts: object) -> "Hint":
        if not parts:
            raise TypeError("get a Hint from game.hint()")
        if not isinstance(text, str) or not _are_parts_of_a_hint(parts):
            raise ValueError("a damaged pickle: these are not the parts of a Hint")
        hint = super().__new__(cls, text)
        vars(hint)["_parts"] = parts
        return hint

    @property
    def length(self) -> int:
        """How many letters the word has."""
        return self._parts[0]

    @property
    def letters(self) -> str:
        """The start of the word, as far as it is given away."""
        return self._parts[1]

    @property
    def path(self) -> tuple[tuple[int, int], ...]:
        """The `(row, column)` of the tiles of those letters."""
        return self._parts[2]

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a Hint cannot be changed")

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return Hint, (str(self), *self._parts)


class Svg(str):
    """SVG source that displays itself in a notebook."""

    def _repr_svg_(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        # A notebook that is not trusted shows no SVG, but keeps the letters of this as a grid.
        return f'<pre style="margin:0;padding:0;border:0;background:none">{self}</pre>'


class Page(str):
    """A whole HTML page that displays itself in a notebook."""

    def _repr_html_(self) -> str:
        import html

        # A frame keeps the page's styles and the notebook's apart.
        style = "width:100%;height:640px;border:0;background:white"
        return f'<iframe title="Pages" style="{style}" srcdoc="{html.escape(self)}"></iframe>'
