-- Whom a server's ladders may name, and who has chosen to stay off them.
CREATE TABLE ladder_players (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    handle TEXT NOT NULL,
    stays_off INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE INDEX ladder_players_by_user ON ladder_players (user_id);

-- A game that began as a rated one. It has a number once it is over: ratings are worked out in that order.
CREATE TABLE rated_games (
    table_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    number INTEGER,
    ended_at REAL,
    voided INTEGER NOT NULL
);
CREATE INDEX rated_games_by_ladder ON rated_games (guild_id, game, number);

-- Who began a rated game, and how it went for them. Someone who has deleted their data has no user_id.
CREATE TABLE rated_results (
    table_id INTEGER NOT NULL REFERENCES rated_games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    place INTEGER,
    left_early INTEGER NOT NULL,
    counts INTEGER NOT NULL,
    mu_before REAL,
    sigma_before REAL,
    mu_after REAL,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
CREATE INDEX rated_results_by_user ON rated_results (user_id);

-- These follow from the results, and can be worked out again.
CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;
CREATE INDEX ratings_by_user ON ratings (user_id);

ALTER TABLE tables ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
-- Nobody stays off a ladder yet, so an open lobby lacks nothing that its own settings do not show.
UPDATE tables SET rated = 1 WHERE status = 'lobby' AND NOT hints AND guild_id IS NOT NULL;
