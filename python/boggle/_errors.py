"""The exceptions that the extension raises."""


class BoggleError(Exception):
    """The base of this library's errors. A search that fails raises it directly."""

    __module__ = "boggle"


class BoardError(BoggleError, ValueError):
    """A board or a set of dice cannot be read."""

    __module__ = "boggle"


class DictionaryError(BoggleError, ValueError):
    """A word list cannot be read, or has no words."""

    __module__ = "boggle"


class RulesError(BoggleError, ValueError):
    """A rule set is unknown, or has a value out of range."""

    __module__ = "boggle"
