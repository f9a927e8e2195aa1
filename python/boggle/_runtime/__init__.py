"""What every other part needs: errors, output, text, and announcing the end of a game."""
