import json
import os

import pytest

from boggle import tally

GRID = "aefn/wrpo/iyms/vexk"
LISTS = """# Sunday
Ann: ware, warps, pow, aef, ware
bob: WARE  spry
  1. fop 2. wry.
ANN: wry
cy:
"""


def test_what_was_shared_and_refused_and_who_won(boggle):
    assert boggle(f"tally {GRID}", LISTS.encode()).split("\n\n")[1:] == [
        "Ann, 2 points: warps(2)\nbob, 2 points: spry(1) fop(1)\ncy, 0 points:",
        "Shared, so they score for nobody\n  Ann and bob: ware wry",
        "Refused\n"
        "  Ann, pow: not on the board; after po, o and w do not touch, "
        "and the board does not wrap round its edges\n"
        "  Ann, aef: not a word\n"
        "  Ann, ware: repeated\n"
        "If the table agrees, --add aef would count.",
        "Ann and bob tie, standard rules\n",
    ]


def test_json_is_that_of_play_with_the_refusals(boggle, tmp_path):
    (tmp_path / "lists.txt").write_text(LISTS, "utf-16")
    printed = json.loads(boggle(f"tally {GRID} lists.txt --json"))
    refused = printed.pop("refused")
    lists = {"Ann": ["ware", "warps", "wry"], "bob": ["ware", "spry", "fop", "wry"], "cy": []}
    assert printed == json.loads(json.dumps(tally(GRID, lists).to_dict()))
    assert [guess["verdict"] for guess in refused["Ann"]] == [
        "not_on_board",
        "not_a_word",
        "repeated",
    ]
    assert refused["bob"] == []


@pytest.mark.parametrize(
    "text",
    [
        "Ann: ware! warps\u2026\nBob: \u201cspry\u201d/wry",
        '"Ann: ware, warps"\r\n"Bob: spry, wry"',
        "Ann,Bob\nware,spry\nwarps,wry",
        '"#Game night, Sunday",\nAnn,Bob\nware,spry\nwarps,wry',
        "Ann;ware;warps\nBob;spry;wry;",
        "Ann - ware, warps\nBob \u2013 spry, wry",
        "Ann - ware warps\nBob: spry wry",
        "Ann: ware\nwarps - 2\nBob - spry wry",
        "Name,Word 1,Word 2\nAnn,ware,warps\nBob,spry,wry",
        "sep=;\nSunday's game\nWord 1;Word 2;Name\nware;warps;Ann\nspry;wry;Bob",
        'Ann,"ware, warps"\nBob,"spry, wry"',
        "Player,Word\nAnn,ware\nBob,spry\nAnn,warps\nBob,wry",
        "Name,Words,Notes\nAnn,ware warps,a pro - very wry\nBob,spry wry,",
        "Timestamp,Name,Words\n1/2/2027 19:05,Ann,ware warps\n1/2/2027 19:06,Bob,spry wry",
        "**Ann**: ware, warps\n**Bob:** spry, wry",
        "Ann:\nWare\nwarps\nBob:\n- spry\n- wry",
    ],
)
def test_lists_as_people_write_them(boggle, text):
    printed = json.loads(boggle(f"tally {GRID} --json", text.encode()))
    assert printed["words"] == {"Ann": ["ware", "warps"], "Bob": ["spry", "wry"]}


def test_a_found_word_is_no_heading(boggle):
    printed = json.loads(boggle("tally na/em --json", b"Ann,Bob\nname,mane\nmean,amen"))
    assert printed["words"] == {"Ann": ["name", "mean"], "Bob": ["mane", "amen"]}


@pytest.mark.parametrize("mark", [":", " -"])
def test_found_words_below_a_name_are_no_headings(boggle, mark):
    text = f"Ann{mark} mean\nName, Team\nBob{mark} mane"
    printed = json.loads(boggle("tally nat/mex --json", text.encode()))
    assert printed["words"] == {"Ann": ["mean", "name", "team"], "Bob": ["mane"]}


def test_the_table_can_allow_a_word(boggle):
    assert "Ann wins, standard" in boggle(f"tally {GRID} --add aef", LISTS.encode())


def test_names_and_words_stay_text(boggle):
    assert "\x1b" not in boggle(f"tally {GRID}", b"a\x1bc: ware \x1b[2J\nbob: ware")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "no list"),
        ("ware", "whose words"),
        ("Ann ware, warps\nBob spry, wry", "the names could be"),
        ("Ann ware, warps\nBob zzz, wry", "the names could be"),
        ("a: ware\n: pow", "whose words"),
        ("Ann: ware\nBob\nspry", "whose words 'Bob' has"),
        ("Ann: ware Bob: spry", "whose words"),
    ],
)
def test_a_list_needs_a_name(boggle, text, complaint):
    boggle(f"tally {GRID}", text.encode(), status=2, complaint=complaint)


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_it_asks_at_a_terminal():
    from screen import Terminal

    with Terminal("-m", "boggle", "tally", GRID) as terminal:
        terminal.until("Name (or Enter to score):")
        terminal.type("ann\rware warps\rspry\r\rbob\rware\r\r\r")
        assert terminal.exit_status() == 0
        assert "ann wins, standard rules" in terminal.lines
