-- A person has at most one entry in a server's queue, and an entry is in at most one match.
CREATE TABLE queue_entries (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    handle TEXT NOT NULL,
    terms TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    joined_at REAL NOT NULL,
    is_open INTEGER NOT NULL,
    rests_until REAL NOT NULL,
    offered_computers INTEGER NOT NULL,
    match_id INTEGER,
    confirmed INTEGER NOT NULL,
    confirm_by REAL,
    news TEXT,
    news_at REAL NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE INDEX queue_entries_by_user ON queue_entries (user_id);

CREATE TABLE queue_matches (
    guild_id INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    pace INTEGER NOT NULL,
    PRIMARY KEY (guild_id, match_id)
) WITHOUT ROWID;
