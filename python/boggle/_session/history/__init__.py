"""The games that were played interactively, kept in SQLite. `schema.sql` has the tables."""

from boggle._core import Boggle


def history() -> tuple[Boggle, ...]:
    """The finished games that `play()` and the `boggle` command kept, newest first.

    The environment variable BOGGLE_HOME moves the store. What cannot be read is left out,
    with a warning.

    >>> scores = [game.result().scores for game in history()]
    """
    import warnings

    from boggle._session.history.finished import restored
    from boggle._session.history.store import StoreError, reading

    games, faults = [], []
    try:
        with reading() as store:
            rows = store.execute("SELECT record FROM records ORDER BY game DESC")
            for (record,) in rows:
                try:
                    games.append(restored(record))
                except ValueError as error:
                    faults.append(f"a game of the history cannot be read: {error}")
    except StoreError as error:
        faults.append(str(error))
    if faults:
        warnings.warn(faults[0], stacklevel=2)
    return tuple(games)
