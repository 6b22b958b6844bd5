-- +goose Up

-- A mark names one garment among all closets, so that an exported row can be
-- told from another closet's row with the same id. It outlives its garment.
CREATE TABLE marks (
    mark       TEXT PRIMARY KEY DEFAULT (lower(hex(randomblob(6)))),
    garment_id INTEGER UNIQUE REFERENCES garments ON DELETE SET NULL
) STRICT;
INSERT INTO marks (garment_id) SELECT id FROM garments;
CREATE TRIGGER garment_marked AFTER INSERT ON garments BEGIN INSERT INTO marks (garment_id) VALUES (new.id); END;

-- Every version of every sheet row that has come in, oldest first. A row
-- outlives a rejected garment, so that the same sheet does not bring it back.
CREATE TABLE sheet_rows (
    id         INTEGER PRIMARY KEY,
    garment_id INTEGER REFERENCES garments ON DELETE SET NULL,
    held       TEXT NOT NULL -- JSON
) STRICT;
CREATE INDEX sheet_rows_by_garment ON sheet_rows (garment_id);
