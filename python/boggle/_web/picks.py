"""What the host picks for the next round."""

import datetime
import math
import warnings
from typing import Any

from boggle._core import Bot, languages
from boggle._runtime.presets import NAMES, as_changed_preset, preset
from boggle._runtime.text import in_a_row, printable, size_name
from boggle._session.round import Refusal
from boggle._session.setup import Setup

RULES = {name: name.replace("_", " ").capitalize() for name in NAMES["rules"]}
RULES["orthogonal"] = "No diagonals"
SCORINGS = {"": "As the rules say", "count": "One point a word", "standard": "By length"}
SCORINGS |= {"super_big": "By length, as in Super Big", "hunt": "Hunt", "letters": "Letter values"}
OWN_SCORING = {"own": "The host's table"}
SHARING = {"cancel": "Score for nobody", "count": "Score for everyone", "together": "One team"}
GOALS = {"": "The most points", "puzzle": "Solve a puzzle together"}
GOALS |= {"familiar": "Find every familiar word", "all": "Find every word"}
LEVELS = NAMES["level"]
Picks = dict[str, Any]


class Menu:
    """The choices, which include whatever the command line and an earlier server gave."""

    def __init__(self, setup: Setup, earlier: Picks) -> None:
        self._setup = setup
        settings, options = setup.settings, setup.options
        # The flags can only change a preset. What they changed stays, whichever preset is picked.
        rules, self._changes = as_changed_preset(settings.rules) or ("standard", {})
        scoring = self._changes.get("scoring", "")
        self.first: Picks = {
            "goal": "puzzle" if setup.is_puzzle else settings.goal or "",
            "rules": rules,
            "scoring": scoring if isinstance(scoring, str) else "own",
            "shared": settings.shared,
            "size": size_name(options["size"]) if options["size"] else "",
            "language": settings.language or "en",
            "duration": settings.duration or 0,
            "clean": settings.clean,
            "bots": [each.level for each in options["players"] if isinstance(each, Bot)],
        }
        # The board or the seed of the command line, which is for one round.
        self.given = setup.board.line if setup.board else f"seed {settings.seed}"
        self._earlier = earlier = self.first | earlier
        sizes = sorted({"4x4", "5x5", "6x6", self.first["size"], earlier["size"]} - {""})
        durations = sorted({60, 120, 180, 300, self.first["duration"], earlier["duration"]} - {0})
        self.options: dict[str, list[tuple[Any, str]]] = {
            "goal": list(GOALS.items()),
            "rules": list(RULES.items()),
            "scoring": list(
                (SCORINGS if isinstance(scoring, str) else SCORINGS | OWN_SCORING).items()
            ),
            "shared": list(SHARING.items()),
            "size": [("", "To suit the rules"), *((size, size) for size in sizes)],
            "language": [
                (each["code"], each["name"]) for each in languages() if each["status"] != "missing"
            ],
            "duration": [*((seconds, _length(seconds)) for seconds in durations), (0, "Untimed")],
        }

    def going_on(self, names_of_new_flags: list[str]) -> Picks:
        """The picks of an earlier server, apart from those that a new flag replaces."""
        picks = self._earlier | {name: self.first[name] for name in names_of_new_flags}
        for name in self._not_on_offer(picks):
            message = f"the {name} that the host chose, {picks[name]}, is no longer on offer"
            warnings.warn(printable(message), stacklevel=1)
            picks[name] = self.first[name]
        return picks

    def checked(self, picks: Picks) -> Picks:
        if picks.keys() != self.first.keys():
            raise Refusal("Those are not the settings of a round.")
        if names := self._not_on_offer(picks):
            raise Refusal(f"That {names[0]} is not on offer.")
        bots, most = picks["bots"], len(LEVELS + self.first["bots"] + self._earlier["bots"])
        if not isinstance(bots, list) or len(bots) > most or any(bot not in LEVELS for bot in bots):
            raise Refusal(f"A bot is {in_a_row(LEVELS, 'or')}.")
        return picks | {"clean": picks["clean"] is True}

    def describe(self, picks: Picks, *, is_first: bool) -> str:
        """What the next round will be, including any pick that cannot be met."""
        label = {name: dict(options).get(picks[name]) for name, options in self.options.items()}
        settings, flags = self._setup.settings, set(self._setup.list_flags) - {"--clean"}
        words = flags and self._keeps_words(picks) and "the host's word list"
        bots = [f"{level} bot" for level in picks["bots"]]
        if picks["goal"] == "puzzle":
            parts = ["A puzzle", picks["size"], label["language"], words, *bots]
            return " · ".join(str(part) for part in parts if part)
        alone = "" if picks["shared"] == "together" else " if one plays alone"
        parts = [
            is_first and self._keeps_board(picks) and self._name_of_board(),
            f"{label['rules']} rules",
            picks["scoring"] and label["scoring"],
            picks["goal"] and label["goal"],
            picks["size"],
            label["language"],
            words,
            label["duration"],
            {"count": "shared words count", "together": "one team"}.get(picks["shared"]),
            picks["clean"] and "no rude words",
            *bots,
            settings.bonus and f"bonus time{alone}",
            settings.strikes and f"strikes{alone}",
        ]
        return " · ".join(str(part) for part in parts if part)

    def setup(self, picks: Picks, *, is_first: bool, is_daily: bool) -> Setup:
        """The command line's board or seed is for the first round. It can take a while."""
        setup = self._setup if is_first else self._setup.shaken_anew()
        board = setup.board if self._keeps_board(picks) else None
        language, list_flags = picks["language"], setup.list_flags
        scoring = self._changes["scoring"] if picks["scoring"] == "own" else picks["scoring"]
        is_puzzle = picks["goal"] == "puzzle"
        options = setup.options | {
            "rules": preset(picks["rules"]).replace(**self._changes | {"scoring": scoring or None}),
            "shared": picks["shared"],
            "goal": None if is_puzzle else picks["goal"] or None,
            "puzzle": is_puzzle,
            "duration": picks["duration"] or None,
            "clean": picks["clean"],
            "players": list(map(Bot, picks["bots"])),
        }
        if is_daily or not self._keeps_words(picks):
            options |= {"language": language, "dictionary": None, "dice": None}
            list_flags = ()
        if picks["size"] != self.first["size"]:
            options["size"] = tuple(map(int, picks["size"].split("x"))) if picks["size"] else None
        if is_daily:
            options |= {"rules": "standard", "seed": None}
        if not (is_daily or (setup.is_todays and (board or is_puzzle))):
            return Setup.of(board, list_flags, **options)
        return Setup.of(None, list_flags, **options | {"size": None}).on(datetime.date.today())

    def _not_on_offer(self, picks: Picks) -> list[str]:
        return [
            name
            for name, options in self.options.items()
            if picks[name] not in [self.first[name], *(value for value, _ in options)]
        ]

    def _keeps_words(self, picks: Picks) -> bool:
        return bool(picks["language"] == self.first["language"])

    def _keeps_board(self, picks: Picks) -> bool:
        """Whether the command line gave a board that suits these picks."""
        setup = self._setup
        if setup.board is None or picks["goal"] == "puzzle" or picks["size"] != self.first["size"]:
            return False
        is_too_rude = picks["clean"] and setup.is_rude(picks["rules"])
        return setup.is_todays or (self._keeps_words(picks) and not is_too_rude)

    def _name_of_board(self) -> str:
        return "The daily board" if self._setup.is_todays else "The host's board"


def _length(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(math.ceil(seconds), 60))
