import json
import random
from collections import Counter

import pytest

from boggle import Board, BoardError, Dice


def test_the_sets_are_the_published_ones(reference_data):
    sets = json.loads((reference_data / "dice.json").read_text())
    del sets["about"]
    for name, published in sets.items():
        assert [" ".join(die) for die in Dice(name).faces] == published["dice"]


@pytest.mark.parametrize(
    ("options", "shape", "dice"),
    [
        ({}, (4, 4), "standard"),
        ({"size": 3}, (3, 3), "standard"),
        ({"size": 5}, (5, 5), "big"),
        ({"size": 6}, (6, 6), "super_big"),
        ({"size": (2, 40)}, (2, 40), "big"),
        ({"dice": "big"}, (5, 5), "big"),
    ],
)
def test_dice_and_size_follow_each_other(options, shape, dice):
    assert Board.random(seed=1, **options) == Board.random(seed=1, size=shape, dice=dice)


def test_each_die_is_used_once_before_the_set_repeats():
    assert sorted(sum(Board.random(dice=list("abcdef")).rows, ())) == list("abcdef")
    assert Counter(sum(Board.random(dice=["a", "b"], size=4).rows, ())) == {"a": 8, "b": 8}


def test_faces_and_places_are_even():
    corners = Counter(Board.random(dice=["ab", "cd"], seed=seed).rows[0][0] for seed in range(4000))
    assert all(900 < corners[letter] < 1100 for letter in "abcd")


def test_forms_of_a_die():
    dice = Dice(["A Qu th .", "aqu[th].", ["a", "qu", "th", "."], ["th"]])
    assert dice.faces == (("a", "qu", "th", "."),) * 3 + (("th",),)
    assert eval(repr(dice)) == dice


@pytest.mark.parametrize("faces", [[], [""], [[]], ["ab3"]])
def test_bad_dice(faces):
    with pytest.raises(BoardError):
        Dice(faces)


def test_pythons_generator_is_left_alone():
    state = random.getstate()
    assert Board.random() != Board.random()
    assert random.getstate() == state
