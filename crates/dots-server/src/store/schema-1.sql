CREATE TABLE games (
    id       TEXT PRIMARY KEY,
    -- 1, 2, 3 ... in the order in which games ended; NULL until then.
    finished INTEGER UNIQUE,
    -- JSON: the players, the clock and the result.
    state    TEXT NOT NULL,
    -- JSON: the saved-game format of the book and the desktop app.
    record   TEXT NOT NULL
) STRICT;

CREATE TABLE ratings (
    game     TEXT NOT NULL,
    name_key TEXT NOT NULL,
    name     TEXT NOT NULL,
    rating   INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    draws    INTEGER NOT NULL,
    losses   INTEGER NOT NULL,
    PRIMARY KEY (game, name_key)
) STRICT;
CREATE INDEX ratings_best_first ON ratings (game, rating DESC, name_key);

-- Rated games between two names today.
CREATE TABLE pairings (
    day        INTEGER NOT NULL,
    lesser_key TEXT NOT NULL,
    other_key  TEXT NOT NULL,
    games      INTEGER NOT NULL,
    PRIMARY KEY (day, lesser_key, other_key)
) STRICT;

CREATE TABLE accounts (
    name_key      TEXT PRIMARY KEY,
    name          TEXT NOT NULL,
    password_hash TEXT NOT NULL
) STRICT;

CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    name_key   TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires    INTEGER NOT NULL
) STRICT;
CREATE INDEX sessions_by_expiry ON sessions (expires);

-- One row: when the server was last known to run. Clocks are charged up to it after a crash.
CREATE TABLE heartbeat (at INTEGER NOT NULL) STRICT;
INSERT INTO heartbeat VALUES (0);
