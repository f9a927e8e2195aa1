"""Word lists and boards as people keep them: read rightly, or refused with advice."""

import io
import json
import re
import zipfile
from pathlib import Path

import pandas
import pytest
import xlwt
from hypothesis import given, settings, strategies as st

from boggle import Board, BoardError, Dice, Dictionary, DictionaryError, Solver
from files import read
from reference import grids

pytestmark = pytest.mark.filterwarnings("error")
FOUR = "because friend their would"
ROWS = ["aefn", "wrpo", "iyms", "vexk"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("Week 1: because, friend\nWeek 2: their, would", FOUR),
        ("Week 1: because, friend, their\nWeek 2: would", FOUR),
        ("Week 1: because\nWeek 2: friend, their\nWeek 3: would", FOUR),
        ("Week 1 - because, friend\nWeek 2 - their; would", FOUR),
        ("Words: because, friend, people", "because friend people"),
        ("1. because   3. their\n2. friend    4. would", FOUR),
        ("because\nfriend\n\nBonus words:\n1. their*\n2. would", FOUR),
        ("- [ ] because\n- [x] friend\n(3) their (pron.)\nwould.", FOUR),
        ("- **because**: for that reason\n- **friend**: a pal", "because friend"),
        ("Vocabulary,Meaning\nFriend,a pal\nGarden,a yard", "friend garden"),
        ("| Word | Meaning |\n|---|---|\n| friend | pal |\n| garden | yard |", "friend garden"),
        ('"","x"\n"1","friend"\n"2","garden"', "friend garden"),
        ("noun,a naming word\nverb,a doing word", "noun verb"),
        ("Because\nFriend\nTheir\nwould", FOUR),
        ("word\nBECAUSE\nFRIEND", "because friend"),
        ("CAT\nDOG\nHEN\nPIG\nCAFE café", "cafe cat dog hen pig"),
        ('{"version": 1, "words": {"are": 5}}', "are"),
        ('{"name": "x", "data": {"words": ["are"]}}', "are"),
        ('{"word": "are", "n": 1}\n{"word": "ware", "n": 2}', "are ware"),
        ('"are"\n"ware"', "are ware"),
        ('[["are", 1]]', "are"),
        ("['are', 'ware']", "are ware"),
        ("<ul><li>cat</li><li>dog</li></ul>", "cat dog"),
        ("words:\n  - cat\n  - dog", "cat dog"),
        ('// exported\n["are"]', "are"),
        ("meaning,count,word\nfor that reason,5,because\na pal,2,friend", "because friend"),
        ("are 1,005,120\nware 2,000,020", "are ware"),
        ("Week 1\nbecause\nfriend\nWeek 2\ntheir\nwould", FOUR),
    ],
)
def test_lists_that_need_no_option(content, words):
    assert read(content) == (words, [])


@pytest.mark.parametrize(
    ("content", "readings"),
    [
        (
            "English,Spanish\nfriend,amigo\ngarden,huerto",
            "column 1, as in 'friend'.*2, as in 'amigo'",
        ),
        ("friend [sound:a.mp3]\tamigo\n<b>garden</b>\thuerto", "column 1.*column 2"),
        ('{"friend": ["pal"], "garden": ["yard"]}', "'friend'.*'pal'"),
        ("friend: pal, mate\ngarden: yard, plot", "meaning of the word 'friend', or a list"),
        ("friend amigo\ngarden huerto", "one entry, or several words"),
        ("2\nfriend/S\ngarden/MS", "a stem of a Hunspell dictionary, or two words"),
    ],
)
def test_a_list_with_two_readings_is_refused_and_the_advice_works(content, readings):
    with pytest.raises(DictionaryError, match=readings) as caught:
        read(content)
    named = re.search(r'format="(\w+)"', str(caught.value))
    assert named or "column=" in str(caught.value)
    assert read(content, **{"format": named[1]} if named else {"column": 1}) == (
        "friend garden",
        [],
    )


def test_each_word_of_a_tournament_list_is_read_whatever_its_definition():
    words = [word.upper() for word in Dictionary.english(common=True)][::20]
    meanings = [
        "to sum [v]",
        "ADO, fuss: see 2 words",
        "<air=n> [n]",
        "a - b; c",
        "{x=adj} / y",
    ]
    text = "\n".join(f"{word} {meanings[place % 5]}" for place, word in enumerate(words))
    assert read(text) == (" ".join(words).lower(), [])


def test_format_and_column_override_the_guess():
    table = "English,Spanish\nfriend,amigo\ngarden,huerto"
    for column in ["spanish", 2]:
        assert read(table, column=column) == ("amigo huerto", [])
    assert read(table, column="all") == ("amigo friend garden huerto", [])
    assert read("animals: cat, dog\nfruit: fig", format="words") == ("cat dog fig", [])
    assert read("cat gato\ndog perro", format="lines") == ("cat dog", [])
    assert read('{"easy": ["cat"], "hard": ["ibex"]}', column="hard") == ("ibex", [])
    for options in [{"column": "Latin"}, {"column": 3}, {"column": 0}, {"format": "csv"}]:
        with pytest.raises(DictionaryError, match=r"column|format"):
            read(table, **options)


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("ação coração irmã limão mãe maçã não pão põe são", "cp1252"),
        ("gęś jaźń książka mąka pięść źdźbło łąka żółw", "cp1250"),
        ("буква слово", "cp1251"),
    ],
)
def test_old_encodings(words, encoding):
    found, _ = read("\n".join(words.split()).encode(encoding))
    assert sorted(found.split()) == sorted(words.split())


def in_rows(words, width):
    return [words[start : start + width] for start in range(0, len(words), width)]


WRITERS = st.sampled_from(
    [
        lambda rows: "\n".join(" ".join(row) for row in rows),
        lambda rows: "\r\n".join(", ".join(row) for row in rows),
        lambda rows: "\n".join("\t".join(row) for row in rows),
        lambda rows: "\n".join(f"{n};{';'.join(row)}" for n, row in enumerate(rows)),
        lambda rows: "\n".join(f"Week {n}: {', '.join(row)}" for n, row in enumerate(rows)),
        lambda rows: "\n".join("  ".join(f"{n}. {word}" for n, word in enumerate(r)) for r in rows),
        lambda rows: "\n".join(f"- **{word}** (n.): a thing" for row in rows for word in row),
        lambda rows: "word,count\n" + "\n".join(f"{word},3" for row in rows for word in row),
        lambda rows: "\n\n".join("List:\n" + "\n".join(row) for row in rows),
        lambda rows: "\n".join(json.dumps(row) for row in rows),
        lambda rows: json.dumps({f"week{n}": row for n, row in enumerate(rows)} | {"id": 1}),
        json.dumps,
    ]
)
COMMON = [word for word in Dictionary.english(common=True) if len(word) > 3][::97]


@settings(max_examples=1500)
@given(
    st.lists(st.sampled_from(COMMON), min_size=2, max_size=14, unique=True),
    st.integers(1, 5),
    WRITERS,
    st.sampled_from([str.lower, str.upper, str.title]),
)
def test_words_come_back_whole_or_with_an_error_whose_advice_works(words, width, write, case):
    text, expected = write(in_rows([case(word) for word in words], width)), " ".join(sorted(words))
    try:
        found = read(text)
    except DictionaryError as error:
        advice = {'format="words"': {"format": "words"}, '"all"': {"column": "all"}}
        (options,) = [options for phrase, options in advice.items() if phrase in str(error)]
        found = read(text, **options)
    assert found == (expected, [])


@pytest.mark.parametrize(
    ("name", "words"), [("da_DK", ["hus", "æble"]), ("fr_FR", ["dans", "mais"])]
)
def test_debians_hunspell_stems(name, words, require):
    path = Path(f"/usr/share/hunspell/{name}.dic")
    require(path.exists(), path)
    found = read(path.read_bytes(), proper_nouns=False, format="hunspell")[0].split()
    assert set(words) <= set(found)
    assert len(found) > 60_000


def workbook(rows, path):
    if path.suffix == ".xls":
        book = xlwt.Workbook()
        sheet = book.add_sheet("words")
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                sheet.write(row, column, cell)
        book.save(path)
    else:
        pandas.DataFrame(rows).to_excel(path, header=False, index=False)
    return path


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_workbooks(kind, tmp_path):
    path = tmp_path / f"book.{kind}"
    rows = [["Rank", "Word", "Meaning"], [1, "été", "summer"], [2, "ware", "goods,\nfor sale"]]
    assert list(Dictionary.from_file(workbook(rows, path))) == ["ware", "été"]
    assert Board.from_file(workbook([list(row) for row in ROWS], path)) == Board(ROWS)
    path.write_bytes(path.read_bytes()[:300])
    with pytest.raises(DictionaryError, match="spreadsheet"):
        Dictionary.from_file(path)


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_an_empty_first_column_of_a_workbook_is_counted(kind, tmp_path):
    path = workbook([[None, "cat", "gato"], [None, "dog", "perro"]], tmp_path / f"book.{kind}")
    assert list(Dictionary.from_file(path, column=2)) == ["cat", "dog"]
    assert Board.from_file(workbook([[None, *row] for row in ROWS], path)) == Board(ROWS)


def test_a_workbook_is_held_to_the_limit_once_unpacked(tmp_path):
    path = workbook([["are"]], tmp_path / "bomb.xlsx")
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/padding.xml", b" " * (257 << 20))
    with pytest.raises(DictionaryError, match="256 MiB"):
        Dictionary.from_file(path)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("\n".join("".join(ROWS)), "/".join(ROWS)),
        ("2 3\n" + "\n".join("abcdef"), "abc/def"),
        ("2\n3\n" + "\n".join("abcdef"), "abc/def"),
        ("Friday's board,,\na,b,c\nd,e,f\ng,h,i", "abc/def/ghi"),
        ("a,,b,c\nd,,e,f\ng,,h,i", "abc/def/ghi"),
        ("a_c\nd-f", "a.c/d.f"),
        ("a b c\n- - -\ng h i", "abc/.../ghi"),
    ],
)
def test_boards(text, line):
    assert Board(text).line == line


@pytest.mark.parametrize("text", ["ab c\nde f\ngh i", "a-b-c\nd-e-f", "abcd-efgh"])
def test_boards_that_could_be_two_things(text):
    with pytest.raises(BoardError, match="blocked cell"):
        Board(text)


@settings(max_examples=500)
@given(
    grids(st.sampled_from(["a", "q", "u", "qu", "th", "ing", "é", "語", "कि", "ि", "."]))
    | st.sampled_from([1, 4, 9, 16]).map(lambda side: [["a"]] * side)
    | st.sampled_from([1, 4, 9, 16]).map(lambda side: [["a"] * side])
)
def test_a_board_reads_back_from_its_text(rows):
    board = Board(rows)
    assert Board(str(board)) == Board.from_file(io.BytesIO(f"{board}\n".encode())) == board


def test_dice_from_a_file():
    dice = Dice.from_file(
        io.BytesIO(b"\xef\xbb\xbf# ours\r\nAAEEGN\r\n\r\nABJMOQu\r\nan er th\r\n")
    )
    assert dice.faces == (tuple("aaeegn"), (*"abjmo", "qu"), ("an", "er", "th"))


def test_a_data_frame_is_a_board_a_row():
    solver, boards = Solver(), ["".join(ROWS), "perslatgsineters"]
    for frame in [pandas.DataFrame({"abcd": boards}), pandas.DataFrame(map(list, boards))]:
        assert solver.score_boards(frame) == solver.score_boards(boards)
