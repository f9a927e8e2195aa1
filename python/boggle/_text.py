"""Small helpers for what we say."""


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def printable(text: str) -> str:
    """Users' text with its control characters spelled out, so that no terminal obeys them."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
