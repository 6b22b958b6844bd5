-- +goose Up

-- == Garments ==

-- == Changes that can be undone ==

-- == Imports ==

-- == Saved outfits and rules ==

-- == The calendar ==

-- == Today and the daily message ==

-- == Purchases and gaps ==

-- == Closets ==

SELECT 1;
