"""A solver with two common mistakes.

It forgets that a q can stand for qu. It also lets an index of -1 through, which Python reads as
the last row or column, so that its paths wrap round the board.
"""

import itertools


def find_words(board, words, rules):
    height, width = len(board), len(board[0])

    def spells(rest, row, column, used):
        if row >= height or column >= width or row < -height or column < -width:
            return False
        cell = (row % height, column % width)
        if board[row][column] != rest[0] or (cell in used and not rules.reuse):
            return False
        return len(rest) == 1 or any(
            spells(rest[1:], row + down, column + right, used | {cell})
            for down, right in itertools.product([-1, 0, 1], repeat=2)
            if (down or right) and (rules.diagonals or not (down and right))
        )

    cells = list(itertools.product(range(height), range(width)))
    long_enough = [word for word in words if len(word) >= rules.min_length]
    return [word for word in long_enough if any(spells(word, *cell, set()) for cell in cells)]
