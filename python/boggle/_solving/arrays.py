"""NumPy arrays and pandas columns as boards. They bring their own NumPy, so we need none."""

import itertools
import math
import sys
from collections.abc import Iterable
from typing import Any

from boggle._errors import BoardError

BOARDS_AT_A_TIME = 1 << 16
LETTERS = 26


def boards_of(given: Any) -> Iterable[object]:
    """A board for each item of an array or a column, or for each row of a frame."""
    array = given.to_numpy() if hasattr(given, "to_numpy") else given.__array__()
    if array.ndim == 0:
        raise TypeError(
            "boards must be an array with an item for each board (for one board, use score)"
        )
    if array.ndim == 2 and array.shape[1] == 1 and hasattr(given, "columns"):
        array = array[:, 0]
    starts = range(0, len(array), BOARDS_AT_A_TIME)
    return itertools.chain.from_iterable(
        _boards(array[start : start + BOARDS_AT_A_TIME], start) for start in starts
    )


def _boards(array: Any, first_index: int) -> Iterable[object]:
    if array.ndim == 1:
        items = array.tolist()
        return items if array.dtype.kind == "U" else map(_decoded, items)
    if array.ndim > 3 or array.size == 0:
        return list(array)
    if array.dtype.kind in "iu":
        return _from_codes(array, first_index)
    is_a_letter_a_tile = array.dtype.str[1:] in ("S1", "U1") and array.dtype.isnative
    if is_a_letter_a_tile:
        codes = array.copy().view(f"u{array.itemsize}")
        if _is_tile(codes).all() and (codes < 128).all():
            return _as_text(codes)
    return list(array)


def _decoded(item: object) -> object:
    return item.decode(errors="replace") if isinstance(item, bytes) else item


def _from_codes(array: Any, first_index: int) -> Iterable[object]:
    """0 to 25 stand for a to z. Any other code is a character's own."""
    codes = array.astype("i8")
    codes[(codes >= 0) & (codes < LETTERS)] += ord("a")
    is_bad = ~_is_tile(codes)
    if is_bad.any():
        index, code = first_index + is_bad.nonzero()[0][0], array[is_bad][0]
        raise BoardError(
            f"board at index {index}: {code} is not a letter's code; "
            "use 0 to 25 for a to z, or a character's own number"
        )
    return _as_text(codes)


def _is_tile(codes: Any) -> Any:
    lower_case = codes | 0x20
    is_a_to_z = (lower_case >= ord("a")) & (lower_case <= ord("z"))
    return is_a_to_z | (codes == ord(".")) | (codes >= 128) & (codes.astype("i8") <= sys.maxunicode)


def _as_text(codes: Any) -> Iterable[object]:
    """An unbroken square of letters is the solver's quickest input. Other shapes go as tiles."""
    cells = codes[0].size
    is_square = math.isqrt(cells) ** 2 == cells and len(set(codes.shape[1:])) == 1
    characters = codes.astype("u4", order="C")
    if is_square and (codes < 128).all():
        return list(characters.reshape(len(codes), cells).view(f"U{cells}")[:, 0].tolist())
    return list(characters.view("U1").tolist())
