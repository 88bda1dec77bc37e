CREATE TABLE club_settings (
    guild_id INTEGER PRIMARY KEY,
    channel_id INTEGER,
    organiser_role_id INTEGER
);
