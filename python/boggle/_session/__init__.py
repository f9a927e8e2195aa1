"""A game on a screen, and the history that keeps it."""
