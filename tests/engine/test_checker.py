import pytest

from boggle import BoardError, BoggleChecker, BoggleError

CASES = [
    ("XQAEZOTSINDLYRUK", True, "XQAESLKURYIZ DNOT NIZOTS KUDL STONI SEAT ONIYR ZONIY XQ seat"),
    ("XQAEZOTSINDLYRUK", False, "MY SEAN SETS TOO DOT X QUA"),
    ("XQADEZOTISINDOLYRUNBFAEHK", True, "ZOTIS SIT LOIS"),
    ("XQADEZOTISINDOLYRUNBFAEHK", False, "DOT SLOB"),
]


@pytest.mark.parametrize(
    ("board", "word", "expected"),
    [(board, word, expected) for board, expected, words in CASES for word in words.split()],
)
def test_check_word(board, word, expected):
    checker = BoggleChecker()
    checker.set_board(board)
    assert checker.check_word(word) is expected


def test_needs_a_board():
    with pytest.raises(BoggleError, match="set_board"):
        BoggleChecker().check_word("seat")


def test_a_refused_board_leaves_the_old_one():
    checker = BoggleChecker()
    checker.set_board("XQAEZOTSINDLYRUK")
    with pytest.raises(BoardError):
        checker.set_board("ABC")
    assert checker.check_word("SEAT")


def test_it_takes_a_board_and_shows_it():
    checker = BoggleChecker("XQAEZOTSINDLYRUK")
    assert (checker.check_word("seat"), checker.check_word("dot")) == (True, False)
    assert repr(checker) == "x q a e\nz o t s\ni n d l\ny r u k"
    assert "no board" in repr(BoggleChecker())
