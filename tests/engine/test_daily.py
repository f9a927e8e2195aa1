import datetime

import pytest

from boggle import Board, Boggle, Dictionary, Solver
from levels import everyday_words

NEW_YEAR = datetime.date(2027, 1, 1)


def days(count):
    return [NEW_YEAR + datetime.timedelta(number) for number in range(count)]


def everyday_count(board, language="en"):
    with Boggle.start_with_grid(board, rules="standard", language=language) as game:
        return len(everyday_words(game))


@pytest.mark.parametrize(("language", "count"), [("en", 365), ("fr", 60), ("es", 60)])
def test_each_day_has_its_own_board_with_enough_everyday_words(language, count):
    boards = {Board.daily(day, language=language) for day in days(count)}
    assert len(boards) == count
    assert min(everyday_count(board, language) for board in boards) >= 50


def test_only_the_date_matters(monkeypatch):
    monkeypatch.setattr("boggle.dict_file_name", "no such list")
    assert Board.daily(datetime.datetime(2027, 1, 1, 23, 59)) == Board.daily(NEW_YEAR)
    assert Board.daily() == Board.daily(datetime.date.today())
    with pytest.raises(TypeError, match=r"datetime\.date"):
        Board.daily("2027-01-01")


@pytest.mark.parametrize("rules", ["casual", "orthogonal", "standard", "big", "super_big"])
def test_no_daily_has_a_rude_word_though_the_dice_first_fall_with_many(rules):
    rude = Solver(rules, dictionary=Dictionary.english() - Dictionary.english(clean=True))
    assert not any(rude.score_boards(Board.daily(day) for day in days(365)))
    assert any(rude.score_boards(Board.daily(day, clean=False) for day in days(30)))
