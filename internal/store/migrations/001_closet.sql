-- +goose Up

-- == Garments, runs and calls ==

-- One row. The revision changes with any garment or wear, so a process can tell
-- whether those that it has read are still current. It is random, not a counter,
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

-- == Photos ==

CREATE INDEX garments_by_photo ON garments (photo) WHERE photo <> '';

-- Each photo that has been described, by the key of its content. The row
-- outlives a rejected draft, so that the same folder does not bring it back.
CREATE TABLE photos (
    key         TEXT PRIMARY KEY,
    outcome     TEXT NOT NULL, -- done or no_clothing; empty until its drafts are held
    description BLOB -- JSON: a model's answer that was paid for and is not yet held
) STRICT, WITHOUT ROWID;

-- Photos handed to the server, until the person dismisses the result.
CREATE TABLE uploads (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    key      TEXT NOT NULL,
    file     TEXT NOT NULL,
    state    TEXT NOT NULL,
    note     TEXT NOT NULL,
    original TEXT NOT NULL, -- its name in incoming/, where it stays while it waits
    strikes  INTEGER NOT NULL DEFAULT 0 -- decodes that began and never ended
) STRICT;
CREATE UNIQUE INDEX waiting_uploads ON uploads (key) WHERE state = 'waiting';

-- What review says of a draft.
CREATE TABLE draft_notes (
    garment_id INTEGER PRIMARY KEY REFERENCES garments ON DELETE CASCADE,
    note       TEXT NOT NULL
) STRICT;

-- == Spreadsheets ==

-- A mark names one garment among all closets, so that an exported row can be
-- told from another closet's row with the same id. It outlives its garment.
CREATE TABLE marks (
    mark       TEXT PRIMARY KEY DEFAULT (lower(hex(randomblob(6)))),
    garment_id INTEGER UNIQUE REFERENCES garments ON DELETE SET NULL
) STRICT;
CREATE TRIGGER garment_marked AFTER INSERT ON garments BEGIN INSERT INTO marks (garment_id) VALUES (new.id); END;

-- Every version of every sheet row that has come in, oldest first. A row
-- outlives a rejected garment, so that the same sheet does not bring it back.
CREATE TABLE sheet_rows (
    id         INTEGER PRIMARY KEY,
    garment_id INTEGER REFERENCES garments ON DELETE SET NULL,
    held       TEXT NOT NULL -- JSON
) STRICT;
CREATE INDEX sheet_rows_by_garment ON sheet_rows (garment_id);

-- == Wear, laundry, rules and taste ==

CREATE TABLE wears (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    date TEXT NOT NULL -- the person's own day, as is every date here
) STRICT;
CREATE INDEX wears_by_date ON wears (date);
CREATE TRIGGER wear_added AFTER INSERT ON wears BEGIN UPDATE closet SET revision = random(); END;
CREATE TRIGGER wear_deleted AFTER DELETE ON wears BEGIN UPDATE closet SET revision = random(); END;

CREATE TABLE wear_garments (
    wear_id    INTEGER NOT NULL REFERENCES wears ON DELETE CASCADE,
    garment_id INTEGER NOT NULL REFERENCES garments ON DELETE CASCADE,
    PRIMARY KEY (wear_id, garment_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX wear_garments_by_garment ON wear_garments (garment_id);

-- The latest wash of each garment; garment 0 stands for everything. last_wear is
-- the newest wear at the time, which orders the wash among the wears of its day.
CREATE TABLE washes (
    garment_id INTEGER PRIMARY KEY,
    date       TEXT NOT NULL,
    last_wear  INTEGER NOT NULL
) STRICT;

CREATE TABLE rules (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    kind      TEXT NOT NULL,
    subjects  TEXT NOT NULL,
    occasions TEXT NOT NULL
) STRICT;

-- What the person said of an outfit, or of how warm a day felt. One that is only
-- implied by a wear goes with it.
CREATE TABLE opinions (
    id          INTEGER PRIMARY KEY,
    date        TEXT NOT NULL,
    verdict     TEXT NOT NULL,
    garment_ids TEXT NOT NULL,
    wear_id     INTEGER REFERENCES wears ON DELETE CASCADE,
    UNIQUE (date, garment_ids)
) STRICT;
CREATE INDEX opinions_by_wear ON opinions (wear_id);

CREATE TABLE favorites (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    name        TEXT NOT NULL,
    garment_ids TEXT NOT NULL UNIQUE
) STRICT;

-- One row. The taste is learned anew whenever what it rests on changes, so that
-- a recommendation only reads it. Wears up to taste_after no longer teach it.
CREATE TABLE habits (
    routine     TEXT NOT NULL, -- JSON
    taste       TEXT NOT NULL, -- JSON
    taste_after INTEGER NOT NULL
) STRICT;
INSERT INTO habits VALUES ('{}', '{}', 0);

-- == Plans and the daily message ==

-- A week plan or a trip. Its content is only ever read and written whole.
CREATE TABLE plans (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    kind    TEXT NOT NULL CHECK (kind IN ('week', 'trip')),
    first   TEXT NOT NULL,
    last    TEXT NOT NULL,
    place   TEXT NOT NULL,
    content TEXT NOT NULL -- JSON
) STRICT;

-- How sending one day's outfit to one target stands. The target is a digest,
-- since its address is a secret.
CREATE TABLE deliveries (
    date     TEXT NOT NULL,
    target   TEXT NOT NULL,
    run_id   INTEGER REFERENCES runs ON DELETE SET NULL,
    attempts INTEGER NOT NULL,
    tried_at INTEGER NOT NULL,
    status   TEXT NOT NULL CHECK (status IN ('sent', 'failed', 'refused')),
    error    TEXT NOT NULL,
    PRIMARY KEY (target, date)
) STRICT, WITHOUT ROWID;
CREATE INDEX deliveries_by_run ON deliveries (run_id);

-- == Today ==

-- The run that answers a question, so that asking it again starts no other.
CREATE TABLE answers (
    question TEXT PRIMARY KEY, -- a digest
    asked_at INTEGER NOT NULL,
    run_id   INTEGER REFERENCES runs ON DELETE CASCADE -- NULL until the run has ended
) STRICT, WITHOUT ROWID;
CREATE INDEX answers_by_run ON answers (run_id);

-- An outfit of a run as its owner changed it. The run's own record stays as it was.
CREATE TABLE swaps (
    run_id      INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    position    INTEGER NOT NULL,
    garment_ids TEXT NOT NULL,
    PRIMARY KEY (run_id, position)
) STRICT, WITHOUT ROWID;

-- == What pruning keeps ==

-- One row: what the pruned runs add to the closet's totals.
CREATE TABLE pruned_runs (
    runs            INTEGER NOT NULL,
    halted          INTEGER NOT NULL,
    returned        INTEGER NOT NULL,
    weather_changed INTEGER NOT NULL,
    dropped         INTEGER NOT NULL,
    stylist_runs    INTEGER NOT NULL,
    retries         INTEGER NOT NULL,
    weather_runs    INTEGER NOT NULL
) STRICT;
INSERT INTO pruned_runs VALUES (0, 0, 0, 0, 0, 0, 0, 0);

-- What the pruned calls add. Each sum comes with how many calls reported the figure.
CREATE TABLE pruned_calls (
    agent             TEXT NOT NULL,
    model             TEXT NOT NULL,
    calls             INTEGER NOT NULL,
    failed            INTEGER NOT NULL,
    attempts          INTEGER NOT NULL,
    duration_ms       REAL NOT NULL,
    prompt_tokens     REAL NOT NULL,
    prompt_known      INTEGER NOT NULL,
    completion_tokens REAL NOT NULL,
    completion_known  INTEGER NOT NULL,
    cost_usd          REAL NOT NULL,
    cost_known        INTEGER NOT NULL,
    PRIMARY KEY (agent, model)
) STRICT, WITHOUT ROWID;

-- The findings of no stored run: those of cataloguing, and of pruned runs.
CREATE TABLE finding_counts (
    guard    TEXT NOT NULL,
    severity TEXT NOT NULL,
    cause    TEXT NOT NULL,
    count    INTEGER NOT NULL,
    PRIMARY KEY (guard, severity, cause)
) STRICT, WITHOUT ROWID;

-- The days that pruned runs dressed for, over which gaps are still counted.
CREATE TABLE pruned_days (
    id         INTEGER PRIMARY KEY,
    date       TEXT NOT NULL,
    occasion   TEXT NOT NULL,
    low_c      REAL NOT NULL,
    high_c     REAL NOT NULL,
    warmth_min INTEGER NOT NULL,
    warmth_max INTEGER NOT NULL,
    waterproof INTEGER NOT NULL,
    windproof  INTEGER NOT NULL,
    UNIQUE (date, occasion, low_c, high_c, warmth_min, warmth_max, waterproof, windproof)
) STRICT;
