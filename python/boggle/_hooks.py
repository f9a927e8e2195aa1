"""All that the extension asks of Python. `install` hands it this module."""

from __future__ import annotations

import atexit
import os
import sys

from boggle._core import Boggle, _install, _restore, _shut_down
from boggle._runtime import output
from boggle._runtime.announcing import Announcer, cells
from boggle._runtime.constructors import Constructor
from boggle._runtime.errors import BoardError, error, warn
from boggle._runtime.guesses import Guesses
from boggle._runtime.str_types import Hint, Svg, Verdict
from boggle._solving.survey import Survey

TYPE_CHECKING = False  # Importing `typing` for this would slow `import boggle`.
if TYPE_CHECKING:
    from typing import Any

    from boggle._runtime.progress import BoardCounter

__all__ = [
    "Announcer",
    "BoardError",
    "Guesses",
    "Hint",
    "Survey",
    "Svg",
    "Verdict",
    "board_counter",
    "boards_of",
    "error",
    "package",
    "restore",
    "warn",
]

package, restore = sys.modules["boggle"], _restore


def boards_of(array: Any) -> object:
    from boggle._solving.arrays import boards_of

    return boards_of(array)


def board_counter() -> BoardCounter:
    from boggle._runtime.progress import BoardCounter

    return BoardCounter()


def _at_exit() -> None:
    try:
        _shut_down()
        output.close_to_other_threads()
    except KeyboardInterrupt:
        import contextlib

        # A callback is still running, so Python cannot be torn down.
        for stream in sys.stdout, sys.stderr:
            with contextlib.suppress(Exception):
                stream.flush()
        os._exit(130)


def install() -> None:
    _install(sys.modules[__name__])
    atexit.register(_at_exit)
    cells.follow()
    for name in ["start", "start_with_grid", "start_puzzle", "from_dict"]:
        setattr(Boggle, name, Constructor(getattr(Boggle, name)))
    # Stored pickles look for the class under this name.
    vars(sys.modules["boggle._core"])["_Svg"] = Svg
