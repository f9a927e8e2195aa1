"""What `make play` runs before it hands over the Python prompt."""

import boggle

game = boggle.Boggle.start()
guess = game.word_guess

print(f"\n{game}\n")
print("Join 3 or more touching letters, diagonals too. You may use a tile again.")
print('You have three minutes. Guess with game.word_guess("word"), or just guess("word").')
print('game.word_guesses("one two") takes several words at once.')
print("Also try game.hint(), and game.result() for the review at the end.")
print("boggle.play() starts a new game on a screen of its own.")
