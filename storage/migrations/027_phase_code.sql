-- The digest of the rules' code that has played the whole of the present phase, or '' if there is no one such code.
ALTER TABLE tables ADD COLUMN phase_code TEXT NOT NULL DEFAULT '';
