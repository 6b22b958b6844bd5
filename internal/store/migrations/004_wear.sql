-- +goose Up

CREATE TABLE wears (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    date TEXT NOT NULL -- the person's own day, as is every date here
) STRICT;
CREATE INDEX wears_by_date ON wears (date);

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
