"""Equal dictionaries behave alike, however each was made."""

import json
import pickle

import pytest

from boggle import Board, Boggle, Bot, Dictionary

BUILT_IN = [
    {"language": "en"},
    {"language": "en", "clean": True},
    {"language": "en", "common": True, "clean": True},
    {"language": "fr"},
    {"language": "es", "common": True},
    {"language": "da"},
]
COPIES = {
    "pickled": lambda words, language: pickle.loads(pickle.dumps(words)),
    "listed": lambda words, language: Dictionary(list(words), language=language),
    "added to": lambda words, language: (words | ["zzzzq"]) - ["zzzzq"],
}


def behaviour(words, seed):
    game = Boggle.start(dictionary=words, seed=seed, players=["ann", Bot("hard")], duration=None)
    hints = [game.hint(skip=True) for _ in range(3)]
    game.cancel()
    return hints, game.result(), game.to_dict()["dictionary"]


@pytest.mark.parametrize("copy", COPIES)
@pytest.mark.parametrize("options", BUILT_IN, ids=str)
def test_a_copy_of_a_built_in_list_gives_the_same_bots_hints_review_and_record(options, copy):
    original = Dictionary.builtin(**options)
    twin = COPIES[copy](original, options["language"])
    assert twin == original
    for seed in range(30):
        assert behaviour(twin, seed) == behaviour(original, seed)
    with Boggle.start(dictionary=twin) as game:
        assert len(pickle.dumps(game)) < 1000


def test_two_equal_parts_of_a_language_behave_alike():
    french = Dictionary.builtin("fr")
    kept = [word for word in french if len(word) <= 5]
    subtracted = french - (word for word in french if len(word) > 5)
    listed = Dictionary(kept, language="fr")
    assert listed == subtracted
    for seed in range(10):
        assert behaviour(listed, seed) == behaviour(subtracted, seed)


def test_adding_a_word_to_a_language_keeps_the_order_of_its_review(boggle):
    def missed(flags):
        command = f"play {Board.random(seed=1, language='fr').line} --language fr --json {flags}"
        return json.loads(boggle(command, complaint=...))["missed"]

    assert missed("--add zzzz") == missed("")
