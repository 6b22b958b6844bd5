-- +goose Up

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
