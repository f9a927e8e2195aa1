"""`boggle tally`: settling a game that was played with pencils."""

import contextlib
import json
import sys
from typing import BinaryIO

import click

from boggle._cli import options, word_flags
from boggle._cli.play import read_the_keyboard_if_input_is_spent
from boggle._core import Board, Boggle, Dictionary
from boggle._paper.scoresheet import EXAMPLE, Lists, list_of, players_lists, written_words
from boggle._runtime.text import printable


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
        review = game._review()
        print(game.board_as_read, *review["scoreSheet"], sep="\n\n")
        if unlisted := ",".join(review["unlisted"]):
            print(printable(f"If the table agrees, --add {unlisted} would count."))
        print(f"\n{review['title']}")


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
