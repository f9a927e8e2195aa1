"""Start-up, and reading large word lists."""

import gzip
import json
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

import boggle
from measure import Skipped, fastest, in_new_process, table

GRID = "aefnwrpoiymsvexk"


def startup() -> None:
    with tempfile.NamedTemporaryFile("w") as file:
        print(*boggle.Dictionary.english(), sep="\n", file=file, flush=True)
        _startup(file.name)


def _startup(word_file: str) -> None:
    cases = {
        "Python reads the built-in words into a `set`": (
            f"words = set(open({word_file!r}).read().split())"
        ),
        "Import, start and first guess": (
            f"import boggle\nassert boggle.Boggle.start_with_grid({GRID!r}).word_guess('ware')"
        ),
        "The same, on shaken dice": "import boggle\nboggle.Boggle.start().word_guess('ware')",
        "Import alone": "import boggle",
        "The first `define`, after import": (
            "import boggle\nstart = time.perf_counter()\nassert boggle.define('hoped')"
        ),
        "Import and first solve": f"import boggle\nassert 'ware' in boggle.solve({GRID!r})",
    }
    results = {name: in_new_process(code) for name, code in cases.items()}
    baseline, _ = next(iter(results.values()))
    table(
        ["In a new process", "ms", "Share of the `set`", "Peak MB"],
        (
            [name, f"{seconds * 1e3:.1f}", f"{seconds / baseline:.2f}", f"{megabytes:.0f}"]
            for name, (seconds, megabytes) in results.items()
        ),
    )


def lists() -> None:
    def rows() -> Iterator[list[object]]:
        for name in ["american-english", "french", "polish"]:
            path = Path("/usr/share/dict", name)
            if not path.exists():
                raise Skipped("install Debian's wamerican, wfrench and wpolish")
            count = len(boggle.Dictionary.from_file(path, proper_nouns=False))
            load = f"words = boggle.Dictionary.from_file({str(path)!r}, proper_nouns=False)"
            load = f"import boggle\nstart = time.perf_counter()\n{load}"
            seconds, megabytes = in_new_process(load, runs=5)
            solve_seconds, solve_megabytes = in_new_process(
                f"{load}\nassert boggle.solve({GRID!r}, dictionary=words)", runs=3
            )
            yield [
                name,
                f"{count:,}",
                f"{seconds:.3f} s, {megabytes:.0f} MB",
                f"{seconds / count * 1e9:.0f}",
                f"{solve_seconds:.3f} s, {solve_megabytes:.0f} MB",
            ]

    table(["Debian's list", "Words", "Load", "ns a word", "Load and first solve"], rows())


def formats() -> None:
    """Ten times the words of the built-in list, in each way that a list is saved."""
    words = [word + ending for word in boggle.Dictionary.english() for ending in "abcdefghij"]
    texts = {
        "A word a line": "\n".join(words),
        "CSV with counts": "word,count\n" + "".join(f"{word},12\n" for word in words),
        "A JSON array": json.dumps(words),
        "JSON objects": json.dumps([{"word": word, "n": 1} for word in words]),
    }
    files = {name: text.encode() for name, text in texts.items()}
    files["Refusing 1 GB packed with gzip"] = gzip.compress(b"a\n" * 2**22) * 128

    def row(name: str, content: bytes) -> list[object]:
        with tempfile.NamedTemporaryFile() as file:
            Path(file.name).write_bytes(content)
            code = f"""import boggle, contextlib
with contextlib.suppress(boggle.DictionaryError):
    boggle.Dictionary.from_file({file.name!r})"""
            seconds, megabytes = in_new_process(code, runs=3)
        return [name, f"{len(content) / 1e6:.0f}", f"{seconds:.2f}", f"{megabytes:.0f}"]

    table(
        [f"{len(words):,} words", "File MB", "Seconds", "Peak MB"], map(row, files, files.values())
    )


def languages() -> None:
    def row(code: str, name: str) -> list[object]:
        solver = boggle.Solver(boggle.Rules(scoring="count"), language=code)
        boards = [boggle.Board.random(language=code, seed=seed) for seed in range(5000)]
        seconds, counts = fastest(lambda: solver.score_boards(boards, threads=1), runs=3)
        return [
            name,
            f"{len(solver.dictionary):,}",
            f"{len(boards) / seconds:,.0f}",
            f"{statistics.median(counts):.0f}",
        ]

    built_in = [each for each in boggle.languages() if each["status"] == "built in"]
    header = ["Language", "Words", "Boards a second", "Median words a board"]
    table(header, (row(each["code"], each["name"]) for each in built_in))
