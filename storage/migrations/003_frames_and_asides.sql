-- An import is checked once, and then kept as an outline and its frames, with its file emptied.
-- One that has no outline still has its file, and is split when it is next viewed.
ALTER TABLE imports ADD COLUMN size INTEGER NOT NULL DEFAULT 0;
ALTER TABLE imports ADD COLUMN outline BLOB;
UPDATE imports SET size = length(file);

CREATE TABLE import_frames (
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    number INTEGER NOT NULL,
    frame BLOB NOT NULL,
    PRIMARY KEY (import_id, number)
);

-- An aside is a note to teammates. They are counted, because nothing in the rules limits them.
ALTER TABLE moves ADD COLUMN aside INTEGER NOT NULL DEFAULT 0;
