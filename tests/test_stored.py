"""What users keep from one release to the next: seeds and pickles."""

import copy
import json
import pickle
from pathlib import Path

import pytest

from boggle import Board, Boggle, Bot, Dice, Dictionary, Rules, define, generate, optimize

WORDS = Dictionary(
    [
        "are",
        "ate",
        "ear",
        "east",
        "eat",
        "era",
        "rat",
        "rate",
        "sat",
        "sea",
        "seat",
        "set",
        "star",
        "tar",
        "tea",
        "tear",
        "été",
        "a1",
    ]
)


END = {"kind": "end", "time": 1, "reason": "stop"}


def values():
    rules = Rules(reuse=True, scoring={3: 2, 4: 5})
    game = Boggle.start_with_grid(
        "st[qu]/ae./rét", rules=rules, dictionary=WORDS, players=["ann", Bot("hard")], duration=None
    )
    guess = game.word_guess("seat")
    game.cancel()
    return {
        "Board": game.board,
        "Bot": Bot("easy", name="Hal"),
        "Dice": Dice(["ab.", "th e"]),
        "Dictionary": WORDS,
        "Event": Boggle.from_dict(game.to_dict() | {"events": [END], "time": 1}).events[0],
        "Guess": guess,
        "Result": game.result(),
        "Rules": rules,
        "Sense": define("hoped")[0],
        "Solution": game.solution(),
    }


@pytest.mark.parametrize("name", values())
def test_values_are_immutable_and_compare_hash_and_pickle(name):
    value, twin = values()[name], values()[name]
    assert value == twin == pickle.loads(pickle.dumps(value)) == copy.deepcopy(value)
    assert len({value, twin, *values().values()}) == len(values())
    with pytest.raises(AttributeError):
        value.rules = None


def test_pickles_of_format_1_open():
    stored = json.loads(Path(__file__).with_name("pickles-format-1.json").read_text())
    opened = {name: pickle.loads(text.encode("latin-1")) for name, text in stored.items()}
    solver = opened.pop("Solver")
    released = values()
    del released["Event"], released["Sense"]  # These classes are newer than the samples.
    assert opened == released
    assert (solver.rules, solver.dictionary) == (Rules.BIG, WORDS)
    assert opened["Dictionary"].skipped == {"not_letters": 1}


def test_a_later_format_asks_for_an_upgrade():
    restore, (kind, version, state) = Board("abcd").__reduce__()
    with pytest.raises(ValueError, match="upgrade"):
        restore(kind, version + 1, state)


@pytest.mark.parametrize(
    ("options", "board"),
    [
        ({"seed": 0}, "fame/xzid/eead/eboe"),
        ({"seed": 1}, "enij/xeed/urhh/aaom"),
        ({"seed": -1}, "uith/wnkw/ijyh/iatd"),
        ({"seed": 9223372036854775808}, "ynen/mitl/hrhb/wcku"),
        ({"seed": 1, "size": (2, 3)}, "eni/jxe"),
        ({"seed": 1, "size": 5}, "octwm/acypc/haeeo/uiama/iinjr"),
        ({"seed": 1, "size": 6}, "tmedn[qu]/erdane/uieraa/beetlt/tnrsye/[an]mvijp"),
        ({"seed": 1, "size": (2, 14)}, "cwadsgapptnaoa/ooiarntrnisyea"),
        ({"seed": 1, "dice": "classic"}, "etel/sieb/yigj/aanp"),
        ({"seed": 1, "dice": "french"}, "eiel/xiea/vlej/aann"),
    ],
)
def test_seeded_boards(options, board):
    assert Board.random(**options) == Board(board)


def test_seeded_searches():
    options = {"dictionary": WORDS, "seed": 1, "time_limit": None}
    assert generate(containing=["star"], words=(12, 13), **options) == Board("artr/réat/sast/ttae")
    assert generate(words=(10, 13), dice="standard", **options) == Board("nyhe/cora/isti/fdeh")
    assert optimize(size=3, target=16, threads=1, **options).board == Board("stt/sar/aet")


def test_a_bots_words():
    game = Boggle.start_with_grid(
        "star/eate", dictionary=WORDS, players=[Bot("hard")], duration=None
    )
    game.cancel()
    assert (
        " ".join(game.result().words["hard bot"])
        == "seat rate set east era sat star ate tar are tear"
    )
