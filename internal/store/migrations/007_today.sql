-- +goose Up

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
