"""Values that are also a `str`. An extension class cannot be one under Python 3.10's ABI."""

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


class Svg(str):
    """SVG source that displays itself in a notebook."""

    def _repr_svg_(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        # A notebook that is not trusted shows no SVG, but keeps the letters of this as a grid.
        return f'<pre style="margin:0;padding:0;border:0;background:none">{self}</pre>'
