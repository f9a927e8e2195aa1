"""Reading a word list from text."""

import io
import warnings

from boggle import Dictionary


def read(content, **options):
    """The words, and the warnings."""
    file = io.BytesIO(content if isinstance(content, bytes) else content.encode())
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        words = Dictionary.from_file(file, **options)
    return " ".join(words), [str(warning.message) for warning in caught]
