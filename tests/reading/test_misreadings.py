"""Kinds of file that are easy to misread, each with its right result."""

import io
import json
import re

import pytest

from boggle import Board, BoardError, Boggle, Dice, Dictionary, DictionaryError, Solver, check
from files import read

pytestmark = pytest.mark.filterwarnings("error")
GRID = "aefn/wrpo/iyms/vexk"
MORE = "".join(f"\n{word}" for word in list(Dictionary.english(common=True))[::50])


def file(text, encoding="utf-8"):
    return io.BytesIO(text.encode(encoding))


@pytest.mark.parametrize("format", [None, "lines"])
@pytest.mark.parametrize(
    "text", ["MANES 40\nNAME 30\nMEAN 28", "Apple 3\nDate 4\nWeek 2\nLevel 4\nTest 2"]
)
def test_a_counted_word_is_no_label(text, format):
    assert read(text, format=format) == (" ".join(sorted(text.lower().split()[::2])), [])


@pytest.mark.parametrize(
    ("entry", "word", "is_kept", "options"),
    [
        ("etc.", "etc", False, {}),
        ("1. zorp", "zorp", True, {}),
        ("BMW", "bmw", False, {"language": "de"}),
    ],
)
def test_the_length_of_a_list_changes_no_entry(entry, word, is_kept, options):
    for more in ["", MORE]:
        found, _ = read(f"friend\ngarden\n{entry}{more}", **options)
        assert (word in found.split()) == is_kept


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            '[{"label": "Week 1", "words": ["rain", "paid"]}, {"label": "2", "words": ["boat"]}]',
            "boat paid rain",
        ),
        ('const words = [\n  "cat",\n  "dog"\n];', "cat dog"),
        ("Pets\n1,Cat\n2,Dog", "cat dog"),
        ("CAT: a pet\nDOG: a pet\n\nBonus words:\nhen: a bird", "cat dog hen"),
        ("Vocabulary,Details\nword,meaning\ncat,a pet\ndog,a pet", "cat dog"),
        ("Pets\n\nLearn these, please.\n\n| Word |\n|---|\n| cat |\n| dog |", "cat dog"),
    ],
)
def test_lists_that_are_read_rightly(text, words):
    assert read(text) == (words, [])


TITLES = ["Animals\n\n", "My pets\n=======\n", "Class 4B\nMrs Smith\n\n", "Our pets,,\n,,\n"]
DIE_FACES = ["AAEEGN", "ABBJOO", "ACHOPS", "AFFKPS"]


@pytest.mark.parametrize("title", TITLES)
def test_every_kind_of_file_may_have_a_title(title, boggle):
    named = re.split("[,\n]", title)[0]
    assert read(title + "CAT\nDOG")[0] == "cat dog"
    assert Board.from_file(file(title + GRID.replace("/", "\n"))) == Board(GRID)
    assert Dice.from_file(file(title + "\n".join(DIE_FACES))) == Dice(DIE_FACES)
    shown = boggle("sheets - --output out.html", f"{title}cat\ndog".encode(), complaint=named)
    assert shown.endswith("The words: cat, dog\n")
    shown = boggle(f"tally {GRID} --json", f"{title}Ann,ware\nBob,pry".encode())
    assert json.loads(shown)["words"] == {"Ann": ["ware"], "Bob": ["pry"]}


@pytest.mark.parametrize("text", ["Ship\nshop\nfish", "Ship\n\nShop\nFish", "SHIP\nshop\nfish"])
def test_a_worksheet_stops_at_a_line_that_could_be_a_title_or_a_word(boggle, text):
    command = "sheets - --output out.html"
    boggle(
        command,
        text.encode(),
        status=2,
        complaint="put # before it if it is a title; pass --format",
    )
    assert (
        boggle(f"{command} --format lines", text.encode()).lower().endswith(": ship, shop, fish\n")
    )
    assert boggle(command, f"#{text}".encode()).lower().endswith(": shop, fish\n")


def test_phrases_need_numbers_or_a_format(boggle):
    command, text = "sheets - --output out.html", b"el perro\nla casa"
    boggle(command, text, status=2, complaint="--format lines")
    for shown in [
        boggle(f"{command} --format lines", text),
        boggle(command, b"1. el perro\n2. la casa"),
    ]:
        assert shown.endswith("The words: el perro, la casa\n")


def test_a_title_may_look_like_a_row_or_a_die():
    rows = GRID.replace("/", "\n")
    for title in ["game\n\n", "GAME\n", "My board\n"]:
        assert Board.from_file(file(title + rows)) == Board(GRID)
    assert Board.from_file(file(rows.replace("\n", "\n\n", 1))) == Board(GRID)
    assert Dice.from_file(file("\n".join(["CLASSIC", *DIE_FACES * 4]))) == Dice(DIE_FACES * 4)


def test_a_format_that_is_given_passes_over_no_title():
    text = "Spelling\n\nARE\nWARE"
    assert read(text) == ("are ware", [])
    assert read(text, format="lines") == read(text, format="words") == ("are spelling ware", [])


@pytest.mark.parametrize("text", ["word,count\n", "Word;Meaning\r\n", "English\tSpanish"])
def test_a_header_alone_has_no_words(text):
    with pytest.raises(DictionaryError, match="no words"):
        read(text)


@pytest.mark.parametrize(
    ("language", "encoding", "words"),
    [
        ("pl", "iso8859_2", "mąka łąka gęś źdźbło"),
        ("tr", "cp1254", "kız şeker"),
        ("fr", "cp1252", "cœur été"),
        ("el", "cp1253", "νερό σπίτι θάλασσα"),
    ],
)
def test_the_language_settles_an_old_encoding(language, encoding, words):
    found, warned = read("\n".join(words.split()).encode(encoding), language=language)
    assert (sorted(found.split()), warned) == (sorted(words.split()), [])


@pytest.mark.parametrize("kind", [Board, Dice])
def test_tiles_in_an_old_encoding_are_never_guessed_in_silence(kind):
    text, expected = "сло\nвар\nкот", kind(["сло", "вар", "кот"])
    with pytest.raises(BoardError, match=r"no language.*encoding="):
        kind.from_file(file(text, "cp1251"))
    assert kind.from_file(file(text, "cp1251"), encoding="cp1251") == expected
    assert kind.from_file(file(text, "cp1251"), language="ru") == expected


def test_letters_that_the_language_lacks_are_refused():
    content = "école\ncafé".encode("mac_roman")
    with pytest.raises(
        DictionaryError, match=r"when read as windows-1252.*French lacks.*encoding="
    ):
        read(content, language="fr")
    assert read(content, language="fr", encoding="mac_roman") == ("café école", [])


def test_a_board_reads_back_from_the_json_of_roll(boggle):
    rolled = boggle("roll --seed 1 --json").encode()
    assert boggle("solve -", rolled) == boggle(f"solve {Board.random(seed=1).line}")
    assert boggle("score", rolled) == boggle("score", Board.random(seed=1).line.encode())
    boggle("solve -", b"\x89PNG\r\n", status=2, complaint="pictures cannot be read")


def test_a_file_that_makes_no_sense_names_the_encoding_that_was_used():
    with pytest.raises(BoardError, match=r"when read as .*encoding="):
        Board.from_file(file("mą\nła", "cp1250"), language="fr")
    with pytest.raises(DictionaryError, match=r"UTF-16.*encoding="):
        read("are\nware".encode("utf-16-le"))
    assert read("are\nware".encode("utf-16-le"), encoding="utf-16-le") == ("are ware", [])


def test_every_command_that_reads_a_file_takes_its_encoding(boggle, tmp_path):
    for name, text in {"board": "ét/xé", "sheet": "Zoé: été", "words": "été"}.items():
        (tmp_path / f"{name}.txt").write_bytes(text.encode("mac_roman"))
    flags = "--encoding mac_roman --language fr"
    assert "été" in boggle(f"solve board.txt {flags}")
    assert boggle(f"score board.txt {flags}") == boggle("score --language fr", "ét/xé".encode())
    assert "Zoé, 1 point: été" in boggle(f"tally board.txt sheet.txt {flags}")
    assert "été" in boggle("sheets words.txt --no-clean --encoding mac_roman")
    assert "é" in boggle("roll --dice words.txt --encoding mac_roman --size 9")
    boggle("score board.txt --encoding klingon", status=2, complaint="unknown encoding")


def test_a_stated_shape_arranges_a_column_of_tiles():
    assert Board.from_file(file("\n".join("abcdefghijkl"))).shape == (12, 1)
    assert Board.from_file(file("3x4\n" + "\n".join("abcdefghijkl"))).shape == (3, 4)


@pytest.mark.parametrize("grid", ["KIZ/XXX", ["KIZ", "XXX"]])
def test_a_turkish_capital_i_has_no_dot(grid, boggle):
    words = Dictionary(["kız"], language="tr")
    solver = Solver(dictionary=words)
    assert check(grid, "kız", dictionary=words)
    assert (solver.solve(grid).words, solver.score_boards([grid])) == (("kız",), [1])
    assert Boggle.start_with_grid(grid, dictionary=words, duration=None).word_guess("kız")
    assert "accepted" in boggle("check KIZ/XXX kız --language tr")


@pytest.mark.parametrize("heading", ["Week 2", "Word (French)", "Bonus:", "1. try"])
def test_a_heading_is_found_as_it_is_written(heading):
    assert read(f"Week 1,{heading}\ncat,hen\ndog,cow", column=heading) == ("cow hen", [])


def test_a_column_with_no_words_is_named():
    with pytest.raises(DictionaryError, match="column 1: no words"):
        read(",cat\n,dog", column=1)


def test_a_header_may_start_with_a_number_sign():
    assert read("#,Spanish,English\n1,gato,cat\n2,sol,sun", column="English") == ("cat sun", [])
    assert read("#\tmade by hand\ncat\t3\ndog\t4") == ("cat dog", [])


def test_a_column_may_be_empty_for_the_first_thousands_of_rows():
    assert read("cat,1\n" * 3000 + "dog,1,perro", column=3) == ("perro", [])
    with pytest.raises(DictionaryError, match="column 4: no words"):
        read("cat,1\n" * 3000 + "dog,1,perro", column=4)


def test_generate_passes_over_the_words_of_a_list_that_are_too_short(boggle, tmp_path):
    (tmp_path / "list.txt").write_text("a\nI\ngo\nhome\n")
    board = boggle("generate --containing list.txt", complaint="left out a, go, i, as too short")
    assert check(board, "home")


@pytest.mark.parametrize(
    ("text", "words", "left_out"),
    [
        ("1. cat\n2. dog\n\nGood luck\nParent signature", "cat dog", "Good luck"),
        ("# Week 4\nLearn these, please.\n\n| Word |\n|---|\n| cat |\n| dog |", "cat dog", "Learn"),
        ("Name: Sam\nDate: Monday\n\ncat\ndog", "cat dog", "Name: Sam"),
        ("Week 1: cat, dog\nNote: test is on Friday", "cat dog", "Note: test"),
        ("spelling list\ncat\ndog", "cat dog", "spelling list"),
        ("Pets\n1. Cat\n2. Dog\n\nFarm\n\n3. Cow\n4. Hen", "Cat Dog Cow Hen", "Farm"),
        ("Week 3\n\ncat\ndog\n\nMarch\ncow\nhen", "cat dog March cow hen", "Week 3"),
        ("Friday\ncat\ndog\n\nJuly\ncow\nhen", "Friday cat dog July cow hen", None),
        ("cat\n\nMarch\n\ndog\n\nMay\n\ncow\n\nhen", "cat March dog May cow hen", None),
        ("word,count\ncat,3\ndog,4\nTotal,7", "cat dog", "Total"),
        ("count,word\n3,cat\n4,dog\n7,Total", "cat dog", "Total"),
        ("word,count\ncat,3\ndog,4\nSubtotal,7\n\nGrand Total,7", "cat dog", "Grand Total"),
        ("word,count\nCat,3\nTotal,4\nDog,2", "Cat Total Dog", "word"),
        ("1. Cat\n2. Dog\n3. Total", "Cat Dog Total", None),
        ("cat\ndog\nTOTAL: 2 words", "cat dog", "TOTAL"),
        ("word,count\ncat,3\ntotal,4", "cat total", "word"),
        ("Cat\nDog\nTotal", "Cat Dog Total", None),
        ("Date: a day of the month\nFriend: a pal", "Date Friend", None),
        ('Week,Words\n1,"cat, dog"\n2,"hen\ncow"', "cat dog hen cow", "Week"),
        ("sudden(ly)\ncat", "sudden cat", None),
    ],
)
def test_spelling_lists(boggle, text, words, left_out):
    shown = boggle("sheets - --output out.html", text.encode(), complaint=left_out)
    assert f"The words: {', '.join(words.split())}\n" in shown


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ('Name,Words\nAnn,"ware\nwarps\nspry"\nBob,"pry\nfop"', None),
        ('Name\tWords\r\nAnn\t"ware\nwarps\nspry"\r\nBob\t"pry\nfop"', None),
        ("Game night\nAnn: ware warps spry\nBob: pry fop", None),
        ("Game night - Sunday\nName,Words\nAnn,ware warps spry\nBob,pry fop", None),
        ("Game night: Sunday\nAnn,Bob\nware,pry\nwarps,fop\nspry,", None),
        ("Game night,\n,\nAnn,Bob\nware,pry\nwarps,fop\nspry,", None),
        ("Game night\nAnn,ware,warps,spry\nBob,pry,fop", None),
        ("Ann,Bob,Notes\nware,pry,best: warps\nwarps,fop,\nspry,,", "Notes"),
        ("Ann: ware warps spry\nBob: pry fop\nNotes: warps was best", "Notes"),
        ("Name,Words,Score\nAnn,ware warps spry,4\nBob,pry fop,2\nTotal,,6", "Total"),
        ("Name,Words,Score\nAnn,ware warps spry,4\nBob,pry fop,2\nGrand Total,,6", "Grand Total"),
        ("Name,Words,Score\nAnn,ware warps spry,4\nBob,pry fop,2\nSubtotal,,6", "Subtotal"),
        ("Ann: ware warps spry\nBob: pry fop\nBest word: warps", "Best word"),
        ("Ann: ware warps spry\nBob: pry fop\nLongest Word: warps", "Longest Word"),
        ("Ann: ware warps spry\nBob: pry fop\nWinner: Ann", "Winner"),
        ("Timestamp,Your name,Your words\n10:00,Ann,ware warps spry\n10:01,Bob,pry fop", None),
        ("Name,Class,Words\nAnn,Yew,ware warps spry\nBob,Ore,pry fop", None),
        ("Ann,Bob\nware,pry\nwarps,fop\nspry,\nTotal: 4,Total: 2", None),
        ("Ann,Bob\nware,pry\nwarps,fop\nspry,\nTotal 4,Total 2", None),
        ("| Ann | Bob |\n|---|---|\n| ware | pry |\n| warps | fop |\n| spry | |", None),
        ("#,Name,Words\n1,Ann,ware warps spry\n2,Bob,pry fop", None),
        ("#,Ann,Bob\n1,ware,pry\n2,warps,fop\n3,spry,\n4,,", None),
        (",Ann,Bob\n1,ware,pry\n2,warps,fop\n3,spry,", None),
        ("1,Ann,ware,warps,spry\n2,Bob,pry,fop", None),
        ("Date,2026-01-02\n\nAnn,Bob\nware,pry\nwarps,fop\nspry,", None),
        ("Round,2\nAnn,Bob\nware,pry\nwarps,fop\nspry,", None),
        ("Ann,ware warps spry,10:30\nBob,pry fop,10:31", None),
        ("Ann,pts,Bob,pts\nware,1,pry,1\nwarps,2,fop,1\nspry,1", "pts"),
        (",Ann,ware,warps,spry\n,Bob,pry,fop", None),
    ],
)
def test_score_sheets(boggle, text, warning):
    printed = json.loads(boggle(f"tally {GRID} --json", text.encode(), complaint=warning))
    assert printed["words"] == {"Ann": ["ware", "warps", "spry"], "Bob": ["pry", "fop"]}
    assert printed["refused"] == {"Ann": [], "Bob": []}


def test_a_quote_that_is_never_closed_takes_nobodys_words(boggle):
    printed = json.loads(boggle(f"tally {GRID} --json", b'Name,Words\nAnn,"ware warps\nBob,pry'))
    assert printed["words"] == {"Ann": ["ware", "warps"], "Bob": ["pry"]}
