"""Worksheets, read back from their HTML and from the PDF that Chromium prints."""

import html
import io
import itertools
import re

import openpyxl
import pypdf
import pytest

from boggle import Board, BoggleError, Dictionary, Rules, languages, solve, worksheets

TEN = "Wednesday February separate necessary library island knowledge beautiful although surprise"
TEN = TEN.split()
ONE_LETTER_TILES = Rules(qu=False)


def sheets_of(page):
    """Each sheet's board and words."""
    for sheet in re.findall(r'<section class="sheet">.*?</section>', page, re.S):
        rows = [re.findall(r">(.)</text>", line) for line in sheet.splitlines() if "<text" in line]
        yield Board(rows), list(map(html.unescape, re.findall("<li>(.*)</li>", sheet)))


def keys_of(page):
    """Each key's paths, by word."""
    for key in re.findall(r'<section class="key">.*?</section>', page, re.S):
        figures = re.findall(r'points="(.*?)".*?<figcaption>(.*?)<', key, re.S)
        yield {
            html.unescape(word): [
                (int(y) // 10, int(x) // 10) for x, y in re.findall(r"(\d+),(\d+)", points)
            ]
            for points, word in figures
        }


@pytest.mark.parametrize(
    ("words", "options"),
    [
        (TEN, {}),
        (["a", "I", "don't", "ice cream", "Iraq", "queen", "Zxqvy"], {"size": (4, 9)}),
        (["cat", "dog"], {"rules": "orthogonal"}),
        (["кошка", "собака"], {"clean": False}),
    ],
)
def test_the_boards_differ_and_each_key_spells_its_words(words, options):
    page = worksheets(words, count=30, seed=1, **options)
    sheets = list(sheets_of(page))
    assert len({board for board, _ in sheets}) == 30
    for (board, listed), key in zip(sheets, keys_of(page), strict=True):
        assert listed == list(key) == words
        for word, path in key.items():
            assert "".join(board.rows[r][c] for r, c in path) == re.sub(r"\W", "", word.lower())
            assert len(set(path)) == len(path)
            steps = {(abs(a - c), abs(b - d)) for (a, b), (c, d) in itertools.pairwise(path)}
            assert steps <= {(0, 1), (1, 0), *[(1, 1)] * ("rules" not in options)}


def test_boards_are_clean_but_for_the_lists_own_words():
    unclean = Dictionary.english() - Dictionary.english(clean=True)

    def rude_words(words, **options):
        boards = (board for board, _ in sheets_of(worksheets(words, count=30, seed=1, **options)))
        return {
            w for each in boards for w in solve(each, rules=ONE_LETTER_TILES, dictionary=unclean)
        }

    harmless = [word for word in TEN if word not in ("separate", "necessary")]
    assert rude_words(harmless) == set()
    assert rude_words(harmless, clean=False) != set()
    assert rude_words(["class", "ass"]) == {"ass"}


def test_a_long_list_is_split_and_nothing_is_lost():
    words = [word for word in Dictionary.english(common=True, clean=True) if len(word) > 5][::900]
    for size in [None, 5]:
        parts = list(sheets_of(worksheets(words, size=size, seed=1)))
        assert len(parts) > 3
        assert [word for _, listed in parts for word in listed] == words


def test_a_seed_repeats_and_a_title_stays_text():
    page = worksheets(TEN, seed=2, title="<script>&")
    assert page == worksheets(TEN, seed=2, title="<script>&")
    assert "<script>" not in page + page._repr_html_()


@pytest.mark.parametrize(
    ("words", "options", "error"),
    [
        ("cat", {}, TypeError),
        ([], {}, ValueError),
        (["r2d2"], {}, ValueError),
        (["cat"], {"count": 0}, ValueError),
        (["cat"], {"size": 40}, ValueError),
        (["elephant"], {"size": 2}, BoggleError),
        (["cat"], {"size": (1, 3), "count": 3}, BoggleError),
    ],
)
def test_bad_input(words, options, error):
    with pytest.raises(error):
        worksheets(words, **options)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(
    ("words", "options"),
    [
        (TEN, {}),
        (["antidisestablishmentarianism", *"abcdefghijk"], {"title": "A long title " * 12}),
        (["cat"], {"size": (14, 2)}),
    ],
)
def test_a_sheet_is_one_page(browser, paper, words, options):
    tab = browser.new_page()
    tab.set_content(worksheets(words, count=3, seed=1, **options))
    pages = [
        page.extract_text() for page in pypdf.PdfReader(io.BytesIO(tab.pdf(format=paper))).pages
    ]
    for number, text in enumerate(pages[:3], 1):
        assert all(part in "".join(text.split()) for part in [f"Sheet{number}", "Name", *words])
        assert "Key" not in text
    assert "Key: Sheet 1" in pages[3]


@pytest.mark.parametrize(
    "text",
    [
        "Wednesday\nbecause\ndon't\n",
        "1. Wednesday\r\n2. because\r\n3. don't",
        "Wednesday, because, don't",
        "# Week 4: Because\nWednesday\nbecause\ndon't\nbecause\n",
    ],
)
def test_the_command_keeps_a_lists_order_and_capitals(boggle, tmp_path, text):
    (tmp_path / "list.txt").write_text(text, "utf-16")
    assert "2 sheets of 3 words" in boggle("sheets list.txt --count 2 --output out.html")
    sheets = sheets_of((tmp_path / "out.html").read_text("utf-8"))
    assert [listed for _, listed in sheets] == [["Wednesday", "because", "don't"]] * 2


def test_the_command_reads_a_workbook_or_typed_words(boggle, tmp_path):
    book = openpyxl.Workbook()
    for word in ["Wednesday", "don't", "ice cream"]:
        book.active.append([word])
    book.save(tmp_path / "list.xlsx")
    assert next(sheets_of(boggle("sheets list.xlsx")))[1] == ["Wednesday", "don't", "ice cream"]
    assert next(sheets_of(boggle("sheets Monday,cat")))[1] == ["Monday", "cat"]


@pytest.mark.parametrize(
    ("text", "words", "left_out"),
    [
        ("Week 7 Spelling Words\ncat, dog, hen", "cat dog hen", "Week 7"),
        ("Spellings\n\ncat\ndog", "cat dog", "Spellings"),
        ("cat\nnight, knight\ndog\nr2d2\nhen", "cat night knight dog hen", "r2d2"),
        ("Word,Meaning\nMonday,a day\n,\ncat,a pet\ndog,a pet", "Monday cat dog", "Word"),
        ("Year 4 List\nTest on Friday!\n\n1. cat\n2. dog", "cat dog", "Test on Friday"),
        ("1. cat\n2. dog\nBonus\nhen", "cat dog hen", "Bonus"),
        ("a) cat\nb) dog", "cat dog", None),
        ("Word,Meaning\ncat,a pet\ndon't,do not", "cat don't", "Word"),
    ],
)
def test_what_is_left_out_of_a_list_is_named(boggle, text, words, left_out):
    page = boggle("sheets -", text.encode(), complaint=left_out)
    assert next(sheets_of(page))[1] == words.split()


def test_the_command_takes_words_apart_and_says_when_sheets_are_split(boggle):
    words = "cat dog hen pig cow fox owl bee ant rat bat elk emu"
    assert "each sheet has 2 pages" in boggle(f"sheets {words} --count 3 --output out.html")


def test_spaces_after_commas_make_no_words(boggle):
    printed = boggle("sheets cat, dog, bird, --output out.html")
    assert "of 3 words" in printed
    assert printed.endswith("The words: cat, dog, bird\n")


def test_the_command_writes_over_no_list(boggle, tmp_path):
    (tmp_path / "list.txt").write_text("cat")
    boggle("sheets list.txt --output list.txt", status=2, complaint="which this command reads")
    boggle("sheets lost.txt", status=2, complaint="lost.txt")
    assert (tmp_path / "list.txt").read_text() == "cat"


@pytest.mark.parametrize("code", [row["code"] for row in languages()])
def test_a_sheet_speaks_the_lists_language(code):
    page = worksheets(["ana"] * 3, language=code, seed=1)
    assert f'<html lang="{code}"' in page
    english = ["Word hunt", "Find each word", "Sheet 1", "Key:", "starts at its circle"]
    assert [phrase in page for phrase in english] == [code == "en"] * 5
    assert "Week 4" in worksheets(["ana"], language=code, title="Week 4")


@pytest.mark.browser
@pytest.mark.parametrize("width", [320, 480, 1000])
def test_no_word_is_broken_across_lines(browser, width):
    page = browser.new_page(viewport={"width": width, "height": 800})
    page.set_content(worksheets(["electrodomésticos", "extraordinario", "sol"], language="es"))
    lines = page.locator("figcaption, li").evaluate_all("""elements => elements.map(element => {
        const range = document.createRange();
        range.selectNodeContents(element);
        return range.getClientRects().length;
    })""")
    assert lines == [1] * 6
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.close()
