import contextlib
import gzip
import os
import sys
import warnings
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies as st

import boggle
from boggle import Boggle, Dictionary, DictionaryError, solve

pytestmark = pytest.mark.filterwarnings("error")
WORDS = ["are", "ware", "warps"]
GRID = "aefnwrpoiymsvexk"


@pytest.fixture
def save(tmp_path):
    def save(content, name="words.txt"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return save


@pytest.mark.parametrize(
    "content",
    [
        "are\nware\nwarps\n",
        "are\r\nware\r\nwarps",
        "are\rware\rwarps",
        "\n\nwarps \n\n are\nware\t\nare\n",
        "ARE\nWARE\nWARPS",
        "ARE\n\nWARE\nWARPS",
        "Are\nWare\nWarps",
        "are\r\nware\r\nwarps\r\n\x1a",
        *("are\r\nware\r\nwarps".encode(name) for name in ["utf-8-sig", "utf-16"]),
        "# café\nare\nware\nwarps".encode("cp1252"),
        gzip.compress(b"are\nware\n", mtime=0) + gzip.compress(b"warps", mtime=0),
        "Club list (2024). 3 words.\n\nARE\nWARE\nWARPS",
        "Club list (2024). 3 words.\n\nARE a unit [n]\nWARE goods [n]\nWARPS bends [v]",
        "Spelling\n\nARE\nWARE\nWARPS",
        "Week 3\nMiss Brown, room 2\n\n1. are\n2. ware\n3. warps",
        "# list\nare # a verb\nware\nwarps",
        "ARE a unit of area [n -S]\nWARE goods, wares [n -S]\nWARPS bends",
        "are\ta unit of area\nware\tgoods, for sale\nwarps\tbends out of shape",
        "are: a unit\nware: goods\nwarps: bends",
        "are - a unit\nware - goods\nwarps - bends",
        "5120 ARE\n20 WARE\n3 WARPS",
        "are 5120\nware 20\nwarps 3",
        "are 5,120\nware 1,020\nwarps 3",
        "are\t5120\nware\t20\nwarps\t3",
        "1\tare\t0.5\n2\tware\t0.2\n3\twarps\t0.1",
        "- are\n- ware\n- warps",
        "• are\n• ware\n• warps",
        "word,count\nare,5120\nware,20\nwarps,3",
        "token;freq\r\nare;5120\r\nware;20\r\nwarps;3",
        '"word","count"\r"are","5120"\r"ware","20"\r"warps","3"',
        "rank,pos,Word\n1,verb,are\n2,noun,ware\n3,verb,warps",
        'word,meaning\nare,"a unit,\nof area"\nware,goods\nwarps,"says ""bends"""',
        "Values,,\nword,count,note\nare,1,x\nware,2,y\nwarps,3,z",
        "Text,Figures,\nword,count,note\nare,1,x\nware,2,y\nwarps,3,z",
        "```csv\nword,count\nare,1\nware,2\nwarps,3\n```",
        '# list\n```json\n["are", "ware", "warps"]\n```\n',
        "# counts\rare,1\r# more\rware,2\rwarps,3",
        '"5,120",are\n"1,020",ware\n"1,003",warps',
        'are\t9\n"\t8\nware\t7\n"\t6\nwarps\t5',
        "are\t1\u2028ware\t2\u2028warps\t3",
        "pos,spelling,count\nverb,are,5\nnoun,ware,6\nverb,warps,7",
        "are,n/a\nware,4\nwarps,3",
        "are: a unit\nad hoc: for this\nware: goods\nwarps: bends",
        '{"name": "club", "wordlist": ["are", "ware", "warps"]}',
        "Name,Spelling word\nAnn,are\nBob,ware\nCy,warps",
        "5120,are\n20,ware\n3,warps",
        "1.are\n2)ware\n3. warps",
        "are, ware, and warps.",
        "sep=;\nare;1\nware;2\nwarps;3",
        "are,,\nware,,\n,,\nwarps,,",
        '"are"\n"ware"\n"warps"',
        "are, ware, warps",
        "are, ware, warps.",
        "are;ware;warps;",
        "are ware warps",
        "are\tware\twarps",
        '["are", "ware", "warps"]',
        '{"name": "club", "words": ["are", "ware", "warps"]}',
        '[{"word": "are"}, {"word": "ware"}, {"word": "warps", "count": 3}]',
        "are\nad hoc\nware\ncan't\ncan’t\nwarps\nx-ray\nb2b",
    ],
)
def test_forms(content, save):
    assert list(Dictionary.from_file(save(content))) == WORDS
    boggle.dict_file_name = str(save(content))
    assert list(solve(GRID)) == WORDS


def test_the_one_warning_is_of_names_that_are_left_out(save):
    with pytest.warns(UserWarning, match="2 capitalised words.*proper_nouns=True") as caught:
        assert list(Dictionary.from_file(save("are\nParis\nware\nNASA\nwarps"))) == WORDS
    assert len(caught) == 1


def test_a_dic_file_needs_its_affixes_or_the_format(save):
    path = save("3\nare/S\nware/MS\nwarps", "en.dic")
    with pytest.raises(DictionaryError, match=r'\.aff file.*format="hunspell"'):
        Dictionary.from_file(path)
    assert list(Dictionary.from_file(path, format="hunspell")) == WORDS


def test_words_are_not_mistaken_for_headings(save):
    assert len(Dictionary.from_file(save("cat, term, dog\nbird, fish, cow"))) == 6


def test_skipped_counts_by_reason(save):
    path = save("My list\n\nare\nParis\ncan't\nad hoc\n" + "a" * 256 + "\n" + "b" * 255)
    words = Dictionary.from_file(path, proper_nouns=False)
    assert words.skipped == {"heading": 1, "not_letters": 2, "proper_noun": 1, "too_long": 1}
    assert list(words) == ["are", "b" * 255]
    assert "paris" in Dictionary.from_file(path, proper_nouns=True)


def test_accents(save):
    path = save("été\ne\u0301te\u0301\ncœur")
    assert list(Dictionary.from_file(path)) == ["cœur", "été"]
    assert "ete" not in Dictionary.from_file(path)
    folded = Dictionary.from_file(path, fold_accents=True)
    assert list(folded | ["Noël"]) == ["coeur", "ete", "noel"]
    for grid in ["et/xe", "ét/xè"]:
        game = Boggle.start_with_grid(grid, dictionary=folded, duration=None)
        assert game.word_guess("ÉTÉ").word == "ete"
        assert game.correct_guesses() == len(game.solution()) == 1


def test_other_encodings(save):
    path = save("слово\nбуква".encode("cp1251"))
    assert list(Dictionary.from_file(path, encoding="cp1251")) == ["буква", "слово"]
    for encoding, message in [("utf-8", "can't decode"), ("klingon", "unknown encoding")]:
        with pytest.raises(DictionaryError, match=message):
            Dictionary.from_file(path, encoding=encoding)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no words"),
        ("# nothing\n123\n", "no words"),
        (b"\x89PNG\r\n\x1a\n\0\0", "picture"),
        (b"are\0", "binary"),
        (b"PK\x03\x04are", "spreadsheet"),
        (b"{\\rtf1 are}", "rich-text"),
        (gzip.compress(b"are\n" * 100, mtime=0)[:-9], "damaged gzip"),
        ('["are", "ware"', "JSON"),
    ],
)
def test_errors_name_the_file_and_the_cause(content, message, save):
    with pytest.raises(DictionaryError, match=f"words.txt: .*{message}"):
        Dictionary.from_file(save(content))


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
def test_the_size_limit_holds_under_a_memory_cap(save, run_python):
    bomb = save(gzip.compress(b"a\n" * 2**22) * 1000, "bomb.gz")
    os.truncate(sparse := save("", "sparse"), 2**28 + 1)
    script = f"""
        import resource
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
        for path in [{str(bomb)!r}, {str(sparse)!r}, "/dev/zero"]:
            for read in [Dictionary.from_file, Board.from_file]:
                try:
                    read(path)
                except BoggleError as error:
                    print("256 MiB" in str(error))
    """
    assert run_python(script) == "True\n" * 6


def test_a_folder_is_its_text_files(save, tmp_path):
    with pytest.raises(DictionaryError, match=r"no \*.txt"):
        Dictionary.from_file(tmp_path)
    for name, content in {
        "a.txt": "are",
        "B.TXT": "WARE\nWARPS",
        "c.md": "no",
        "._a.txt": "\0",
    }.items():
        save(content, name)
    assert list(Dictionary.from_file(tmp_path)) == WORDS


def test_a_file_is_parsed_once_and_again_when_it_changes(save):
    with pytest.warns(UserWarning, match="proper_nouns"):
        solve(GRID, dictionary=(path := save("are\nParis")))
    # A second parse would warn again.
    assert list(solve(GRID, dictionary=path)) == ["are"]
    before = path.stat()
    os.utime(save("war\nwarps"), ns=(before.st_atime_ns, before.st_mtime_ns))
    assert list(solve(GRID, dictionary=path)) == ["war", "warps"]


def test_house_rules():
    english = Dictionary.english()
    family = (english | ["Zorp", "can't"]) - Dictionary(["ERE"]) - {"nosuchword"}
    assert set(family) ^ set(english) == {"zorp", "ere"}
    assert (english | ["can't"]).skipped == {"not_letters": 1}
    assert list(["are", "zzyx"] - english) == ["zzyx"]
    assert ["are"] | english == english
    for misuse in [Dictionary, english.__or__, english.__sub__]:
        with pytest.raises(TypeError, match="from_file"):
            misuse("are")


def test_the_built_in_list():
    every, common = Dictionary.english(), Dictionary.english(common=True)
    assert set(common) < set(every)
    assert all(word in common for word in ["bot", "intro", "max", "cafe", "color", "colour"])
    assert all(word in every and word not in common for word in ["qat", "shit"])
    assert not any(word in every for word in ["cs", "kb", "dkl", "a", "london", None])


@pytest.mark.parametrize(
    ("name", "options", "dice", "word"),
    [
        ("american-english", {"proper_nouns": False}, "standard", "house"),
        ("french", {"fold_accents": True}, "french", "élève"),
        ("ngerman", {"proper_nouns": True}, "standard", "Straße"),
        ("spanish", {}, "standard", "niño"),
        ("dutch", {"proper_nouns": False}, "standard", "ideeën"),
        ("polish", {"proper_nouns": False}, "standard", "źdźbło"),
    ],
)
def test_debians_lists(name, options, dice, word, require):
    path = Path("/usr/share/dict", name)
    require(path.exists(), path)
    words = Dictionary.from_file(path, **options)
    spelled = Boggle.start_with_grid(
        [list(word.replace("ß", "ẞ"))], dictionary=words, duration=None
    )
    assert spelled.word_guess(word)
    assert word in spelled.solution()
    game = Boggle.start(dictionary=words, dice=dice, seed=2, duration=None)
    assert sum(bool(game.word_guess(word)) for word in game.solution()) == len(game.solution()) > 5


@settings(max_examples=500)
@given(st.binary() | (st.text() | st.text('aAé1 ,;\t\n\r"#/[]{}:word')).map(str.encode))
def test_any_file_is_a_dictionary_or_our_error(save, content):
    with warnings.catch_warnings(), contextlib.suppress(DictionaryError):
        warnings.simplefilter("ignore")
        words = Dictionary.from_file(save(content))
        assert all(word in words for word in words)
        assert Dictionary(list(words)) == words
