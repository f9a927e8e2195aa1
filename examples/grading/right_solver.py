"""A solver that passes, under any rules."""


def find_words(board, words, rules):
    prefixes = {word[:end] for word in words for end in range(1, len(word) + 1)}
    steps = [(-1, 0), (0, -1), (0, 1), (1, 0)]
    if rules.diagonals:
        steps += [(-1, -1), (-1, 1), (1, -1), (1, 1)]
    found = set()

    def visit(row, column, start, used):
        if not (0 <= row < len(board) and 0 <= column < len(board[0])):
            return
        if (row, column) in used and not rules.reuse:
            return
        tile = board[row][column]
        word = start + ("qu" if tile == "q" and rules.qu else tile)
        if word not in prefixes:
            return
        if word in words and len(word) >= rules.min_length:
            found.add(word)
        for down, right in steps:
            visit(row + down, column + right, word, used | {(row, column)})

    for row in range(len(board)):
        for column in range(len(board[0])):
            visit(row, column, "", set())
    return found
