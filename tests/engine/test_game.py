import datetime
import gc
import json
import pickle
import time
import weakref

import pytest

import boggle
from boggle import Board, Boggle, Bot, Dictionary, Rules, Verdict

GRID = "aefnwrpoiymsvexk"


def untimed(grid=GRID, **options):
    return Boggle.start_with_grid(grid, duration=None, **options)


@pytest.mark.parametrize(
    ("word", "verdict"),
    [
        ("warps", "accepted"),
        ("ware", "accepted"),
        ("are", "accepted"),
        ("ere", "accepted"),
        ("  WaRe\n", "accepted"),
        ("fee", "not_on_board"),
        ("pow", "not_on_board"),
        ("aef", "not_a_word"),
        ("wa re", "not_a_word"),
        ("wa\ud800re", "not_a_word"),
        ("a" * 1_000_000, "not_a_word"),
        ("we", "too_short"),
        ("", "too_short"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_verdicts(word, verdict):
    game = untimed()
    guess = game.word_guess(word)
    assert guess.verdict is Verdict(verdict)
    assert str(guess.verdict) == f"{guess.verdict}" == verdict
    assert bool(guess) == guess.points == game.correct_guesses() == (verdict == "accepted")
    assert len(guess.word) <= 256
    assert game.guesses == (guess,)


@pytest.mark.parametrize(
    "words",
    [
        "Ware zap,ware",
        " ware;\n zap\tware, ",
        ["ware", "zap", "ware"],
        iter(["ware", "zap", "ware"]),
    ],
)
def test_several_words_at_once(words):
    game = untimed(players=["ann", "bob"])
    guesses = game.word_guesses(words, player="bob")
    assert guesses == game.guesses == pickle.loads(pickle.dumps(guesses))
    assert repr(guesses).splitlines() == [
        "ware: accepted, 1 point",
        "zap: not on the board; the letter z is missing",
        "ware: repeated",
    ]
    assert game.correct_guesses(player="bob") == 1


def test_several_words_are_all_checked_before_any_is_judged():
    game = untimed()
    for words in [["ware", 7], b"ware", 7]:
        with pytest.raises(TypeError):
            game.word_guesses(words)
    assert game.guesses == game.word_guesses(" ") == ()


def test_words_after_the_last_strike_are_too_late():
    guesses = untimed(strikes=1, on_game_over=id).word_guesses("ware zap spry")
    assert [guess.verdict for guess in guesses] == ["accepted", "not_on_board", "too_late"]


def test_only_word_guess_points_to_word_guesses():
    game = untimed()
    guess = game.word_guess("pear spy")
    assert (guess.verdict, guess) == ("not_a_word", game.guesses[0])
    assert all("word_guesses" in text for text in [repr(guess), str(guess), guess._repr_html_()])
    others = [
        boggle.check(GRID, "pear spy"),
        game.word_guesses(["pear spy"]),
        game.word_guess("aef"),
    ]
    assert "word_guesses" not in repr(others)


def test_reprs():
    game = untimed()
    assert repr(game) == str(game) == "a e f n\nw r p o\ni y m s\nv e x k"
    assert repr(game.word_guess("ware")) == "<Guess 'ware': accepted, 1 point>"
    assert repr(game.word_guess("far")) == "<Guess 'far': not on the board; f and a do not touch>"


def test_a_repeat_does_not_count():
    game = untimed()
    first, second = game.word_guess("ware"), game.word_guess("WARE")
    assert first.path == second.path == ((1, 0), (0, 0), (1, 1), (0, 1))
    assert (second.verdict, second.points, game.correct_guesses()) == ("repeated", 0, 1)


def test_the_rules_decide():
    game = untimed(rules="standard")
    assert game.word_guess("ere").verdict == "not_on_board"
    assert game.word_guess("warps").points == 2
    assert untimed("qit/xxx", rules="standard").word_guess("quit")
    assert not untimed("qit/xxx").word_guess("quit")


def test_start_follows_seed_rules_and_dice():
    assert Boggle.start(seed=7, duration=None).board == Board.random(seed=7)
    assert Boggle.start(rules="big", duration=None).board.shape == (5, 5)
    assert Boggle.start(dice="super_big", duration=None).board.shape == (6, 6)
    assert Boggle.start(size=(2, 3), duration=None).board.shape == (2, 3)
    with Boggle.start() as game:
        assert game.rules == Rules.CASUAL
        assert 100 < game.time_left <= 180


def test_the_timer_prints_once(capsys):
    game = Boggle.start_with_grid(GRID, duration=datetime.timedelta(milliseconds=500))
    game.word_guess("ware")
    assert game.wait()
    game.stop()
    assert capsys.readouterr().out == "GAME OVER; you had 1 correct guesses\n"
    assert (game.is_over, game.time_left) == (True, 0)
    assert game.word_guess("").verdict == game.word_guess("are").verdict == "too_late"
    assert game.correct_guesses() == len(game.guesses) == 1


def test_a_callback_replaces_the_message(capsys):
    ended = []
    game = Boggle.start(duration=0.01, on_game_over=ended.append)
    assert game.wait(60)
    assert ended == [game]
    assert capsys.readouterr().out == ""


def test_stop_announces_and_cancel_does_not():
    ended = []
    stopped = untimed(on_game_over=ended.append)
    assert (stopped.time_left, stopped.wait(0)) == (None, False)
    stopped.stop()
    with Boggle.start(on_game_over=ended.append) as left:
        assert not left.is_over
    left.stop()
    assert ended == [stopped]
    assert stopped.wait(0)
    assert left.wait(0)


def test_pause_holds_the_clock():
    game = Boggle.start(duration=0.4, on_game_over=id)
    game.pause()
    held = game.time_left
    assert not game.wait(0.6)
    assert (game.is_paused, game.is_over, game.time_left) == (True, False, held)
    game.resume()
    assert game.wait(60)


def test_a_guess_ends_a_pause():
    game = Boggle.start_with_grid(GRID, duration=0.4, on_game_over=id)
    game.pause()
    assert game.word_guess("ware")
    assert not game.is_paused
    assert game.wait(60)


@pytest.mark.parametrize("duration", [None, 0.01])
def test_a_cycle_through_the_callback_is_freed(duration):
    class Table:
        def __init__(self):
            self.game = Boggle.start(duration=duration, on_game_over=self.finish)

        def finish(self, game):
            self.finished = game

    table = weakref.ref(Table())
    for _ in range(500):
        gc.collect()
        if table() is None:
            break
        time.sleep(0.01)
    assert table() is None


def test_shared_words_score_for_nobody(capsys):
    game = untimed(rules="standard", players=["ann", "bob", "cy"])
    for player, words in {"ann": "ware warps", "bob": "ware are war", "cy": "ware"}.items():
        for word in words.split():
            assert game.word_guess(word, player=player)
    game.stop()
    result = game.result()
    assert result.scores == {"ann": 2, "bob": 2, "cy": 0}
    assert result.words["bob"] == ("ware", "are", "war")
    assert result.unique_words == {"ann": ("warps",), "bob": ("are", "war"), "cy": ()}
    assert result.winners == ("ann", "bob")
    assert (game.correct_guesses(player="bob"), game.correct_guesses()) == (3, 4)
    assert json.loads(json.dumps(result.to_dict())) == result.to_dict()
    assert capsys.readouterr().out.splitlines() == [
        "GAME OVER; ann and bob tie",
        "  ann  2 points (2 words, 1 unique)",
        "  bob  2 points (3 words, 2 unique)",
        "  cy   0 points (1 word, 0 unique)",
    ]


@pytest.mark.parametrize("player", [None, "eve", "easy bot"])
def test_a_guess_needs_a_known_person(player):
    with pytest.raises(ValueError, match="'ann', 'bob'"):
        untimed(players=["ann", "bob", Bot("easy")]).word_guess("ware", player=player)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"duration": 0}, ValueError, "above 0"),
        ({"duration": -1}, ValueError, "-1"),
        ({"duration": float("nan")}, ValueError, "NaN"),
        ({"duration": 10**400}, ValueError, "366 days"),
        ({"duration": datetime.timedelta(days=367)}, ValueError, "366 days"),
        ({"duration": "3"}, TypeError, "seconds or a timedelta"),
        ({"duration": True}, TypeError, "seconds or a timedelta"),
        ({"bonus": -1}, ValueError, "bonus must be above 0"),
        ({"bonus": 1, "duration": None}, ValueError, "untimed"),
        ({"bonus": 1, "players": ["ann", "bob"]}, ValueError, "one person"),
        ({"strikes": 0}, ValueError, "1 or more"),
        ({"strikes": 1.5}, TypeError, "int"),
        ({"strikes": 1, "players": ["ann", "bob"]}, ValueError, "one person"),
        ({"players": ["ann", "ann"]}, ValueError, "'ann'"),
        ({"players": [" "]}, ValueError, "blank"),
        ({"players": "ann"}, TypeError, "list"),
        ({"players": [3]}, TypeError, "name or a Bot"),
        ({"on_game_over": 3}, TypeError, "function"),
        ({"rules": "casaul"}, boggle.RulesError, "'casaul'; use one of casual"),
        ({"dice": "loaded"}, boggle.BoardError, "french"),
        ({"size": 0}, boggle.BoardError, "at least one"),
        ({"size": -4}, boggle.BoardError, "negative"),
        ({"size": 1001}, boggle.BoardError, "1,000,000"),
        ({"size": (2**63, 2)}, boggle.BoardError, "1,000,000"),
        ({"seed": 2**64}, ValueError, "64 bits"),
        ({"seed": 1.5}, TypeError, "int"),
        ({"dictionary": 7}, TypeError, "a list of words"),
        ({"dictionary": ["are", 7]}, TypeError, "a word must be a str"),
        ({"dictionary": []}, boggle.DictionaryError, "no words"),
        ({"dictionary": "no-such-file"}, FileNotFoundError, "no-such-file"),
    ],
)
def test_bad_options(options, error, message):
    with pytest.raises(error, match=message):
        Boggle.start(**options)


def test_calling_the_class_points_to_start():
    with pytest.raises(TypeError, match=r"Boggle\.start\(\)"):
        Boggle("aefnwrpoiymsvexk", duration=60)


def test_dict_file_name_is_read_at_the_start(tmp_path, monkeypatch):
    (tmp_path / "dict").write_bytes(b"aef\rware")
    monkeypatch.chdir(tmp_path)
    before = untimed()
    boggle.dict_file_name = "dict"
    assert untimed().solution().words == ("aef", "ware")
    assert not before.word_guess("aef")
    assert untimed(dictionary=Dictionary(["are"])).solution().words == ("are",)


def test_a_hint_ends_a_pause():
    with Boggle.start_with_grid(GRID) as game:
        game.pause()
        game.hint()
        assert not game.is_paused


def test_a_bonus_moves_the_timer():
    game = Boggle.start_with_grid(GRID, rules="standard", duration=0.5, bonus=100, on_game_over=id)
    game.word_guess("warps")
    assert 150 < game.time_left <= 200.5
    assert not game.wait(0.7)
    game.cancel()


def test_the_last_strike_ends_the_game_at_once(capsys):
    game = untimed(strikes=2)
    verdicts = [game.word_guess(word).verdict for word in ["we", "ware", "ware", "aef", "pow"]]
    assert verdicts == ["too_short", "accepted", "repeated", "not_a_word", "not_on_board"]
    assert (game.is_over, game.strikes_left, game.events[-1].reason) == (True, 0, "strikes")
    assert capsys.readouterr().out == "GAME OVER; you had 1 correct guesses\n"


@pytest.mark.parametrize("kind", [list, tuple, set, frozenset])
def test_a_collection_of_words_is_a_dictionary_everywhere(kind):
    words, search = kind(["Ware", "are", "zoo"]), {"size": 2, "seed": 1}
    assert boggle.solve(GRID, dictionary=words).words == ("are", "ware")
    assert boggle.Solver(dictionary=words).dictionary == Dictionary(words)
    assert boggle.check(GRID, "spry", dictionary=words).verdict == "not_a_word"
    assert boggle.tally(GRID, {"ann": ["are", "spry"]}, dictionary=words).scores == {"ann": 1}
    assert boggle.generate(words=(2, 2), dictionary=words, **search).find_path("ware")
    assert boggle.optimize(target=2, dictionary=words, **search).score == 2
    assert set(Boggle.start(duration=None, dictionary=words).solution()) <= {"are", "ware", "zoo"}


def test_a_saved_game_goes_on_with_its_list_of_words_in_its_language():
    game = untimed("ele/xev", dictionary=["élève"], language="fr")
    restored = Boggle.from_dict(game.to_dict(), dictionary=["élève"])
    assert restored.word_guess("eleve").word == "élève"
