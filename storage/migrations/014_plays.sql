-- One log of each person's plays. An import is a row, so that it can be taken back.
CREATE TABLE play_imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    format TEXT NOT NULL,
    day TEXT NOT NULL
);
CREATE INDEX play_imports_by_user ON play_imports (user_id);

CREATE TABLE plays (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    game TEXT NOT NULL,
    day TEXT NOT NULL,
    score NUMERIC,
    won INTEGER,
    players INTEGER,
    expansions TEXT NOT NULL DEFAULT '',
    note TEXT NOT NULL DEFAULT '',
    table_id INTEGER,
    entry_id INTEGER REFERENCES goal_entries ON DELETE CASCADE,
    import_id INTEGER REFERENCES play_imports,
    options TEXT NOT NULL DEFAULT '{}',
    corrected INTEGER NOT NULL DEFAULT 0,
    replaced INTEGER NOT NULL DEFAULT 0,
    assisted INTEGER NOT NULL DEFAULT 0,
    hinted INTEGER NOT NULL DEFAULT 0,
    repeated INTEGER NOT NULL DEFAULT 0,
    UNIQUE (user_id, key)
);
CREATE INDEX plays_by_day ON plays (user_id, day);
CREATE INDEX plays_by_entry ON plays (entry_id) WHERE entry_id IS NOT NULL;
CREATE INDEX plays_by_import ON plays (import_id) WHERE import_id IS NOT NULL;

-- local_day is defined in storage/database.py.
INSERT INTO plays (
    user_id, key, game, day, score, won, players, table_id, options, corrected, replaced, assisted, hinted, repeated
)
SELECT
    user_id, 'own:' || lower(hex(randomblob(8))), game, local_day(active_at, zone), score, won,
    (SELECT count(*) FROM seats WHERE table_id = id), id, options, corrected, replaced,
    (SELECT max(assisted) FROM seats WHERE table_id = id), hinted, repeated
FROM seats JOIN tables ON id = table_id LEFT JOIN people USING (user_id)
WHERE status = 'finished' AND user_id IS NOT NULL
ORDER BY active_at, id;

INSERT INTO plays (user_id, key, game, day, score, players, note, entry_id)
SELECT user_id, 'own:' || lower(hex(randomblob(8))), game, day, score, 1, note, id
FROM goal_entries WHERE table_id IS NULL
ORDER BY id;
