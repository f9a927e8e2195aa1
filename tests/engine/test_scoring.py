"""Letter values and the hunt table, in everything that takes rules."""

import pickle
import re

import pytest

import boggle
from boggle import Board, Boggle, Bot, Rules, RulesError, Solver
from reference import kernels, points

GRID = "aefn/wrpo/iyms/vexk"
SCORINGS = ["letters", "hunt", {"a": 3, "e": 1, "q": 40, "u": 2}]
BUILT_IN = [each["code"] for each in boggle.languages() if each["status"] == "built in"]


@pytest.mark.parametrize("scoring", SCORINGS, ids=str)
def test_every_kernel_gives_the_total_of_the_reference(scoring):
    rules = Rules(scoring=scoring)
    boards = [Board.random(size=size, seed=seed) for size in [4, 5, 7, 12] for seed in range(12)]
    found = [boggle.solve(board).words for board in boards]
    expected = [sum(points(word, rules) for word in words) for words in found]
    for solver in kernels(rules):
        assert solver.score_boards(boards) == expected
        assert list(solver.survey(boards).scores) == expected
        assert [solver.solve(board).score for board in boards] == expected


@pytest.mark.parametrize("language", BUILT_IN)
def test_each_languages_rare_letters_are_worth_more(language):
    solver = Solver(Rules(scoring="letters"), language=language)
    boards = [Board.random(language=language, seed=seed) for seed in range(60)]
    assert solver.score_boards(boards[:5]) == [solver.solve(board).score for board in boards[:5]]
    shown = ""
    for board in boards:
        with Boggle.start_with_grid(board, rules=solver.rules, language=language) as game:
            shown += f" {game!r}"
    tiles = re.findall(r"(\w+?)(\d+)", shown)
    by_frequency = sorted(set(tiles), key=tiles.count)
    assert int(by_frequency[0][1]) > 2 > int(by_frequency[-1][1])


def test_a_word_scores_the_letters_that_it_is_played_with():
    rules = Rules(scoring="letters")
    assert boggle.check("el/ve/ex", "élève", rules=rules, language="fr").points == 8
    assert boggle.check("[qu]i/zx", "quiz", rules=rules).points == 22


def test_games_bots_tallies_and_searches_use_the_values():
    rules = Rules(scoring="letters")
    with Boggle.start_with_grid(GRID, rules=rules, duration=None, players=[Bot()]) as game:
        assert repr(game).splitlines()[0] == "a1 e1 f4 n1"
    result = game.result()
    assert result.scores["medium bot"] == sum(points(w, rules) for w in result.words["medium bot"])
    assert "standard rules with letter values" in str(result)
    assert boggle.tally(GRID, {"ann": ["warps"]}, rules=rules).scores == {"ann": 10}
    assert 50 <= len(boggle.solve(boggle.generate(words=(50, 60), rules=rules, seed=1))) <= 60
    only_z = Rules(scoring={"Z": 1})
    best = boggle.optimize(rules=only_z, size=3, target=15, seed=1, threads=1)
    assert best.score == "".join(best.words).count("z") >= 15


@pytest.mark.parametrize(
    ("scoring", "complaint"),
    [
        ({"qu": 3}, "'qu' is not one letter"),
        ({"3": 1}, "'3' is not one letter"),
        ({"a": 1, "A": 2}, "two different values"),
        ({"a": -1}, "points"),
        ({"a": 10**7}, "points"),
        ("leters", "letters"),
    ],
)
def test_a_bad_table_is_refused(scoring, complaint):
    with pytest.raises(RulesError, match=complaint):
        Rules(scoring=scoring)


@pytest.mark.parametrize("scoring", SCORINGS, ids=str)
def test_every_scoring_is_stored(scoring):
    rules = Rules(scoring=scoring)
    with Boggle.start_with_grid(GRID, rules=rules) as game:
        game.word_guess("ware")
    record = game.to_dict()
    assert Boggle.from_dict(record).result() == game.result()
    for value in [rules, game.settings, game.result(), game.solution()]:
        assert pickle.loads(pickle.dumps(value)) == value


@pytest.mark.parametrize(
    ("flags", "score"),
    [("--scoring letters", 10), ("--scoring w=5,S=1", 6), ("--scoring 3=1,5=7", 7)],
)
def test_the_flags_change_the_rules(boggle, flags, score):
    assert f"accepted, {score} points" in boggle(f"check {GRID} warps {flags}")
    played = boggle(f"play {GRID} {flags} --min-length 5", b"ware warps")
    assert "ware: too short" in played
    assert f"--rules casual {flags.lower().replace('w=5,s=1', 's=1,w=5')} --min-length 5" in played
