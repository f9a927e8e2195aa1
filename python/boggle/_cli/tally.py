"""`boggle tally`: settling a game that was played with pencils."""

import contextlib
import json
import sys
import textwrap
from typing import BinaryIO

import click

from boggle._cli import options, word_flags
from boggle._cli.play import read_the_keyboard_if_input_is_spent
from boggle._core import Board, Boggle, Dictionary, Guess
from boggle._paper.scoresheet import EXAMPLE, Lists, list_of, players_lists, written_words
from boggle._runtime.text import counted, in_a_row, printable

LINE_WIDTH = 78


@click.command()
@click.argument("board", type=options.read_board)
@click.argument("file", type=click.File("rb"), required=False)
@options.rules()
@word_flags.dictionary
@options.as_json
def tally(
    board: Board, file: BinaryIO | None, rules: str, dictionary: Dictionary, as_json: bool
) -> None:
    """Score a game that was played on a table.

    FILE, or standard input, has lines such as "ann: ware, warps". At a terminal with
    no FILE, it asks for the names and the words.
    """
    with contextlib.redirect_stdout(sys.stderr):
        read_the_keyboard_if_input_is_spent()
        if file is None and sys.stdin.isatty():
            lists = _asked(board)
        else:
            lists = players_lists(
                file or sys.stdin.buffer, lambda word: board.find_path(word, rules=rules)
            )
    if not lists:
        raise click.UsageError(f"there is no list to score; give lines such as {EXAMPLE}")

    with Boggle.start_with_grid(
        board, rules=rules, dictionary=dictionary, duration=None, players=list(lists)
    ) as game:
        for name, words in lists.items():
            for word in words:
                game.word_guess(word, player=name)
    refused = [guess for guess in game.guesses if not guess]
    if as_json:
        by_name = {
            name: [guess.to_dict() for guess in refused if guess.player == name] for name in lists
        }
        print(json.dumps(game.result().to_dict() | {"refused": by_name}))
    else:
        parts = [[str(game.board_as_read)], _scores(game), _shared(game), _refused(game, refused)]
        print(*("\n".join(part) for part in [*parts, [_winner(game)]] if part), sep="\n\n")


def _asked(board: Board) -> Lists:
    print(f"{board}\n\nType each player's name, and then their words. An empty line ends each.")
    lists: Lists = {}
    while answer := _answer("\nName (or Enter to score): "):
        name, _, first_words = answer.partition(":")
        words = list_of(name, lists)
        words += written_words(first_words)
        while line := _answer(f"{printable(name)}'s words: "):
            words += written_words(line)
    print()
    return lists


def _answer(question: str) -> str:
    print(question, end="", flush=True)
    return sys.stdin.readline().strip()


def _scores(game: Boggle) -> list[str]:
    result, solution = game.result(), game.solution()
    lines = []
    for name in sorted(result.scores, key=lambda name: -result.scores[name]):
        words = [f"{word}({solution.points(word)})" for word in result.unique_words[name]]
        lines.append(_wrapped(f"{name}, {counted(result.scores[name], 'point')}:", words))
    return lines


def _shared(game: Boggle) -> list[str]:
    finders: Lists = {}
    for name, words in game.result().words.items():
        for word in words:
            finders.setdefault(word, []).append(name)
    by_finders: Lists = {}
    for word, names in finders.items():
        if len(names) > 1:
            by_finders.setdefault(in_a_row(names, "and"), []).append(word)
    lines = [_wrapped(f"  {names}:", words) for names, words in by_finders.items()]
    return ["Shared, so they score for nobody", *lines] if lines else []


def _refused(game: Boggle, guesses: list[Guess]) -> list[str]:
    lines = [f"  {printable(guess.player)}, {guess}" for guess in guesses]
    unknown = dict.fromkeys(guess.word for guess in guesses if guess.verdict == "not_a_word")
    traced = [word for word in unknown if game.board.find_path(word, rules=game.rules)]
    if traced:
        lines.append(printable(f"If the table agrees, --add {','.join(traced)} would count."))
    return ["Refused", *lines] if lines else []


def _winner(game: Boggle) -> str:
    result = game.result()
    points = counted(max(result.scores.values()), "point")
    verb = "tie with" if len(result.winners) > 1 else "wins with"
    if len(game.players) == 1:
        verb = "scores"
    winners = in_a_row(result.winners, "and")
    return printable(f"{winners} {verb} {points}, under {game.rules.name} rules.")


def _wrapped(label: str, words: list[str]) -> str:
    return textwrap.fill(printable(" ".join([label, *words])), LINE_WIDTH, subsequent_indent="    ")
