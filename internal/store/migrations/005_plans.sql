-- +goose Up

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
