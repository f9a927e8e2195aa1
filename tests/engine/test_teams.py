"""What becomes of a word that several players find."""

import pickle

import pytest

from boggle import Boggle, Bot, tally
from states import state_of

GRID = "aefn/wrpo/iyms/vexk"
LISTS = {"ann": ["ware", "warps"], "bob": ["ware", "pry"]}


def team(*more, **options):
    return Boggle.start_with_grid(GRID, players=["ann", "bob", *more], shared="together", **options)


@pytest.mark.parametrize(
    ("shared", "scores", "winners"),
    [
        ("cancel", {"ann": 2, "bob": 1}, ("ann",)),
        ("count", {"ann": 3, "bob": 2}, ("ann",)),
        ("together", {"ann": 3, "bob": 1}, ("ann", "bob")),
    ],
)
def test_a_shared_word_scores_as_the_game_says(shared, scores, winners):
    result = tally(GRID, LISTS, shared=shared)
    assert (result.scores, result.winners) == (scores, winners)
    assert ("(ware)" in str(result)) == (shared == "cancel")
    assert pickle.loads(pickle.dumps(result)).winners == winners


def test_a_team_has_one_list_with_the_name_of_each_finder(capsys):
    game = team()
    game.word_guess("ware", player="ann")
    assert game.word_guess("ware", player="bob").verdict == "repeated"
    game.word_guess("pry", player="bob")
    view = state_of(game, "bob")
    assert view["words"] == ["pry (bob)", "ware (ann)"]
    assert view["notes"][0]["text"] == "ware: repeated; ann found it"
    game.stop()
    assert capsys.readouterr().out.startswith("GAME OVER; your team had 2 correct guesses\n")
    assert Boggle.from_dict(game.to_dict()).result() == game.result()


def test_a_team_shares_its_clock_and_its_strikes():
    game = team(bonus=1000, strikes=2, on_game_over=id)
    game.word_guess("ware", player="bob")
    assert game.time_left > 1000
    game.word_guess("zzz", player="ann")
    game.word_guess("zzz", player="bob")
    assert game.events[-1].reason == "strikes"
    with pytest.raises(ValueError, match='shared="together" makes the people a team'):
        Boggle.start(players=["ann", "bob"], strikes=2, shared="count")


def test_a_team_beats_a_bot_with_the_sum_of_its_points():
    with team(Bot("hard"), duration=None) as first:
        pass
    free, to_beat = first.result().missed, first.result().scores["hard bot"]
    with team(Bot("hard"), duration=None) as game:
        for index, word in enumerate(free[: to_beat + 1]):
            game.word_guess(word, player=["ann", "bob"][index % 2])
    assert game.result().winners == ("ann", "bob")
    assert "the team wins" in str(game.result())


def test_a_word_found_again_while_its_finder_was_away_counts_once():
    with team() as game:
        game.word_guess("ware", player="ann")
        game.remove_player("ann")
        assert game.word_guess("ware", player="bob")
        game.add_player("ann")
    assert game.result().scores == {"ann": 1, "bob": 0}
    assert Boggle.from_dict(game.to_dict()).result() == game.result()


def test_an_unknown_way_is_refused():
    with pytest.raises(ValueError, match="use one of cancel, count, together"):
        Boggle.start(shared="teams")
    with pytest.raises(TypeError, match="shared must be"):
        Boggle.start(shared=True)


def test_tally_and_play_take_the_shared_flag(boggle):
    sheet = b"ann: ware warps\nbob: ware"
    assert "ann, 3 points: ware(1) warps(2)" in boggle(f"tally {GRID} --shared count", sheet)
    played = boggle(f"play {GRID} --player ann,bob --shared together", sheet)
    assert "ann found it" in played
    assert "--shared together" in played
