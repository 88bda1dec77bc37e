CREATE TABLE meta (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE components (
    digest TEXT PRIMARY KEY,
    json BLOB NOT NULL
);

-- AUTOINCREMENT, so that an old button can never point at a newer table.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    status TEXT NOT NULL,
    guild_id INTEGER,
    channel_id INTEGER NOT NULL,
    parent_id INTEGER,
    lobby_channel_id INTEGER NOT NULL,
    lobby_message_id INTEGER,
    needs_thread INTEGER NOT NULL,
    host_id INTEGER NOT NULL,
    capacity INTEGER NOT NULL,
    options TEXT NOT NULL,
    seed TEXT NOT NULL,
    components TEXT REFERENCES components,
    corrected INTEGER NOT NULL,
    rules_version INTEGER NOT NULL,
    checkpoint INTEGER NOT NULL,
    created_at REAL NOT NULL,
    active_at REAL NOT NULL,
    pace REAL NOT NULL,
    pause TEXT NOT NULL,
    pause_cause TEXT NOT NULL,
    paused_at REAL NOT NULL,
    hints INTEGER NOT NULL,
    state BLOB
);
CREATE UNIQUE INDEX one_live_table_in_a_channel ON tables (channel_id) WHERE status IN ('lobby', 'playing');
CREATE INDEX tables_by_channel ON tables (channel_id);
CREATE INDEX tables_by_parent ON tables (parent_id);
CREATE INDEX tables_by_guild ON tables (guild_id);

CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    handle TEXT NOT NULL,
    revision INTEGER NOT NULL,
    waiting_since REAL,
    score INTEGER,
    won INTEGER NOT NULL,
    heard_at REAL,
    calls INTEGER NOT NULL,
    called_at REAL NOT NULL,
    snoozed_until REAL,
    nudged_at REAL,
    invited TEXT NOT NULL,
    played_for TEXT NOT NULL,
    replaced INTEGER NOT NULL,
    computer TEXT NOT NULL,
    notes TEXT NOT NULL,
    assisted INTEGER NOT NULL,
    hinted INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id);
CREATE INDEX computers_waited_on ON seats (table_id) WHERE computer != '' AND waiting_since IS NOT NULL;

CREATE TABLE checkpoints (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    state BLOB NOT NULL,
    PRIMARY KEY (table_id, number)
);

CREATE TABLE moves (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    checkpoint INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    notation TEXT NOT NULL,
    secret INTEGER NOT NULL,
    exposed INTEGER NOT NULL,
    told INTEGER NOT NULL,
    played_at REAL NOT NULL,
    events BLOB NOT NULL,
    source TEXT NOT NULL
);
CREATE INDEX moves_by_phase ON moves (table_id, checkpoint);

CREATE TABLE posts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    nonce TEXT NOT NULL,
    body BLOB NOT NULL,
    aside INTEGER NOT NULL
);
CREATE INDEX posts_by_table ON posts (table_id);

CREATE TABLE votes (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    motion TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    cast_at REAL NOT NULL,
    name TEXT NOT NULL,
    handle TEXT NOT NULL,
    PRIMARY KEY (table_id, motion, user_id)
) WITHOUT ROWID;

CREATE TABLE timers (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    kind TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    due REAL NOT NULL,
    note TEXT NOT NULL,
    PRIMARY KEY (table_id, kind, user_id)
) WITHOUT ROWID;
CREATE INDEX timers_by_due ON timers (due);

CREATE TABLE plans (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    key TEXT NOT NULL,
    wishes TEXT NOT NULL,
    PRIMARY KEY (table_id, seat, key)
) WITHOUT ROWID;

CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    zone TEXT NOT NULL,
    quiet_from INTEGER NOT NULL,
    quiet_to INTEGER NOT NULL,
    pace REAL,
    dms INTEGER NOT NULL,
    dm_closed INTEGER NOT NULL,
    invitations INTEGER NOT NULL,
    away_until REAL NOT NULL
);

CREATE TABLE habits (
    user_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    habit TEXT NOT NULL,
    way TEXT NOT NULL,
    PRIMARY KEY (user_id, game, habit)
) WITHOUT ROWID;

-- How long each turn waited for its first move.
CREATE TABLE answers (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL,
    seconds REAL NOT NULL
);
CREATE INDEX answers_by_user ON answers (user_id);

CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    channels TEXT NOT NULL,
    pace REAL NOT NULL,
    voice TEXT NOT NULL
);

-- Apart from the tables, so that an imported game can never count as one played here.
CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    file BLOB NOT NULL
);
CREATE INDEX imports_by_user ON imports (user_id);

-- An entry with a table_id was judged by the game. One without was reported by its player.
CREATE TABLE goal_entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    goal TEXT NOT NULL,
    met INTEGER NOT NULL,
    day TEXT NOT NULL,
    score INTEGER,
    difficulty TEXT NOT NULL,
    note TEXT NOT NULL,
    table_id INTEGER,
    corrected INTEGER NOT NULL,
    replaced INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    hinted INTEGER NOT NULL
);
CREATE INDEX goal_entries_by_user ON goal_entries (user_id);
