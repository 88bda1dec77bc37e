-- Where an invitation's ping is, for as long as that has buttons.
ALTER TABLE invitations ADD COLUMN ping_channel_id INTEGER;
ALTER TABLE invitations ADD COLUMN ping_message_id INTEGER;
