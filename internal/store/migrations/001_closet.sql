-- +goose Up

-- One row. The revision changes with any garment, so a process can tell whether
-- the garments that it has read are still current. It is random, not a counter,
-- so that a restored closet cannot repeat one.
CREATE TABLE closet (
    revision INTEGER NOT NULL
) STRICT;
INSERT INTO closet VALUES (random());

-- AUTOINCREMENT keeps ids from being reused. Lists are joined by "|".
CREATE TABLE garments (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    name       TEXT NOT NULL,
    type       TEXT NOT NULL,
    category   TEXT NOT NULL,
    colors     TEXT NOT NULL,
    pattern    TEXT NOT NULL,
    material   TEXT NOT NULL,
    warmth     INTEGER NOT NULL CHECK (warmth BETWEEN 1 AND 5),
    formality  INTEGER NOT NULL CHECK (formality BETWEEN 1 AND 5),
    waterproof INTEGER NOT NULL,
    windproof  INTEGER NOT NULL,
    occasions  TEXT NOT NULL,
    set_name   TEXT NOT NULL,
    brand      TEXT NOT NULL,
    price      REAL,
    bought     TEXT,
    quantity   INTEGER NOT NULL CHECK (quantity >= 1),
    notes      TEXT NOT NULL,
    status     TEXT NOT NULL CHECK (status = 'draft' OR category <> ''),
    uncertain  TEXT NOT NULL,
    assumed    TEXT NOT NULL,
    stated     TEXT NOT NULL,
    source     TEXT NOT NULL,
    file       TEXT NOT NULL,
    photo      TEXT NOT NULL,
    wash_after INTEGER,
    lent       INTEGER NOT NULL,
    added_at   INTEGER NOT NULL, -- Unix milliseconds, as is every time here
    deleted_at INTEGER -- set while a deletion can still be undone
) STRICT;

CREATE INDEX deleted_garments ON garments (deleted_at) WHERE deleted_at IS NOT NULL;

CREATE TRIGGER garment_added AFTER INSERT ON garments BEGIN UPDATE closet SET revision = random(); END;
CREATE TRIGGER garment_changed AFTER UPDATE ON garments BEGIN UPDATE closet SET revision = random(); END;
CREATE TRIGGER garment_deleted AFTER DELETE ON garments BEGIN UPDATE closet SET revision = random(); END;

-- Which sample entry a garment came from.
CREATE TABLE origins (
    source     TEXT NOT NULL,
    key        TEXT NOT NULL,
    garment_id INTEGER REFERENCES garments ON DELETE SET NULL,
    PRIMARY KEY (source, key)
) STRICT, WITHOUT ROWID;
CREATE INDEX origins_by_garment ON origins (garment_id);

-- A run is halted until it finishes, so one that was killed can be resumed.
CREATE TABLE runs (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    started_at      INTEGER NOT NULL,
    request         TEXT NOT NULL, -- JSON
    status          TEXT NOT NULL DEFAULT 'halted',
    date            TEXT,
    occasion        TEXT NOT NULL,
    requested       INTEGER NOT NULL,
    outfits         INTEGER NOT NULL DEFAULT 0,
    returned        INTEGER NOT NULL DEFAULT 0,
    weather_changed INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE checkpoints (
    run_id      INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    stage       TEXT NOT NULL,
    status      TEXT NOT NULL,
    duration_ms INTEGER NOT NULL,
    note        TEXT NOT NULL,
    output      BLOB, -- JSON
    PRIMARY KEY (run_id, stage)
) STRICT;

-- A run's findings as they are counted; their messages are in its checkpoints.
CREATE TABLE findings (
    run_id   INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    guard    TEXT NOT NULL,
    severity TEXT NOT NULL,
    cause    TEXT NOT NULL
) STRICT;
CREATE INDEX findings_by_run ON findings (run_id);

-- Every model call, failed ones too. NULL means not reported, or price unknown.
CREATE TABLE calls (
    id                INTEGER PRIMARY KEY,
    run_id            INTEGER REFERENCES runs ON DELETE SET NULL,
    ended_at          INTEGER NOT NULL,
    agent             TEXT NOT NULL,
    model             TEXT NOT NULL,
    served_by         TEXT NOT NULL,
    outcome           TEXT NOT NULL,
    error             TEXT NOT NULL,
    attempts          INTEGER NOT NULL,
    retry             INTEGER NOT NULL,
    duration_ms       INTEGER NOT NULL,
    prompt_tokens     INTEGER,
    completion_tokens INTEGER,
    cost_usd          REAL,
    prompt            TEXT NOT NULL,
    reply             TEXT NOT NULL
) STRICT;
CREATE INDEX calls_by_run ON calls (run_id);
CREATE INDEX calls_by_time ON calls (ended_at);
