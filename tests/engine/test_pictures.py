from xml.etree import ElementTree

import pytest

from boggle import Board, Boggle, Dictionary, solve

GRID = "aefnwrpoiymsvexk"
HOSTILE = "<img src=x onerror='1'>&\"\x1b[2J\u202e\uffff"


def texts(svg):
    return [text.text for text in ElementTree.fromstring(svg).findall(".//{*}text")]


def words_in(html):
    return " ".join(ElementTree.fromstring(html).itertext())


def test_a_board_is_its_dice_with_a_text_alternative():
    svg = Board("[qu]ß/é.").svg()
    assert texts(svg) == ["Qu", "ß", "É"]
    assert ElementTree.fromstring(svg).get("aria-label") == "2x2 Boggle board: qu ß, é ."
    assert svg._repr_svg_() == svg


def test_a_path_shows_every_visit_and_step():
    board = Board("er/xx")
    svg = board.svg(path=board.find_path("ere", rules="casual"))
    arrows = [arrow.get("transform") for arrow in ElementTree.fromstring(svg).findall("{*}path")]
    assert texts(svg)[4:] == ["1,3", "2"]
    assert len(set(arrows)) == 2


@pytest.mark.parametrize(
    ("path", "error"), [([(2, 0)], ValueError), ([(-1, 0)], ValueError), ("ab", TypeError)]
)
def test_a_path_off_the_board(path, error):
    with pytest.raises(error):
        Board("abcd").svg(path=path)


def test_a_game_shows_q_as_its_rules_read_it():
    game = Boggle.start_with_grid("qabc", rules="standard", duration=None)
    assert texts(game._repr_html_())[0] == "Qu"


def test_a_solution_shows_its_words_by_length():
    shown = words_in(solve(GRID, dictionary=Dictionary(["are", "warps"]))._repr_html_())
    order = ["standard rules", "5 letters, 2 points each", "warps", "3 letters", "are"]
    assert sorted(order, key=shown.index) == order


def test_names_and_guesses_stay_text(capsys):
    game = Boggle.start_with_grid(GRID, players=[HOSTILE, "bob"], duration=None)
    game.word_guess("ware", player=HOSTILE)
    guess = game.word_guess(HOSTILE, player=HOSTILE)
    game.stop()
    for value in [guess, game.result()]:
        assert "<img src=x onerror='1'>&\"" in words_in(value._repr_html_())
        assert not set(repr(value) + str(value)) & set("\x1b\u202e")
    assert not set(capsys.readouterr().out) & set("\x1b\u202e")


def test_large_values_stay_short():
    solution = solve(Board.random(size=60, seed=1))
    assert len(repr(solution)) < 80
    assert solution._repr_html_() is solution.board._repr_html_() is None


def test_a_picture_without_its_tags_is_a_grid():
    board = Board("[qu]it/a.e")
    stripped = "".join(ElementTree.fromstring(board.svg(path=board.find_path("quit"))).itertext())
    assert stripped == "Qu I  T\nA  .  E\nQu:1 I:2 T:3 "


def test_a_long_list_of_words_folds_but_is_whole():
    solution = solve("perslatgsineters", rules="casual")
    html = ElementTree.fromstring(solution._repr_html_())
    assert sorted(word.text for word in html.iterfind(".//*[@data-word]")) == list(solution)
    assert html.find(".//summary").text.startswith("and ")


def test_a_result_names_a_winner_only_at_the_end():
    game = Boggle.start_with_grid(GRID, players=["ann", "bob"], on_game_over=id)
    game.word_guess("ware", player="ann")
    during = game.result()
    game.stop()
    for show in [repr, str, type(during)._repr_html_]:
        assert ("wins" in show(during), "ann wins" in show(game.result())) == (False, True)


def test_a_late_guess_gives_the_final_count():
    game = Boggle.start_with_grid(GRID, on_game_over=id)
    game.word_guess("ware"), game.word_guess("are"), game.stop()
    late = game.word_guess("warp")
    assert str(late) == "warp: too late, the game ended with 2 correct words"
    assert "2 correct words" in words_in(late._repr_html_())
