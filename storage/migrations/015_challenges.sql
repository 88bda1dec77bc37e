-- The deal of each daily and weekly challenge. Its id comes from the calendar, and its body is secret.
CREATE TABLE challenges (
    challenge_id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    components TEXT NOT NULL,
    target INTEGER NOT NULL,
    state BLOB NOT NULL,
    line BLOB NOT NULL
);

-- One row for each person and challenge. Only the first try writes the score.
CREATE TABLE challenge_tries (
    user_id INTEGER NOT NULL,
    challenge_id INTEGER NOT NULL REFERENCES challenges,
    revision INTEGER NOT NULL,
    practice INTEGER NOT NULL,
    score INTEGER,
    state BLOB,
    checkpoint BLOB,
    moves TEXT NOT NULL,
    PRIMARY KEY (user_id, challenge_id)
);
CREATE INDEX challenge_tries_in_play ON challenge_tries (challenge_id) WHERE state IS NOT NULL;

-- What is left of a deleted try until its challenge closes: a remainder of the person's id, which many ids share.
CREATE TABLE spent_tries (
    challenge_id INTEGER NOT NULL,
    remainder INTEGER NOT NULL,
    PRIMARY KEY (challenge_id, remainder)
) WITHOUT ROWID;

CREATE TABLE challenge_boards (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

CREATE TABLE challenge_channels (
    guild_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL
);
