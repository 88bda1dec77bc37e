-- What a finished solo game earned. A game that finished before this has no row until its player opens the cabinet.
CREATE TABLE solo_results (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    medal TEXT NOT NULL,
    next_medal TEXT NOT NULL,
    short_by INTEGER NOT NULL,
    progress TEXT NOT NULL
);

CREATE TABLE own_goals (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    words TEXT NOT NULL,
    measure TEXT NOT NULL,
    target INTEGER NOT NULL,
    game TEXT NOT NULL,
    solo INTEGER NOT NULL,
    first_day TEXT NOT NULL,
    last_day TEXT NOT NULL,
    ticked INTEGER NOT NULL
);
CREATE INDEX own_goals_by_user ON own_goals (user_id);
