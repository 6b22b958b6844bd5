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

-- == The calendar ==

-- == Today and the daily message ==

-- == Purchases and gaps ==

-- == Closets ==

SELECT 1;
