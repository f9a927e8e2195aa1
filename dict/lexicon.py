"""What is known of one language's words."""

from dataclasses import dataclass

# The levels that the script treats specially. docs/record.md has the whole scale.
FAMILIAR, KNOWN, EVERYDAY = 25, 35, 50
# Hints, reviews and bots never offer the words of these two levels.
JUNK = CRUDE = 55
RARE, RAREST = 60, 80
JUNK_AND_RARE = CRUDE_AND_RARE = 90
OFFENSIVE = 99


@dataclass(frozen=True)
class Lexicon:
    # In the order of how they play.
    words: list[str]
    # Other spellings that play as one of the words does.
    variants: list[str]
    # A word with no level is rare.
    levels: dict[str, int]
    offensive: set[str]
    crude: set[str]
