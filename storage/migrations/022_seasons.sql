-- A server numbers its own seasons, and has one at a time.
CREATE TABLE seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    game TEXT NOT NULL,
    options TEXT NOT NULL,
    pace REAL NOT NULL,
    round_length REAL NOT NULL,
    organiser_id INTEGER,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    stage TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    round INTEGER NOT NULL,
    due_at REAL NOT NULL,
    overdue INTEGER NOT NULL,
    hitch TEXT NOT NULL,
    setup_fault TEXT NOT NULL,
    ask_at REAL,
    UNIQUE (guild_id, number)
);
CREATE INDEX seasons_by_organiser ON seasons (organiser_id);

-- Entrants are numbered in the order in which they joined. One whose data is deleted keeps only that number.
CREATE TABLE season_entrants (
    season_id INTEGER NOT NULL REFERENCES seasons,
    entrant INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    handle TEXT NOT NULL,
    withdrawn INTEGER NOT NULL,
    PRIMARY KEY (season_id, entrant)
) WITHOUT ROWID;
CREATE UNIQUE INDEX season_entrants_by_user ON season_entrants (user_id, season_id);

-- A match is one table of a round. It is stored before its table is opened, and its result outlasts that table.
CREATE TABLE season_matches (
    season_id INTEGER NOT NULL REFERENCES seasons,
    round INTEGER NOT NULL,
    number INTEGER NOT NULL,
    state TEXT NOT NULL,
    table_id INTEGER UNIQUE,
    medal TEXT NOT NULL,
    PRIMARY KEY (season_id, round, number)
) WITHOUT ROWID;

CREATE TABLE season_seats (
    season_id INTEGER NOT NULL REFERENCES seasons,
    round INTEGER NOT NULL,
    entrant INTEGER NOT NULL,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    has_left INTEGER NOT NULL,
    place INTEGER NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (season_id, round, entrant)
) WITHOUT ROWID;
