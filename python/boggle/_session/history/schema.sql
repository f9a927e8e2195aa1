-- Version 2. Users keep these files, so a change takes a new version and a step in upgrade.py.

-- Finished games, in the order that they ended. Their records are apart, to keep `stats` quick.
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    day TEXT NOT NULL,
    daily TEXT,
    replay TEXT NOT NULL,
    evening INTEGER REFERENCES evenings,
    kind TEXT NOT NULL,
    score INTEGER NOT NULL,
    words INTEGER NOT NULL,
    share REAL NOT NULL,
    longest TEXT NOT NULL,
    against_bots TEXT
);
CREATE TABLE records (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    record TEXT NOT NULL
);

-- What `boggle serve` goes on from.
CREATE TABLE evenings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    state TEXT NOT NULL,
    saved REAL NOT NULL
);

-- Unfinished games. Their events are apart, so that a guess costs the same however many came before.
-- The record also has the `list_flags` that read the game's words.
CREATE TABLE running (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    daily TEXT,
    replay TEXT NOT NULL,
    evening INTEGER REFERENCES evenings,
    record TEXT NOT NULL
);
-- An event from a browser also has `answers`: what the browser was told, by the request's ticket.
CREATE TABLE running_events (
    game INTEGER REFERENCES running ON DELETE CASCADE,
    number INTEGER,
    event TEXT NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
-- A game's own word list, compressed with zlib: a pickle format's number, a line feed, and its JSON.
CREATE TABLE running_lists (
    game INTEGER PRIMARY KEY REFERENCES running ON DELETE CASCADE,
    words BLOB NOT NULL
);
