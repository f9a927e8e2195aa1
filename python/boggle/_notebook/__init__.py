"""Play in a notebook: Jupyter or marimo."""

from boggle._announcing.cells import kernel_shell

try:
    import anywidget  # noqa: F401
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        'playing in a notebook needs an extra: run %pip install "mind-boggling[notebook]" '
        "and reload the page. Boggle.start() and word_guess() work without it",
        name=missing.name,
    ) from None

if kernel_shell() is None:
    from boggle._notebook.in_marimo import show
else:
    from boggle._notebook.in_jupyter import show

__all__ = ["show"]
