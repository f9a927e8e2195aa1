"""What `make play` runs before it hands over the Python prompt."""

import boggle

game = boggle.Boggle.start()
guess = game.word_guess

print(f"\n{game}\n")
print('You have three minutes. Guess with game.word_guess("word"), or just guess("word").')
print("Also try game.hint(), print(game.result()) at the end, and boggle.play() for another.")
