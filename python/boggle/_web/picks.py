"""What the host picks for the next round."""

import math
from typing import Any

from boggle._core import Board, Bot, languages
from boggle._runtime.presets import NAMES
from boggle._runtime.text import in_a_row, size_name
from boggle._session.setup import Setup
from boggle._web.limits import Refusal

RULES = {name: name.replace("_", " ").capitalize() for name in NAMES["rules"]}
RULES["orthogonal"] = "No diagonals"
LEVELS = NAMES["level"]
Picks = dict[str, Any]


class Menu:
    """The choices, which include whatever the command line gave."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        settings, options = setup.settings, setup.options
        self.first: Picks = {
            "rules": settings.rules.name,
            "size": size_name(options["size"]) if options["size"] else "",
            "language": settings.language or "en",
            "duration": settings.duration or 0,
            "clean": settings.clean,
            "bots": [each.level for each in options["players"] if isinstance(each, Bot)],
        }
        sizes = sorted({"4x4", "5x5", "6x6", self.first["size"]} - {""})
        durations = sorted({60, 120, 180, 300, self.first["duration"]} - {0})
        self.options: dict[str, list[tuple[Any, str]]] = {
            "rules": list(RULES.items()),
            "size": [("", "To suit the rules"), *((size, size) for size in sizes)],
            "language": [
                (each["code"], each["name"]) for each in languages() if each["status"] != "missing"
            ],
            "duration": [*((seconds, _length(seconds)) for seconds in durations), (0, "Untimed")],
        }

    def kept(self, picks: Picks) -> Picks:
        """The picks of an earlier server, if they are still on offer."""
        try:
            return self.checked(picks)
        except Refusal:
            return self.first

    def checked(self, picks: object) -> Picks:
        if not isinstance(picks, dict) or picks.keys() != self.first.keys():
            raise Refusal("Those are not the settings of a round.")
        for name, options in self.options.items():
            if picks[name] != self.first[name] and picks[name] not in [key for key, _ in options]:
                raise Refusal(f"That {name} is not on offer.")
        bots = picks["bots"]
        is_short_list = isinstance(bots, list) and len(bots) <= len(LEVELS)
        are_levels = is_short_list and all(bot in LEVELS for bot in bots)
        if not are_levels and bots != self.first["bots"]:
            raise Refusal(f"A bot is {in_a_row(LEVELS, 'or')}.")
        return picks | {"clean": picks["clean"] is True and picks["language"] == "en"}

    def setup(self, picks: Picks, *, is_first: bool, is_daily: bool) -> Setup:
        """The command line's board or seed is for the first round. It can take a while."""
        setup = self._setup if is_first else self._setup.shaken_anew()
        language, board, list_flags = picks["language"], setup.board, setup.list_flags
        options = setup.options | {
            "rules": picks["rules"],
            "duration": picks["duration"] or None,
            "clean": picks["clean"],
            "players": list(map(Bot, picks["bots"])),
        }
        if is_daily or language != self.first["language"]:
            options |= {"language": language, "dictionary": None, "dice": None}
            list_flags = ()
        if any(picks[name] != self.first[name] for name in ["size", "language", "clean"]):
            board = None
        if picks["size"] != self.first["size"]:
            options["size"] = tuple(map(int, picks["size"].split("x"))) if picks["size"] else None
        if is_daily:
            board = Board.daily(language=language)
            options |= {"rules": "standard", "clean": False, "seed": None}
        return Setup.of(board, list_flags, **options)


def _length(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(math.ceil(seconds), 60))
