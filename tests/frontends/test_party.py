"""What lasts through a party: the host's choices, the totals, removals, and a killed server."""

import contextlib
import datetime
import json
import sqlite3
import time

import pytest
from websockets.exceptions import ConnectionClosed

from boggle import Board, solve
from party import GRID, Client, board_of, end, pick, picks_of, scores_in, start

# The server's date is whatever this file says.
CALENDAR = """
import datetime, pathlib
class date(datetime.date):
    today = classmethod(lambda cls: cls.fromisoformat(pathlib.Path({path!r}).read_text()))
datetime.date = date
"""
RUDE_DAY = datetime.date(2027, 1, 2)


@pytest.fixture
def calendar(tmp_path):
    """Sets the date, and gives the code that makes a server go by it."""

    def set_date(date):
        (tmp_path / "today").write_text(date.isoformat())
        return CALENDAR.format(path=str(tmp_path / "today"))

    return set_date


def again(serve, server, flags, *clients):
    """Kills the server and starts another. Gives it, the host, and the others on new sockets."""
    server.kill()
    server = serve(flags, port=server.port)
    host, *others = clients
    return (
        server,
        Client(server, is_host=True, token=host.token),
        *(Client(server, token=other.token) for other in others),
    )


def test_a_removed_player_cancels_nothing_and_can_be_brought_back(table):
    server, host, ann, bob = table
    start(host, ann, bob)
    bob.guess("ware spry"), ann.guess("ware")
    host.send(action="remove", name="bob")
    assert host.until("state", removed=["bob"])
    assert host.roster("count") == {"ann": 1}
    with pytest.raises(ConnectionClosed, match="removed"):
        Client(server, token=bob.token)

    host.send(action="restore", name="bob")
    host.until("state", removed=[])
    assert Client(server, token=bob.token).state["words"] == ["spry", "ware"]
    host.send(action="remove", name="bob")
    host.send(action="end")
    assert scores_in(ann.until("reveal")) == [("ann", 1)]


def test_nobody_inherits_the_total_of_a_removed_player(serve, table):
    server, host, ann, bob = table
    start(host, ann, bob)
    bob.guess("ware")
    end(host)
    host.send(action="remove", name="bob")
    host.until("state", removed=["bob"])
    server, host = again(serve, server, "", host)
    assert host.roster("total") == {"ann": 0}
    assert "is taken" in Client(server).refusal(action="join", name="Bob")
    host.send(action="restore", name="bob")
    host.until("state", removed=[])
    assert host.roster("total") == {"ann": 0, "bob": 1}


def test_a_host_who_began_alone_keeps_their_total(serve):
    server = serve()
    host = Client(server, is_host=True)
    start(host)
    host.guess("ware")
    end(host)
    ann = Client(server, "ann")
    start(host, ann)
    assert host.state["isPlaying"]
    assert ann.roster("total") == {"Host": 1, "ann": 0}
    end(host)
    host.send(action="join", name="Dad")
    host.until("state", name="Dad")
    _, host = again(serve, server, "", host)
    assert {name: total for name, total in host.roster("total").items() if total} == {"Dad": 1}


def test_every_tab_of_a_player_gets_their_verdicts(table):
    server, host, ann, bob = table
    start(host, ann, bob)
    other_tab = Client(server, token=ann.token)
    ann.guess("ware")
    assert other_tab.until("verdict")["words"] == ["ware"]


def test_a_word_stays_with_the_name_that_it_was_entered_under(table):
    _, host, ann, bob = table
    start(host, ann, bob)
    assert "another name" in ann.guess("ware", "refusal", seat="bob")["text"]


def test_a_killed_server_gives_the_same_verdict_again_and_no_time_back(serve):
    server = serve(f"{GRID} --strikes 2")
    host = Client(server, is_host=True)
    start(host)
    first = [host.guess(word, ticket=word)["note"] for word in ["ware", "zzz"]]
    time.sleep(3)
    _, host = again(serve, server, f"{GRID} --strikes 2", host)
    assert host.until("state", phase="playing")["timeLeft"] < 179
    assert [host.guess(word, ticket=word)["note"] for word in ["ware", "zzz"]] == first
    assert host.guess("spry")["terms"] == "casual rules, 1 strike left"
    end(host)
    start(host)
    assert board_of(host) != Board(GRID)


def test_a_pause_that_comes_in_the_countdown_holds(serve):
    host = Client(serve(countdown=60), is_host=True)
    host.send(action="start")
    host.until("state", phase="countdown")
    host.send(action="pause", round=1, ticket="a")
    assert host.until("state", phase="paused")


def test_the_hosts_choices_outlast_a_language_and_a_restart(serve):
    server = serve("--duration 45")
    host = Client(server, is_host=True)
    pick(host, clean=True, bots=["easy"])
    assert "French · 0:45 · no rude words" in pick(host, language="fr")["settings"]
    pick(host, language="en")
    for flags, length in [("--duration 45", "0:45"), ("", "0:45"), ("--duration 120", "2:00")]:
        server, host = again(serve, server, flags, host)
        expected = f"Casual rules · English · {length} · no rude words · easy bot"
        assert host.state["settings"] == expected
    pick(host, duration=300)
    server, host = again(serve, server, "--duration 120", host)
    assert picks_of(host)["duration"] == 300


def test_the_tick_for_rude_words_covers_the_daily(serve, calendar):
    host = Client(serve("", setup=calendar(RUDE_DAY)), is_host=True)
    pick(host, clean=True)
    host.send(action="start", daily=True)
    assert (
        host.until("state", phase="playing")["terms"]
        == "daily board, standard rules, no rude words"
    )
    assert board_of(host) == Board.daily(RUDE_DAY) != Board.daily(RUDE_DAY, clean=False)


def test_a_daily_is_of_the_day_on_which_it_was_dealt(serve, calendar, home):
    days = [RUDE_DAY + datetime.timedelta(number) for number in range(3)]
    host = Client(serve("--daily", setup=calendar(days[0])), is_host=True)
    calendar(days[1])
    start(host)
    assert board_of(host) == Board.daily(days[1])
    calendar(days[2])
    assert host.guess(solve(Board.daily(days[1])).words[0])["note"]["tone"] == "good"
    host.send(action="end")
    assert f"Boggle daily {days[1]}" in json.dumps(host.until("reveal"))
    with contextlib.closing(sqlite3.connect(home / "history.sqlite3")) as store:
        assert store.execute("SELECT daily FROM games").fetchall() == [(str(days[1]),)]


@pytest.mark.parametrize(
    ("hours", "flags", "goes_on"), [(11.9, "", True), (12.1, "", False), (500, "--resume", True)]
)
def test_a_party_expires_after_twelve_hours(serve, home, hours, flags, goes_on):
    server = serve()
    server.kill()
    with contextlib.closing(sqlite3.connect(home / "history.sqlite3")) as store, store:
        store.execute("UPDATE evenings SET saved = saved - ?", (hours * 3600,))
    assert (serve(flags).path == server.path) == goes_on


@pytest.mark.parametrize("flag", ["--bonus 5", "--strikes 3"])
def test_someone_who_is_late_for_a_round_for_one_is_told_and_plays_the_next(serve, flag):
    server = serve(f"{GRID} {flag}")
    host, ann = Client(server, is_host=True), Client(server, "ann")
    start(host, ann)
    bob = Client(server, "bob")
    assert (bob.state["isPlaying"], "from the next" in bob.state["aside"]) == (False, True)
    assert "not in this round" in bob.guess("ware", "refusal")["text"]
    assert "if one plays alone" in bob.state["settings"]
    end(host, ann, bob)
    start(host, ann, bob)
    assert (bob.state["isPlaying"], bob.state["terms"]) == (True, "casual rules")
