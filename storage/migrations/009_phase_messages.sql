-- The message that a table's turns are being added to, with the story that it tells so far.
CREATE TABLE phase_messages (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    story BLOB NOT NULL
);
