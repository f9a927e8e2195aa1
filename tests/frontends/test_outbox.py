"""The real outbox and the real round, joined by a link that loses messages at random."""

import collections
import json
import random
import shutil
import subprocess
from pathlib import Path

import pytest

import boggle._static as static
from boggle import Boggle, solve
from boggle._session.round import Round
from boggle._session.session import Session

pytestmark = pytest.mark.process
GRID = "aefn/wrpo/iyms/vexk"
WORDS = solve(GRID, rules="casual").words
PEOPLE = ["ann", "bob"]


@pytest.fixture(scope="module")
def node(require, tmp_path_factory):
    script = tmp_path_factory.mktemp("node") / "pages.mjs"
    driver = Path(__file__).with_name("outbox_pages.mjs").read_text("utf-8")
    script.write_text(static.script() + driver, "utf-8")
    command = [require(shutil.which("node"), "Node.js"), script]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as node:
        yield node


class Tab:
    """A page, and the messages on their way from it and to it."""

    def __init__(self, node, game, number):
        self.node, self.names = node, {"game": game, "page": number}
        self.reload()

    def reload(self):
        self.up, self.down = collections.deque(), collections.deque()
        self.call("open")

    def call(self, method, argument=None):
        request = self.names | {"method": method, "argument": argument}
        print(json.dumps(request), file=self.node.stdin, flush=True)
        seen = json.loads(self.node.stdout.readline())
        self.up += seen["sent"]
        return seen

    def deliver_up(self, rounds):
        request = self.up.popleft()
        if request["action"] == "ping":
            self.down.append({"type": "pong"})
        else:
            round_ = rounds[request["round"]]
            self.down.append(round_.answer(request["seat"], request))
            round_.session.save_answers()

    def settle(self, rounds):
        self.up.append({"action": "ping"})
        while self.up or self.down:
            while self.up:
                self.deliver_up(rounds)
            seen = self.call("hear", self.down.popleft())
        return seen


def begin(number):
    game = Boggle.start_with_grid(GRID, players=PEOPLE, duration=None)
    return Round(Session.begin(game, save=True), number)


def after_a_crash(round_):
    """The round as a new server finds it in the store."""
    round_.session._autosave._row.claim.release()
    return Round(Session.resume(), round_.number)


@pytest.mark.parametrize("seed", range(40))
def test_each_word_counts_once_for_its_player_and_round_or_is_reported(node, seed):
    chance, rounds = random.Random(seed), [begin(0)]
    tabs = [Tab(node, f"game{seed}", number) for number in range(2)]
    # Both players offer the same words.
    unused = {name: list(WORDS) for name in PEOPLE}
    entered = []
    for _ in range(150):
        tab, game = chance.choice(tabs), rounds[-1].game
        match chance.choice(["enter", "up", "up", "down", "down", "lose", "ping", "rare"]):
            case "enter":
                name = chance.choice(PEOPLE)
                entered.append((len(rounds) - 1, name, unused[name].pop()))
                fields = dict(zip(["round", "seat", "word"], entered[-1], strict=True))
                tab.call("add", {"action": "guess", **fields})
            case "up" if tab.up:
                tab.deliver_up(rounds)
            case "down" if tab.down:
                tab.call("hear", tab.down.popleft())
            case "lose" if messages := chance.choice([tab.up, tab.down]):
                del messages[chance.randrange(len(messages))]
            case "ping":
                tab.up.append({"action": "ping"})
            case "rare":
                match chance.choice(["reload", "pause", "resume", "resume", "next", "crash"]):
                    case "reload":
                        tab.reload()
                    case "next":
                        game.cancel()
                        rounds.append(begin(len(rounds)))
                    case "crash":
                        rounds[-1] = after_a_crash(rounds[-1])
                    case action:
                        getattr(game, action)()
    rounds[-1].game.resume()
    seen = tabs[0].settle(rounds)

    judged = [(each.number, one.player, one.word) for each in rounds for one in each.game.guesses]
    late = [entry for entry in entered if entry not in judged]
    assert seen["waiting"] == []
    assert sorted(judged + late) == sorted(entered)
    assert all(rounds[number].game.is_over for number, _, _ in late)
    words = ", ".join(word for _, _, word in late)
    assert seen["lateNews"] == (words and f"Too late to count: {words}.")


def test_a_word_does_not_overtake_one_that_a_pause_held(node):
    rounds, tab = [begin(0)], Tab(node, "overtaking", 0)
    game = rounds[0].game
    game.pause()
    for word in ["ware", "spry", "fop"]:
        tab.call("add", {"action": "guess", "round": 0, "seat": "ann", "word": word})
    tab.deliver_up(rounds)
    game.resume()
    assert tab.settle(rounds)["waiting"] == []
    assert [guess.word for guess in game.guesses] == ["ware", "spry", "fop"]
