"""Boggle for Python: a timed game, a word checker and a fast exact solver.

>>> game = Boggle.start_with_grid("aefnwrpoiymsvexk")
>>> game.word_guess("ware")
<Guess 'ware': accepted, 1 point>
>>> game.stop()
GAME OVER; you had 1 correct guesses

`Boggle.start()` shakes real dice, and `play()` opens a board in a notebook or a terminal.
`solve()` finds every word, and `generate()` and `optimize()` make boards to order.

Set `boggle.dict_file_name` to a file or a folder to use other words than the built-in ones.
"""

from boggle._core import (
    Board,
    BoardError,
    Boggle,
    BoggleChecker,
    BoggleError,
    Bot,
    Dice,
    Dictionary,
    DictionaryError,
    Guess,
    Result,
    Rules,
    RulesError,
    Solution,
    Solver,
    Verdict,
    __version__,
    solve,
)

dict_file_name = None
