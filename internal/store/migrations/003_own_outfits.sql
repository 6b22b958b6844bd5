-- +goose Up

-- == Garments ==

ALTER TABLE garments ADD COLUMN tags TEXT NOT NULL DEFAULT '';
ALTER TABLE garments ADD COLUMN size TEXT NOT NULL DEFAULT '';
ALTER TABLE garments ADD COLUMN care TEXT NOT NULL DEFAULT '';
ALTER TABLE garments ADD COLUMN location TEXT NOT NULL DEFAULT '';
ALTER TABLE garments ADD COLUMN packed_away INTEGER NOT NULL DEFAULT 0;
ALTER TABLE garments ADD COLUMN retired_as TEXT NOT NULL DEFAULT '';
ALTER TABLE garments ADD COLUMN retired_on TEXT;
ALTER TABLE garments ADD COLUMN sold_for REAL;

-- The drafts that the owner left for later in review.
CREATE TABLE put_off_drafts (
    garment_id INTEGER PRIMARY KEY REFERENCES garments ON DELETE CASCADE
) STRICT;

-- == Changes that can be undone ==

-- What one action did to one garment. It is undone only while the garment is still as it became.
CREATE TABLE garment_changes (
    id         INTEGER PRIMARY KEY,
    change     TEXT NOT NULL, -- random, so that a restored closet cannot repeat one
    made_at    INTEGER NOT NULL,
    garment_id INTEGER NOT NULL REFERENCES garments ON DELETE CASCADE,
    was        TEXT NOT NULL, -- JSON
    became     TEXT NOT NULL, -- a digest
    UNIQUE (change, garment_id)
) STRICT;
CREATE INDEX garment_changes_by_time ON garment_changes (made_at);
CREATE INDEX garment_changes_by_garment ON garment_changes (garment_id);

-- == Imports ==

-- What each of the latest imports changed, so that it can be undone.
CREATE TABLE imports (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    content TEXT NOT NULL, -- JSON
    photos  TEXT NOT NULL -- JSON: the keys of the photos that undoing it may need
) STRICT;

-- == Saved outfits and rules ==

ALTER TABLE favorites ADD COLUMN tags TEXT NOT NULL DEFAULT '';
ALTER TABLE favorites ADD COLUMN occasions TEXT NOT NULL DEFAULT '';

-- == The calendar ==

-- A date has a row at home, in layer 0, and one in the layer of each trip that covers
-- it. The calendar shows the newest trip's, so deleting a trip uncovers the day at home.
CREATE TABLE days (
    date            TEXT NOT NULL,
    layer           INTEGER NOT NULL, -- 0, or the plan that alone holds the row
    plan_id         INTEGER REFERENCES plans ON DELETE SET NULL, -- the plan that filled it
    place           TEXT NOT NULL DEFAULT '',
    zone            TEXT NOT NULL DEFAULT '',
    hours           TEXT NOT NULL DEFAULT '',
    occasion        TEXT NOT NULL DEFAULT '',
    second_occasion TEXT NOT NULL DEFAULT '',
    own_details     INTEGER NOT NULL DEFAULT 0,
    outfits         TEXT NOT NULL DEFAULT 'null', -- JSON: a list of garment ids for each
    bring           TEXT NOT NULL DEFAULT 'null', -- JSON: garment ids
    bring_for       TEXT NOT NULL DEFAULT 'null', -- JSON
    refused         TEXT NOT NULL DEFAULT 'null', -- JSON, as outfits
    remarks         TEXT NOT NULL DEFAULT 'null', -- JSON: messages
    kept            INTEGER NOT NULL DEFAULT 0,
    wash_first      INTEGER NOT NULL DEFAULT 0,
    weather         TEXT NOT NULL DEFAULT 'null', -- JSON: the forecast last known
    weather_given   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (date, layer)
) STRICT;
CREATE INDEX days_by_plan ON days (plan_id);

-- What the owner added to a date, whichever plan covers it.
CREATE TABLE day_notes (
    date  TEXT PRIMARY KEY,
    note  TEXT NOT NULL,
    photo TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- The iCalendar event of a date, as it was last exported.
CREATE TABLE events (
    date       TEXT PRIMARY KEY,
    uid        TEXT NOT NULL DEFAULT (lower(hex(randomblob(16)))),
    digest     TEXT NOT NULL,
    sequence   INTEGER NOT NULL DEFAULT 0,
    changed_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- A plan held a copy of its days and garments. A week's day goes to layer 0 unless a
-- newer week had replaced it. Hours other than the default stay the day's own.
INSERT INTO days (date, layer, plan_id, place, hours, occasion, outfits, bring, bring_for, refused, remarks, kept, wash_first, weather, weather_given)
SELECT date,
    iif(kind = 'week' AND id = (SELECT max(id) FROM plans WHERE kind = 'week' AND date BETWEEN first AND last), 0, id),
    id,
    iif(day ->> '$.forecast.source' = 'file', '', day ->> '$.forecast.place'),
    coalesce(nullif(day ->> '$.forecast.hours', '8-20'), ''),
    day ->> 'occasion',
    json_array(json((SELECT json_group_array(value ->> '$.garment.id') FROM json_each(day, '$.outfit.items')))),
    (SELECT json_group_array(value ->> 'id') FROM json_each(day, '$.outfit.bring') WHERE type = 'object'),
    coalesce(day -> '$.outfit.bring_for', 'null'),
    coalesce(content -> ('$.refused."' || date || '"'), 'null'),
    (SELECT json_group_array(json(value)) FROM json_each(day, '$.advice_codes') WHERE value ->> 'code' IN ('planner.replaced', 'planner.repeated')),
    day ->> 'kept',
    kind = 'trip' AND day ->> 'wash_first',
    day -> 'forecast',
    day ->> '$.forecast.source' = 'file' OR day ->> '$.forecast.place' = ''
FROM (SELECT plans.id, kind, content, value AS day, value ->> 'date' AS date FROM plans, json_each(content, '$.days'));

-- A garment that was deleted for good, and is still in a plan, gets back the row that names it.
INSERT OR IGNORE INTO garments (id, name, type, category, colors, pattern, material, warmth, formality, waterproof, windproof,
    occasions, set_name, brand, quantity, notes, status, uncertain, assumed, stated, source, file, photo, lent, added_at, deleted_at)
SELECT CAST(substr(g ->> 'id', 2) AS INTEGER), g ->> 'name', g ->> 'type', g ->> 'category', coalesce(g ->> '$.colors[0]', ''), g ->> 'pattern',
    g ->> 'material', g ->> 'warmth', g ->> 'formality', g ->> 'waterproof', g ->> 'windproof',
    '', '', g ->> 'brand', g ->> 'quantity', '', 'confirmed', '', '', '', g ->> 'source', '', '', 0, 0, 0
FROM (SELECT value AS g FROM plans, json_each(content, '$.garments') ORDER BY plans.id DESC);

-- What is left of a plan is its range, what it was asked for, and its ticks.
UPDATE plans SET content = json_object(
    'with', content -> 'with', 'without', content -> 'without', 'note', content ->> 'note', 'updated_at', content ->> 'updated_at',
    'wash_every', iif(content ->> 'laundry_runs_out' ISNULL,
        coalesce((SELECT min(key) FROM json_each(content, '$.days') WHERE kind = 'trip' AND value ->> 'wash_first'), 0), 0),
    'packed', json((SELECT json_group_array(value ->> 'garment_id') FROM json_each(content, '$.checklist') WHERE value ->> 'packed')));

-- A day in the wear log takes the occasion and the weather of its latest run. After this,
-- pruned_days is neither read nor written.
INSERT OR IGNORE INTO days (date, layer, occasion, weather)
SELECT date, 0, occasion, weather FROM (
    SELECT runs.id, date, occasion, CAST(output AS TEXT) -> 'forecast' AS weather
    FROM runs JOIN checkpoints ON run_id = runs.id AND stage = 'forecast' AND checkpoints.status = 'ok' WHERE date IN (SELECT date FROM wears))
WHERE weather ->> 'source' <> 'scenario' ORDER BY id DESC;
INSERT OR IGNORE INTO days (date, layer, occasion, weather)
SELECT date, 0, occasion, json_object('low_c', low_c, 'high_c', high_c, 'source', 'typed')
FROM pruned_days WHERE date IN (SELECT date FROM wears) ORDER BY id DESC;

-- == Today and the daily message ==

-- What a built-in run was chosen from, as JSON, so that Today can tell whether it still holds.
ALTER TABLE answers ADD COLUMN basis TEXT NOT NULL DEFAULT '';
