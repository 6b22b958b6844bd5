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

-- == Saved outfits and rules ==

ALTER TABLE favorites ADD COLUMN tags TEXT NOT NULL DEFAULT '';
ALTER TABLE favorites ADD COLUMN occasions TEXT NOT NULL DEFAULT '';

-- == The calendar ==

-- == Today and the daily message ==

-- What a built-in run was chosen from, as JSON, so that Today can tell whether it still holds.
ALTER TABLE answers ADD COLUMN basis TEXT NOT NULL DEFAULT '';

-- == Purchases and gaps ==

-- == Closets ==

SELECT 1;
