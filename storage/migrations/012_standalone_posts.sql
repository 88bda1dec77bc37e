-- Posts and timers that belong to a person or a server, and not to a table. The owner's id is Discord's.
CREATE TABLE standalone_posts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner_id INTEGER NOT NULL,
    nonce TEXT NOT NULL,
    kind TEXT NOT NULL,
    body BLOB NOT NULL
);
CREATE INDEX standalone_posts_by_owner ON standalone_posts (owner_id);

CREATE TABLE standalone_timers (
    owner_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    due REAL NOT NULL,
    PRIMARY KEY (owner_id, kind)
) WITHOUT ROWID;
CREATE INDEX standalone_timers_by_due ON standalone_timers (due);

ALTER TABLE people ADD COLUMN snoozed_until REAL NOT NULL DEFAULT 0;
ALTER TABLE people ADD COLUMN digest_at INTEGER;

-- What would have pinged someone who takes a daily digest.
CREATE TABLE digest_news (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    subject TEXT NOT NULL,
    text TEXT NOT NULL,
    UNIQUE (user_id, table_id, text)
);
CREATE INDEX digest_news_by_table ON digest_news (table_id);
