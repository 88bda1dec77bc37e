-- A finished co-operative game that counts for its server's board of best teams. Its players are its table's seats.
CREATE TABLE team_results (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    won INTEGER NOT NULL,
    score INTEGER NOT NULL,
    target INTEGER,
    unit TEXT NOT NULL
);
CREATE INDEX team_results_by_board ON team_results (guild_id, game);
