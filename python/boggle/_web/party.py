"""What lasts from round to round: the keys, who has a seat, and the totals."""

import collections
import re
import secrets
import unicodedata
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field

from boggle._core import Boggle
from boggle._options import LEVELS, Options
from boggle._session.history.parties import StoredParty
from boggle._text import say
from boggle._web import limits
from boggle._web.visitor import Refusal

# The host's name in a round that began with nobody seated. Not `you`, as others may join it.
HOST = "Host"
RESERVED = re.compile(rf"host|you|({'|'.join(LEVELS)}) bot( \d+)?")
KEY_BYTES = 16


def _new_key() -> str:
    return secrets.token_urlsafe(KEY_BYTES)


@dataclass
class PartyState:
    """A store of version 1 holds these fields. Add to them only with a default."""

    key: str = field(default_factory=_new_key)
    host_key: str = field(default_factory=_new_key)
    # By token.
    names: dict[str, str] = field(default_factory=dict)
    removed: list[str] = field(default_factory=list)
    picks: Options = field(default_factory=dict)
    # The finished rounds before the totals were last cleared.
    rounds_cleared: int = 0
    # The flags that read the host's own words.
    list_flags: list[str] = field(default_factory=list)
    is_paused_by_host: bool = False
    # The token of each removed player, by their name. The name is kept for them.
    removed_names: dict[str, str] = field(default_factory=dict)
    # The name that the host took, which also has the points that they scored as `HOST`.
    host_name: str | None = None
    # The picks that the last command line gave, so that the same flags do not undo the host's.
    picked_by_flags: Options = field(default_factory=dict)
    # The command line's board or seed, once it has been dealt.
    dealt_by_flags: str | None = None


class Party:
    def __init__(self, in_history: StoredParty | None) -> None:
        self.in_history = in_history
        self.stored = PartyState(**in_history.state()) if in_history else PartyState()
        self._totals: collections.Counter[str] = collections.Counter()
        self.rounds_finished = 0
        self._devices: dict[str, str] = {}

    def save(self) -> None:
        if self.in_history is not None:
            self.in_history.save(asdict(self.stored))

    @property
    def seated(self) -> list[str]:
        """A host who has scored without giving a name goes on playing as `HOST`."""
        stored = self.stored
        if self._totals[HOST] and not stored.host_name and HOST not in stored.removed_names:
            return [HOST, *stored.names.values()]
        return list(stored.names.values())

    def total(self, name: str) -> int | None:
        """None for `HOST` once those points have passed to the host's own name."""
        if name == HOST and self.stored.host_name in self.stored.names.values():
            return None
        return self._totals[name] + (self._totals[HOST] if name == self.stored.host_name else 0)

    def seat(self, token: str, typed: str, device: str, also_taken: Iterable[str]) -> None:
        names, name = self.stored.names, _tidy(typed)
        if not 0 < len(name) <= limits.NAME_LETTERS:
            raise Refusal(say("refusal-name-length", count=limits.NAME_LETTERS))
        if self.stored.removed_names.get(name) == token:
            self.bring_back(name)
            return
        others = [*names.values(), *self.stored.removed_names, *self._totals, *also_taken]
        if _folded(name) in map(_folded, others) or RESERVED.fullmatch(_folded(name)):
            raise Refusal(say("refusal-name-taken", name=name))
        if len(names) >= limits.PLAYERS:
            raise Refusal(say("refusal-full", count=limits.PLAYERS))
        from_device = list(self._devices.values()).count(device)
        if device != limits.OWN_ADDRESS and from_device >= limits.PLAYERS_A_DEVICE:
            raise Refusal(say("refusal-device", count=limits.PLAYERS_A_DEVICE))
        names[token], self._devices[token] = name, device
        self.save()

    def remove(self, name: str) -> str:
        """Gives the token that held the seat."""
        if name not in self.seated:
            raise Refusal(say("refusal-no-seat"))
        names = self.stored.names
        token = next((token for token in names if names[token] == name), "")
        names.pop(token, None)
        self.stored.removed.append(token)
        self.stored.removed_names[name] = token
        return token

    def bring_back(self, name: str) -> None:
        token = self.stored.removed_names.get(name)
        if token is None or token in self.stored.names:
            raise Refusal(say("refusal-bring-back"))
        del self.stored.removed_names[name]
        self.stored.removed.remove(token)
        if name != HOST:
            self.stored.names[token] = name
        self.save()

    def count(self, finished: Boggle) -> None:
        """Totals are not stored, as they follow from the stored rounds."""
        self.rounds_finished += 1
        if self.rounds_finished > self.stored.rounds_cleared:
            self._totals.update(finished.result().scores)

    def clear_totals(self) -> None:
        self._totals.clear()
        self.stored.rounds_cleared = self.rounds_finished
        self.save()

    @property
    def rounds_counted(self) -> int:
        return self.rounds_finished - self.stored.rounds_cleared


def _tidy(typed: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    return "".join(filter(str.isprintable, spaced)).strip()


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()
