import os
import random
import string
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings, strategies as st

from boggle import Board, BoardError, Dictionary, Rules, Solver, solve
from reference import any_rules, grids, is_on_board, is_path, kernels, points

unix_only = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and signals")


@settings(max_examples=200)
@given(
    grids(st.sampled_from(["a", "a", "b", "c", "q", "u", "qu", "ab", "я", "."]), most_side=6),
    st.lists(st.text("aabcquя", min_size=1, max_size=6), min_size=1, max_size=25),
    any_rules,
)
def test_every_kernel_agrees_with_the_reference(rows, words, rules):
    expected = sorted({word for word in words if is_on_board(rows, word, rules)})
    for solver in kernels(rules, Dictionary(words)):
        solution = solver.solve(rows)
        assert list(solution) == expected
        assert solution.score == solver.score(rows) == sum(points(w, rules) for w in expected)
    assert all(is_path(rows, solution.path(word), word, rules) for word in expected)


@pytest.mark.parametrize("rules", ["casual", "orthogonal", "standard", "super_big"])
def test_batches_agree_across_kernels_threads_and_forms(rules):
    chance = random.Random(1)
    boards = [
        Board.random(size=chance.choice([1, 4, 4, 4, 5, 6, (2, 8), 9]), seed=n) for n in range(150)
    ]
    boards += ["".join(chance.choices("qqqEEAAIUUSTRNlx", k=k * k)) for k in [3, 4, 5, 8] * 20]
    boards += [str(board) for board in boards[:40]]
    chance.shuffle(boards)
    expected = [solve(board, rules=rules).score for board in boards]
    for solver in kernels(rules):
        assert solver.score_boards(boards, threads=1) == expected
        assert solver.score_boards(iter(boards), threads=3) == expected


@pytest.mark.parametrize("letters", [27, 60, 900])
def test_large_alphabets(letters):
    chance = random.Random(letters)
    alphabet = [chr(0x4E00 + index) for index in range(letters)]
    rows = [chance.choices(alphabet[:2] + alphabet[-3:], k=3) for _ in range(3)]
    words = alphabet + [
        "".join(chance.choices("".join(map("".join, rows)), k=4)) for _ in range(100)
    ]
    expected = sorted({word for word in words if is_on_board(rows, word, Rules.STANDARD)})
    assert expected
    for solver in kernels(dictionary=Dictionary(words)):
        assert list(solver.solve(rows)) == expected


@pytest.mark.parametrize("min_length", [3, 31, 33])
def test_long_words_have_their_own_points(min_length):
    rules = Rules(reuse=True, scoring="super_big", min_length=min_length)
    words = [("ab" * 128)[:length] for length in [30, 31, 32, 45, 255]]
    expected = [word for word in words if len(word) >= min_length]
    for solver in kernels(rules, Dictionary(words)):
        assert list(solver.solve("ab/")) == expected
        assert solver.score("ab/") == sum(2 * len(word) for word in expected)


def test_a_large_board_agrees_with_find_path():
    board, words = Board.random(size=40, seed=1), list(Dictionary.english())[::40]
    expected = [word for word in words if board.find_path(word)]
    assert list(solve(board, dictionary=Dictionary(words))) == expected


def test_the_largest_board():
    rows = [["x"] * 1000 for _ in range(1000)]
    rows[-1][-3:] = "are"
    assert solve(rows, dictionary=Dictionary(["are", "ere", "xxxx"])).words == ("are", "xxxx")


def a_board(side, **cells):
    tiles = ["a"] * side * side
    for letter, places in cells.items():
        for place in places:
            tiles[place] = letter
    return Board(tiles)


@pytest.mark.parametrize(
    ("board", "rules", "word", "found"),
    [
        (a_board(5), "standard", "a" * 24 + "b", False),
        (a_board(5, b=[0], c=[24]), "standard", "a" * 23 + "bc", False),
        (a_board(5, b=[0]), "standard", "a" * 12 + "b" + "a" * 12, True),
        (a_board(4), "casual", "a" * 200 + "b", False),
        (a_board(4), "casual", "a" * 200, True),
        (a_board(5, b=[0], x=[1, 5]), "standard", "a" * 11 + "b" + "a" * 11, False),
        (a_board(5, b=[1]), "orthogonal", "b" + "a" * 24, False),
        (a_board(6, x=range(18, 24)), "standard", "a" * 19, False),
        (a_board(8, b=[0], c=[1]), "standard", "b" + "a" * 62 + "c", True),
        (a_board(15), "standard", "a" * 225, True),
        (a_board(60, b=[0], c=[3599]), "casual", "b" + "a" * 57 + "c", False),
    ],
)
def test_repetitive_boards(board, rules, word, found):
    path = board.find_path(word, rules=rules)
    assert (path is not None) == found
    assert not found or is_path(board.rows, path, word, getattr(Rules, rules.upper()))
    for solver in kernels(rules, Dictionary([word])):
        assert len(solver.solve(board)) == found


def test_solution():
    solution = solve("aefnwrpoiymsvexk", dictionary=Dictionary(["warps", "are", "ere"]))
    assert repr(solution) == "<Solution: 2 words, 3 points, standard rules>"
    assert ("WARPS" in solution, "ere" in solution, 3 in solution) == (True, False, False)
    assert (solution.path("ere"), solution.points("ere")) == (None, 0)
    assert solution.to_dict() == {
        "board": [list("aefn"), list("wrpo"), list("iyms"), list("vexk")],
        "rules": "standard",
        "score": 3,
        "words": ["are", "warps"],
    }


@pytest.mark.parametrize(
    ("bad", "error"), [("abc", BoardError), (["a1"], BoardError), (7, TypeError)]
)
@pytest.mark.parametrize("index", [0, 70_000])
def test_a_bad_board_is_named_by_index(bad, error, index):
    with pytest.raises(error, match=f"index {index}:"):
        Solver().score_boards(["abcd"] * index + [bad] + ["abcd"] * 600 + [bad])


def test_one_board_is_not_a_batch():
    with pytest.raises(TypeError, match="use score"):
        Solver().score_boards("abcd")
    with pytest.raises(ValueError, match="threads"):
        Solver().score_boards([], threads=0)


def test_an_iterator_is_taken_in_chunks():
    endless = iter(lambda: "ab3d", None)
    with pytest.raises(BoardError, match="index 0"):
        Solver().score_boards(endless)


def test_progress(capsys):
    assert Solver().score_boards(["xxxx"] * 3, progress=True) == [0, 0, 0]
    assert capsys.readouterr().err.endswith("100% 3 boards\n")


def test_threads_share_a_solver():
    solver = Solver()
    boards = ["".join(random.Random(n).choices(string.ascii_lowercase, k=25)) for n in range(400)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solver.score, boards)) == solver.score_boards(boards)


@unix_only
def test_threads_after_fork(run_python):
    script = """
        solver, boards = Solver(), ["perslatgsineters"] * 2000
        expected = solver.score_boards(boards, threads=2)
        if os.fork() == 0:
            sys.exit(solver.score_boards(boards, threads=2) != expected)
        print(os.wait()[1])
    """
    assert run_python(script) == "0\n"


@unix_only
@pytest.mark.parametrize(
    "endless_call",
    [
        "Solver().score_boards(itertools.repeat('perslatgsineters'), threads=2)",
        "Dictionary(itertools.repeat('are'))",
        "Solver('orthogonal', dictionary=[word]).score_boards(['ab/', lopsided] * 4000)",
    ],
)
def test_ctrl_c(run_python, endless_call):
    # The signal comes from another Python thread, so the call must have released the GIL too.
    script = f"""
        import itertools, signal
        lopsided, word = Board("ab" + "a" * 119), "a" * 120
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        if "Dictionary(itertools" in {endless_call!r}:
            signal.setitimer(signal.ITIMER_REAL, 0.3)
        else:
            threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
        try:
            {endless_call}
        except KeyboardInterrupt:
            print("interrupted")
    """
    assert run_python(script) == "interrupted\n"


def test_lists_that_take_turns_each_give_their_own_words():
    for word in ["ware", "warps", "spry", "ware"]:
        assert solve("aefn wrpo iyms vexk", dictionary=[word]).words == (word,)
