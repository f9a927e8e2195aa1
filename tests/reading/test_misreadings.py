"""Kinds of file that are easy to misread, each with its right result."""

import gzip
import io
import json
import os
import re
import sys
import threading
import zipfile

import openpyxl
import pytest
import xlwt
from openpyxl.chart import BarChart, Reference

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
        ("10 zorp", "zorp", False, {}),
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
        (",Cat\n2,Dog\n3,Hen", "cat dog hen"),
        ("Pets\n1,Cat\n2,Dog", "cat dog"),
        ("CAT: a pet\nDOG: a pet\n\nBonus words:\nhen: a bird", "cat dog hen"),
        ("Word,Translation\nEnglish,Spanish\ncat,gato\ndog,perro", "cat dog"),
        ("Vocabulary,Details\nword,meaning\ncat,a pet\ndog,a pet", "cat dog"),
        ("Pets\n\nLearn these, please.\n\n| Word |\n|---|\n| cat |\n| dog |", "cat dog"),
    ],
)
def test_lists_that_are_read_rightly(text, words):
    assert read(text) == (words, [])


@pytest.mark.parametrize(
    ("text", "words", "warning"),
    [
        ("fruit: apple pear\ntrees: oak elm", "fruit trees", 'format="words"'),
        ("friend\ta pal;garden\ta yard", "friend", "garden"),
        (
            'const cards = [\n{"spanish": "gato", "english": "cat"},\n'
            '{"spanish": "sol", "english": "sun"}\n]',
            "cat sun",
            "column=",
        ),
        ("ni&ntilde;o\tboy\ngato\tcat", "gato niño", "column="),
        ("English,Spanish\nword,palabra\ncat,gato", "cat word", "column="),
        ("cat, cats\nword, words\ndog, dogs", "cat cats dog dogs word words", "column="),
        ("friend\ngarden\netc.", "friend garden", "left out 'etc.'"),
    ],
)
def test_lists_that_could_be_read_another_way(text, words, warning):
    found, (warned,) = read(text)
    assert (found, warning in warned) == (words, True)


TITLES = ["Animals\n\n", "My pets\n=======\n", "Class 4B\nMrs Smith\n\n", "Our pets,,\n,,\n"]
DIE_FACES = ["AAEEGN", "ABBJOO", "ACHOPS", "AFFKPS"]


@pytest.mark.parametrize("title", TITLES)
def test_every_kind_of_file_may_have_a_title(title, boggle):
    named = re.split("[,\n]", title)[0]
    assert read(title + "CAT\nDOG")[0] == "cat dog"
    assert Board.from_file(file(title + GRID.replace("/", "\n"))) == Board(GRID)
    with pytest.warns(UserWarning, match=f"{named}.*taken for a title"):
        assert Dice.from_file(file(title + "\n".join(DIE_FACES))) == Dice(DIE_FACES)
    shown = boggle("sheets - --output out.html", f"{title}cat\ndog".encode(), complaint=named)
    assert shown.endswith("The words: cat, dog\n")
    shown = boggle(f"tally {GRID} --json", f"{title}Ann,ware\nBob,pry".encode(), complaint=named)
    assert json.loads(shown)["words"] == {"Ann": ["ware"], "Bob": ["pry"]}


def test_a_first_line_that_may_be_a_title_is_kept_and_named(boggle):
    found, (warned,) = read("Animals\n\nCat\nDog")
    assert (found, "'Animals' was read like the lines below" in warned) == ("animals cat dog", True)
    with pytest.warns(UserWarning, match="'Animals' was read like"):
        assert len(Dice.from_file(file("\n".join(["Animals", *DIE_FACES]))).faces) == 5
    shown = boggle("sheets - --output out.html", b"New York\ncat", complaint="if it is a title")
    assert shown.endswith("The words: New York, cat\n")
    shown = boggle(f"tally {GRID} --json", b"Cy\nAnn,ware\nBob,pry", complaint="if it is a title")
    assert list(json.loads(shown)["words"]) == ["Cy", "Ann", "Bob"]


def test_a_title_that_looks_like_a_row_or_a_die_gets_a_warning():
    with pytest.warns(UserWarning, match="'game' was read like"):
        assert Board.from_file(file("game\n\n" + GRID.replace("/", "\n"))).shape == (5, 4)
    dice = "\n".join(DIE_FACES * 4)
    for text in [f"CLASSIC\n{dice}", f"{dice}\n\nfrom the old box"]:
        with pytest.warns(UserWarning, match="17 lines were read as dice"):
            Dice.from_file(file(text))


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
    with pytest.warns(UserWarning, match="encoding="):
        kind.from_file(file(text, "cp1251"))
    assert kind.from_file(file(text, "cp1251"), encoding="cp1251") == expected
    assert kind.from_file(file(text, "cp1251"), language="ru") == expected


def test_a_list_in_two_encodings_gets_a_warning():
    _, warned = read("été\nthé\n".encode() + b"caf\xe9")
    assert "encoding=" in warned[-1]


def test_a_file_that_makes_no_sense_names_the_encoding_that_was_used():
    with pytest.raises(BoardError, match=r"when read as .*encoding="):
        Board.from_file(file("mą\nła", "cp1250"), language="fr")
    with pytest.raises(DictionaryError, match=r"when read as UTF-8.*encoding="):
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


def test_tiles_whose_shape_is_in_doubt():
    with pytest.warns(UserWarning, match="one column"):
        assert Board.from_file(file("\n".join("abcdefghijkl"))).shape == (12, 1)
    assert Board.from_file(file("3x4\n" + "\n".join("abcdefghijkl"))).shape == (3, 4)
    with pytest.warns(UserWarning, match="2 sets of dice.*size"):
        Dice.from_file(file("abcdef\n" * 16 + "\n" + "abcdef\n" * 25))


@pytest.mark.parametrize("grid", ["KIZ/XXX", ["KIZ", "XXX"]])
def test_a_turkish_capital_i_has_no_dot(grid, boggle):
    words = Dictionary(["kız"], language="tr")
    solver = Solver(dictionary=words)
    assert check(grid, "kız", dictionary=words)
    assert (solver.solve(grid).words, solver.score_boards([grid])) == (("kız",), [1])
    assert Boggle.start_with_grid(grid, dictionary=words, duration=None).word_guess("kız")
    assert "accepted" in boggle("check KIZ/XXX kız --language tr")


def test_only_the_visible_cells_of_a_workbook_are_read(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["ware"])
    hidden = book.create_sheet("answers")
    hidden.append(["secret"])
    hidden.sheet_state = "hidden"
    chart = BarChart()
    chart.add_data(Reference(book.active, 1, 1, 1, 1))
    book.create_chartsheet().add_chart(chart)
    book.save(tmp_path / "book.xlsx")
    assert list(Dictionary.from_file(tmp_path / "book.xlsx")) == ["ware"]


def xlsx(path, **columns):
    book = openpyxl.Workbook()
    for column, cells in columns.items():
        for row, value in enumerate(cells, 1):
            book.active[f"{column}{row}"] = value
    book.save(path)
    return path


def test_far_cells_keep_their_columns(tmp_path):
    english = ["My list", "", "English", "cat", "", "sun"]
    path = xlsx(tmp_path / "far.xlsx", ZZ=english, XFD=["", "", "Spanish", "gato", "ni&ntilde;o"])
    for column in [702, "English"]:
        assert list(Dictionary.from_file(path, column=column)) == ["cat", "sun"]
    for column in [16_384, "Spanish"]:
        assert list(Dictionary.from_file(path, column=column)) == ["gato", "niño"]
    with pytest.raises(BoardError, match="row 2 has an empty cell"):
        Board.from_file(xlsx(path, ZA=["a"], ZB=["b", "c"], ZC=["", "d"]))


@pytest.mark.parametrize("heading", ["Week 2", "Word (French)", "Bonus:", "1. try"])
def test_a_heading_is_found_as_it_is_written(heading):
    assert read(f"Week 1,{heading}\ncat,hen\ndog,cow", column=heading) == ("cow hen", [])


def test_a_workbook_with_a_column_for_each_week_gives_every_week(tmp_path):
    path = xlsx(tmp_path / "weeks.xlsx", A=["Week 1", "cat", "dog"], B=["Week 2", "hen", "cow"])
    assert read(path.read_bytes())[0] == "cat cow dog hen"


def test_a_column_with_no_words_is_named():
    with pytest.raises(DictionaryError, match="column 1: no words"):
        read(",cat\n,dog", column=1)


def test_a_header_may_start_with_a_number_sign():
    assert read("#,Spanish,English\n1,gato,cat\n2,sol,sun", column="English") == ("cat sun", [])
    assert read("#\tmade by hand\ncat\t3\ndog\t4") == ("cat dog", [])


def test_a_column_may_be_empty_for_the_first_thousands_of_rows():
    assert read("cat,1\n" * 3000 + "dog,1,perro", column=3) == ("perro", [])
    with pytest.raises(DictionaryError, match="no column 4"):
        read("cat,1\n" * 3000 + "dog,1,perro", column=4)


def ods(*tables):
    """Each table is its style's name and its rows as XML."""
    hidden = '<style:style style:name="h"><style:table-properties table:display="false"/>'
    body = "".join(
        f'<table:table table:style-name="{style}">{rows}</table:table>' for style, rows in tables
    )
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("content.xml", f"<document>{hidden}</style:style>{body}</document>")
    return packed.getvalue()


def ods_row(text, rows=1, columns=1, gap=0):
    cell = '<table:table-cell table:number-columns-repeated="{}">{}</table:table-cell>'
    cells = cell.format(gap, "") * bool(gap) + cell.format(columns, f"<text:p>{text}</text:p>")
    return f'<table:table-row table:number-rows-repeated="{rows}">{cells}</table:table-row>'


def test_an_ods_file_has_hidden_sheets_comments_and_entities():
    comment = "<office:annotation><text:p>remark</text:p></office:annotation>"
    shown = ods_row("caf&#233;") + ods_row(f"{comment}w<text:span>are</text:span>")
    assert read(ods(("s", shown), ("h", ods_row("secret")))) == ("café ware", [])


def test_repeated_cells_and_rows_are_all_tiles():
    rows = ods_row("a", rows=2, columns=3) + ods_row("b", columns=3)
    assert Board.from_file(io.BytesIO(ods(("s", rows)))) == Board("aaa/aaa/bbb")
    with pytest.raises(BoardError, match="at most 1,000,000 cells"):
        Board.from_file(io.BytesIO(ods(("s", ods_row("a", rows=2**20, columns=2**14)))))


def test_a_large_workbook_is_read_to_its_end():
    rows = ods_row("a" * 199, columns=10_000) * 20 + ods_row("ware")
    assert read(ods(("s", rows)), column=1) == ("a" * 199 + " ware", [])


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
def test_far_and_repeated_cells_and_large_files_fit_in_200_mb(tmp_path, run_python):
    empty = ods_row("", rows=2**20 - 2, columns=2**14)
    files = {
        "far": ods(("s", ods_row("ware") + empty + ods_row("warps", gap=2**14 - 1))),
        "repeated": ods(("s", ods_row("ware", rows=90_000, columns=1000))),
        "long": ods(("s", (ods_row("a" * 99, columns=10_000) + ods_row("")) * 300)),
        "keys": json.dumps([{f"k{n}": "ware" for n in range(30_000)}, *[{}] * 3000]).encode(),
        "objects": json.dumps([{"word": "ware", "n": 1}] * 200_000).encode(),
        "bomb": gzip.compress(b"a\n" * 2**22) * 100,
        "huge": b"",
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    os.truncate(tmp_path / "huge", 5 << 30)
    book = xlwt.Workbook()
    sheet = book.add_sheet("far")
    sheet.write(0, 0, "ware"), sheet.write(2**16 - 1, 255, "warps")
    book.save(tmp_path / "far.xls")
    # The record that ends the workbook's own part claims a length that runs into the sheet.
    damaged = (tmp_path / "far.xls").read_bytes().replace(b"\n\0\0\0\t\b", b"\n\0\5\0\t\b")
    (tmp_path / "damaged.xls").write_bytes(damaged)
    for row in range(1, 20_000):
        sheet.write(row, 0, "ware")
    book.save(tmp_path / "wide.xls")
    long = "a" * 30_000
    for row in range(1, 20_000):
        sheet.write(row, 1, long)
    book.save(tmp_path / "copies.xls")
    script = f"""
        import resource, warnings
        warnings.simplefilter("ignore")
        resource.setrlimit(resource.RLIMIT_DATA, (200 << 20, 200 << 20))
        workbooks = ["copies.xls", "damaged.xls", "far.xls", "wide.xls"]
        for name in [*{list(files)}, open("huge", "rb"), "/dev/zero", *workbooks]:
            try:
                print(*Dictionary.from_file(name, encoding="utf-8"))
            except DictionaryError as error:
                causes = [cause for cause in ["the limit", "a damaged"] if cause in str(error)]
                print(*causes or [error])
    """
    expected = ["ware warps", "ware", "the limit", "ware", "ware", *["the limit"] * 5]
    expected += ["a damaged", "ware warps", "ware warps"]
    assert run_python(script).splitlines() == expected


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
@pytest.mark.parametrize("has_writer", [False, True])
@pytest.mark.parametrize("call", ["Dictionary.from_file('pipe')", "Solver(dictionary='pipe')"])
def test_ctrl_c_ends_the_wait_for_a_pipe(run_python, call, has_writer):
    script = f"""
        import os, signal
        os.mkfifo("pipe")
        writer = {has_writer} and os.open("pipe", os.O_RDWR)
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, 0.2)
        try:
            {call}
        except KeyboardInterrupt:
            print("interrupted")
    """
    assert run_python(script) == "interrupted\n"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_named_pipe_is_a_file_and_not_four_tiles(boggle, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_text, args=["wa\nre\n"], daemon=True).start()
    assert "ware: accepted" in boggle("check pipe ware")


def test_a_file_that_is_cut_off_or_missing_gets_one_line(boggle):
    boggle("score", gzip.compress(b"abcd\n" * 9)[:-12], status=2, complaint="damaged gzip")
    boggle("sheets list.docx", status=2, complaint="no file 'list.docx'")


def test_a_damaged_workbook_gets_one_line(boggle):
    book, saved = xlwt.Workbook(), io.BytesIO()
    book.add_sheet("words").write(0, 0, "ware")
    book.save(saved)
    damaged = saved.getvalue().replace(b"\4\0\0ware", b"\1\0\0ware")
    boggle("sheets -", damaged, status=2, complaint="no spreadsheet")


def test_generate_passes_over_the_words_of_a_list_that_are_too_short(boggle, tmp_path):
    (tmp_path / "list.txt").write_text("a\nI\ngo\nhome\n")
    board = boggle("generate --containing list.txt", complaint="left out a, go, i, as too short")
    assert check(board, "home")


@pytest.mark.parametrize(
    ("text", "words", "left_out"),
    [
        ("1. cat\n2. dog\n\nGood luck\nParent signature", "cat dog", "Good luck"),
        ("# Week 4\nLearn these, please.\n\n| Word |\n|---|\n| cat |\n| dog |", "cat dog", "Learn"),
        ("1. because I came because you asked.\n2. dog The dog ran off.", "because dog", "I came"),
        ("Name: Sam\nDate: Monday\n\ncat\ndog", "cat dog", "Name: Sam"),
        ("Week 1: cat, dog\nNote: test is on Friday", "cat dog", "Note: test"),
        ("spelling list\ncat\ndog", "cat dog", "spelling list"),
        ("Animals\ncat\ndog", "Animals cat dog", "if it is a title"),
        ("PETS\ncat\ndog\n\nFarm animals\ncow\nhen", "cat dog cow hen", "'PETS', 'Farm animals'"),
        ("Pets\n1. Cat\n2. Dog\n\nFarm\n\n3. Cow\n4. Hen", "Cat Dog Cow Hen", "Farm"),
        ("Week 3\n\ncat\ndog\n\nMarch\ncow\nhen", "cat dog March cow hen", None),
        ("Friday\ncat\ndog\n\nJuly\ncow\nhen", "Friday cat dog July cow hen", None),
        ("cat\n\nMarch\n\ndog\n\nMay\n\ncow\n\nhen", "cat March dog May cow hen", None),
        ("word,count\ncat,3\ndog,4\nTotal,7", "cat dog", "Total"),
        ("count,word\n3,cat\n4,dog\n7,Total", "cat dog", "Total"),
        ("word,count\ncat,3\ndog,4\nTotal,7\nTotal,7", "cat dog", "Total"),
        ("word,count\ncat,3\ndog,4\nSubtotal,7\n\nGrand Total,7", "cat dog", "Grand Total"),
        ("word,count\nCat,3\nTotal,4\nDog,2", "Cat Total Dog", None),
        ("1. Cat\n2. Dog\n3. Total", "Cat Dog Total", None),
        ("cat\ndog\nTOTAL: 2 words", "cat dog", "TOTAL"),
        ("word,count\ncat,3\ntotal,4", "cat total", None),
        ("Cat\nDog\nTotal", "Cat Dog Total", None),
        ("Date: a day of the month\nFriend: a pal", "Date Friend", None),
        ('Week,Words\n1,"cat, dog"\n2,"hen\ncow"', "cat dog hen cow", None),
        ("sudden(ly)\ncat", "sudden cat", "suddenly"),
        ("alto/a\ntheir/there", "alto their there", "/a"),
    ],
)
def test_spelling_lists(boggle, text, words, left_out):
    shown = boggle("sheets - --output out.html", text.encode(), complaint=left_out)
    assert f"The words: {', '.join(words.split())}\n" in shown


def test_the_cells_of_a_workbook_may_have_several_lines(boggle, tmp_path):
    words = ["Spelling\nwords", "cat\ndog", "ice cream"]
    xlsx(tmp_path / "list.xlsx", A=["Week", 1, 2], B=words)
    for flags in ["", "--column 2"]:
        shown = boggle(f"sheets list.xlsx --output out.html {flags}")
        assert "The words: cat, dog, ice cream\n" in shown
    xlsx(tmp_path / "list.xlsx", A=["cat\na pet", "hen\na bird"])
    assert read((tmp_path / "list.xlsx").read_bytes())[0] == "cat hen"
    xlsx(tmp_path / "list.xlsx", A=["English\nterm", "cat"], B=["Spanish\nterm", "gato"])
    assert list(Dictionary.from_file(tmp_path / "list.xlsx", column="Spanish term")) == ["gato"]
    xlsx(tmp_path / "list.xlsx", A=["Spanish\nwords", "gato", "sol"])
    assert read((tmp_path / "list.xlsx").read_bytes(), column="Spanish words") == ("gato sol", [])


def test_a_spelling_workbook_with_a_sheet_for_each_week(boggle, tmp_path):
    book = openpyxl.Workbook()
    for sheet, word in [(book.active, "Monday"), (book.create_sheet(), "dog")]:
        sheet.append(["Word"]), sheet.append([word])
    book.active["XFD9"].number_format = "0.0"
    book.save(tmp_path / "weeks.xlsx")
    shown = boggle("sheets weeks.xlsx --output out.html", complaint="all 2 sheets")
    assert "The words: Monday, dog\n" in shown


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ('Name,Words\nAnn,"ware\nwarps\nspry"\nBob,"pry\nfop"', None),
        ('Name\tWords\r\nAnn\t"ware\nwarps\nspry"\r\nBob\t"pry\nfop"', None),
        ("Game night: Sunday\nAnn: ware warps spry\nBob: pry fop", "Game night"),
        ("Game night\nAnn: ware warps spry\nBob: pry fop", "Game night"),
        ("Round: 2\nAnn - ware warps spry\nBob - pry fop", "Round"),
        ("Game night - Sunday\nName,Words\nAnn,ware warps spry\nBob,pry fop", "Game night"),
        ("Game night: Sunday\nAnn,Bob\nware,pry\nwarps,fop\nspry,", "Game night"),
        ("Game night,\n,\nAnn,Bob\nware,pry\nwarps,fop\nspry,", "Game night"),
        ("Game night\nAnn,ware,warps,spry\nBob,pry,fop", "Game night"),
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
        ("Date,2026-01-02\n\nAnn,Bob\nware,pry\nwarps,fop\nspry,", "Date"),
        ("We are on at 10:30\nAnn: ware warps spry\nBob: pry fop", "10:30"),
        ("Round,2\nAnn,Bob\nware,pry\nwarps,fop\nspry,", "Round"),
        ("Ann,ware warps spry,10:30\nBob,pry fop,10:31", None),
        ("Ann,pts,Bob,pts\nware,1,pry,1\nwarps,2,fop,1\nspry,1", "pts"),
        (",Ann,ware,warps,spry\n,Bob,pry,fop", None),
    ],
)
def test_score_sheets(boggle, text, warning):
    printed = json.loads(boggle(f"tally {GRID} --json", text.encode(), complaint=warning))
    assert printed["words"] == {"Ann": ["ware", "warps", "spry"], "Bob": ["pry", "fop"]}
    assert printed["refused"] == {"Ann": [], "Bob": []}


@pytest.mark.parametrize(
    "columns",
    [
        {"A": ["Name", "Ann", "Bob"], "B": ["Words", "ware\nwarps", "pry"], "XFD": ["", "", "fop"]},
        {"A": ["Name", "Ann", "Bob"], "B": ["Words", "ware\u2028warps", "pry\tfop"]},
        {"ZZ": ["Ann", "ware", "", "warps"], "XFD": ["Bob", "pry", "fop"]},
        {"A": ["Ann", "ware,", "warps,", "ware, warps"], "B": ["Bob", "pry, fop"]},
        {"A": ["Ann,ware,warps", "Bob,pry,fop"]},
    ],
)
def test_score_sheets_in_a_workbook(boggle, tmp_path, columns):
    xlsx(tmp_path / "game.xlsx", **columns)
    printed = json.loads(boggle(f"tally {GRID} game.xlsx --json"))
    assert printed["words"] == {"Ann": ["ware", "warps"], "Bob": ["pry", "fop"]}


@pytest.mark.parametrize("ending", ["pry", '"pry fop"'])
def test_a_quote_that_is_never_closed(boggle, ending):
    text = f'Name,Words\nAnn,"ware warps\nBob,{ending}'
    boggle(f"tally {GRID}", text.encode(), status=2, complaint="quote on line 2")


def test_players_may_be_numbers(boggle):
    printed = json.loads(boggle(f"tally {GRID} --json", b"1,ware,warps\n2,pry,fop"))
    assert printed["words"] == {"1": ["ware", "warps"], "2": ["pry", "fop"]}


def test_a_word_of_30000_letters_is_refused_as_a_word(boggle):
    shown = boggle(f"tally {GRID}", b"Ann,Bob\nware,pry\n" + b"a1" * 15_000 + b"a,fop")
    assert re.search(r"Ann, a1.*: not a word", shown)
