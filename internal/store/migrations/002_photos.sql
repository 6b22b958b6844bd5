-- +goose Up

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
