-- +goose Up

-- How a photo is shown, by its key. A photo from format 1 has no row until it is
-- looked at again, and is shown as it is.
CREATE TABLE pictures (
    photo       TEXT PRIMARY KEY,
    seen_by     TEXT NOT NULL DEFAULT '', -- the recognizer that last looked: embedded or pretrained
    cutout      TEXT NOT NULL DEFAULT '', -- the key of the cut-out's files, named by content as a photo's are
    cutout_good INTEGER NOT NULL DEFAULT 0,
    aspect      REAL NOT NULL DEFAULT 0, -- the cut-out's width over its height
    chosen      TEXT NOT NULL DEFAULT '' CHECK (chosen IN ('', 'photo', 'cutout')), -- by the owner
    turns       INTEGER NOT NULL DEFAULT 0 CHECK (turns BETWEEN 0 AND 3), -- quarter turns clockwise
    turned      TEXT NOT NULL DEFAULT '', -- the key of the photo's turned copy
    changed_at  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TRIGGER picture_added AFTER INSERT ON pictures BEGIN UPDATE closet SET revision = random(); END;
CREATE TRIGGER picture_changed AFTER UPDATE ON pictures BEGIN UPDATE closet SET revision = random(); END;

-- What the recognizer saw in a photo, for review.
CREATE TABLE sightings (
    photo     TEXT PRIMARY KEY REFERENCES pictures ON DELETE CASCADE,
    facts     TEXT NOT NULL, -- JSON
    signature BLOB
) STRICT;

-- Set for a photo that the closet has, and that waits to be looked at again. It has no original.
ALTER TABLE uploads ADD COLUMN again INTEGER NOT NULL DEFAULT 0;

-- Notes were sentences. They become JSON: a message for an upload, a list of messages for a draft.
UPDATE uploads SET note = iif(note = '', 'null', json_object('code', 'common.verbatim', 'args', json_object('text', note)));
UPDATE draft_notes SET note = iif(note = '', 'null', json_array(json_object('code', 'common.verbatim', 'args', json_object('text', note))));
