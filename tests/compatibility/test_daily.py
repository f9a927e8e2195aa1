import datetime
import zlib

import pytest

from boggle import Board, Boggle, Dictionary, Solver
from levels import everyday_words

NEW_YEAR = datetime.date(2027, 1, 1)


def days(count):
    return [NEW_YEAR + datetime.timedelta(number) for number in range(count)]


def everyday_count(board, language="en"):
    with Boggle.start_with_grid(board, rules="standard", language=language) as game:
        return len(everyday_words(game))


@pytest.mark.parametrize(
    ("date", "board"),
    [
        ("1999-12-31", "hdtn/roet/bauf/hndc"),
        ("2026-12-25", "lise/lemo/itot/egrb"),
        ("2027-01-01", "livi/osiw/eryc/tekh"),
        ("2100-02-28", "crlh/aiue/ooes/rnwe"),
    ],
)
def test_an_english_date_keeps_its_board(date, board):
    assert Board.daily(datetime.date.fromisoformat(date)).line == board


def test_ten_years_of_english_boards_stay_as_they_are():
    lines = " ".join(Board.daily(day).line for day in days(3653))
    assert zlib.crc32(lines.encode()) == 184881848


@pytest.mark.parametrize(
    ("language", "board"),
    [
        ("da", "slul/tier/tbnl/saet"),
        ("el", "πιιγ/αναδ/απσι/τσεα"),
        ("es", "elic/noar/nbsl/aean"),
        ("fr", "fece/lagk/sens/bdhs"),
        ("nl", "olsd/riet/rmnl/eoel"),
        ("pl", "zaio/rlny/zars/kuys"),
        ("pt", "etuc/miar/mpso/eoat"),
        ("ro", "enăc/luar/lbte/aein"),
        ("ru", "емым/куон/рблм/оиок"),
        ("tr", "ikos/mıel/mzrs/eiak"),
    ],
)
def test_another_language_keeps_its_board_while_its_words_stay(language, board):
    assert Board.daily(NEW_YEAR, language=language).line == board


# An English board never changes, even when one of its words is found to be junk.
@pytest.mark.parametrize(
    ("language", "count", "least"), [("en", 3653, 49), ("fr", 60, 50), ("es", 60, 50)]
)
def test_each_day_has_its_own_board_with_enough_everyday_words(language, count, least):
    common = Solver(dictionary=Dictionary.builtin(language, common=True))
    boards = {Board.daily(day, language=language) for day in days(count)}
    assert len(boards) == count
    assert min(len(common.solve(board)) for board in boards) >= 50
    assert min(everyday_count(board, language) for board in boards) >= least


def test_only_the_date_matters(monkeypatch):
    monkeypatch.setattr("boggle.dict_file_name", "no such list")
    assert Board.daily(datetime.datetime(2027, 1, 1, 23, 59)) == Board.daily(NEW_YEAR)
    assert Board.daily() == Board.daily(datetime.date.today())
    with pytest.raises(TypeError, match=r"datetime\.date"):
        Board.daily("2027-01-01")


def test_a_clean_daily_is_the_daily_with_its_rude_words_rolled_away():
    rude = Solver(dictionary=Dictionary.english() - Dictionary.english(clean=True))
    unchanged = 0
    for day in days(365):
        plain, clean = Board.daily(day), Board.daily(day, clean=True)
        assert rude.solve(clean).words == ()
        unchanged += clean == plain
        assert everyday_count(clean) >= 50
    assert unchanged > 30
