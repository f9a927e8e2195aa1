"""Making workbooks, and reading a word list from text."""

import io
import warnings
import zipfile

import openpyxl

from boggle import Dictionary


def read(content, **options):
    """The words, and the warnings."""
    file = io.BytesIO(content if isinstance(content, bytes) else content.encode())
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        words = Dictionary.from_file(file, **options)
    return " ".join(words), [str(warning.message) for warning in caught]


def xlsx(path, **columns):
    book = openpyxl.Workbook()
    for column, cells in columns.items():
        for row, value in enumerate(cells, 1):
            book.active[f"{column}{row}"] = value
    book.save(path)
    return path


def ods(*tables):
    """Each table is its style's name and its rows as XML."""
    hidden = '<style:style style:name="h"><style:table-properties table:display="false"/>'
    body = "".join(
        f'<table:table table:style-name="{style}">{rows}</table:table>' for style, rows in tables
    )
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("content.xml", f"<document>{hidden}</style:style>{body}</document>")
    return packed.getvalue()


def ods_row(text, rows=1, columns=1, gap=0):
    cell = '<table:table-cell table:number-columns-repeated="{}">{}</table:table-cell>'
    cells = cell.format(gap, "") * bool(gap) + cell.format(columns, f"<text:p>{text}</text:p>")
    return f'<table:table-row table:number-rows-repeated="{rows}">{cells}</table:table-row>'
