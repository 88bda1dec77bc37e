ALTER TABLE tables ADD COLUMN private INTEGER NOT NULL DEFAULT 0;
ALTER TABLE people ADD COLUMN refuses_invitations INTEGER NOT NULL DEFAULT 0;

-- An invitation outlives its table, because the limits on inviting count it.
CREATE TABLE invitations (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    table_id INTEGER REFERENCES tables ON DELETE SET NULL,
    inviter_id INTEGER NOT NULL,
    guest_id INTEGER NOT NULL,
    invited_at REAL NOT NULL,
    answer TEXT NOT NULL,
    ping TEXT NOT NULL,
    UNIQUE (table_id, guest_id)
);
CREATE INDEX invitations_by_guest ON invitations (guest_id, invited_at);
CREATE INDEX invitations_by_inviter ON invitations (inviter_id, invited_at);
CREATE INDEX invitations_by_guild ON invitations (guild_id);

-- The one message in which a server keeps its list of tables.
CREATE TABLE kept_lists (
    guild_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    nonce TEXT NOT NULL
);
CREATE INDEX tables_by_guild_and_status ON tables (guild_id, status);
