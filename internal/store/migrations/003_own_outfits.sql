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

-- == Changes that can be undone ==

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
