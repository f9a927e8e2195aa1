"""Words that are hard to trace, on boards whose tiles are nearly all the same."""

import itertools

import pytest

from boggle import Board, BoggleChecker, BoggleError, Rules, solve


def one_b(side):
    """No straight path passes every `a`, because the colours of a chessboard do not balance."""
    return [["a", "b", *"a" * (side - 2)], *[["a"] * side] * (side - 1)]


def test_the_checker_settles_a_word_that_fails_only_by_parity():
    checker = BoggleChecker(one_b(7))
    assert (checker.check_word("a" * 48), checker.check_word("a" * 47)) == (False, True)


def test_tally_settles_a_word_that_fails_at_its_far_end(boggle):
    board = "cxaaaa/xaaaaa/aaaaaa/aaaaaa/aaaaaa/aaaaab"
    shown = boggle(f"tally {board}", b"ann: baaaaaaaaaaaaaaca, baaaac")
    assert "--add baaaac would count" in shown


def test_the_first_of_all_paths_is_the_one_path():
    solution = solve([["a"] * 7] * 7, dictionary=["a" * 49])
    paths = list(itertools.islice(solution.paths("a" * 49), 20))
    assert paths[0] == solution.path("a" * 49)
    assert len(set(paths)) == 20
    assert {len(set(path)) for path in paths} == {49}


def test_skipping_dead_ends_loses_no_path():
    word, rules = "a" * 25, Rules.ORTHOGONAL
    paths = list(solve([["a"] * 5] * 5, rules=rules, dictionary=[word]).paths(word))
    # OEIS A096969: the directed Hamiltonian paths of a 5x5 grid.
    assert len(paths) == len(set(paths)) == 8648


def test_a_search_past_the_limit_is_an_error():
    with pytest.raises(BoggleError, match=r"the search for 'aaa.* was given up"):
        Board(one_b(15)).find_path("a" * 224, rules="orthogonal")


def test_a_game_goes_on_after_such_a_word(boggle):
    line, word = Board(one_b(15)).line, "a" * 224
    flags = f"--rules orthogonal --add {word} --strikes 1"
    shown = boggle(f"play {line} {flags}", f"{word}\nbaa\n".encode(), complaint=...)
    assert "was given up" in shown
    assert "baa: accepted" in shown
