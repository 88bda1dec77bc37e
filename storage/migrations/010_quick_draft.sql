-- The quick draft. Tables that were opened before it keep the classic way.
ALTER TABLE tables ADD COLUMN quick INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN invited_at REAL NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN pinged_for TEXT NOT NULL DEFAULT '';
ALTER TABLE people ADD COLUMN ask_in_turn INTEGER NOT NULL DEFAULT 0;
