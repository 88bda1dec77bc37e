-- Whether a person has been asked for their time zone, so that they are asked once.
ALTER TABLE people ADD COLUMN zone_asked INTEGER NOT NULL DEFAULT 0;
