-- Every click looks for its person's name among the votes.
CREATE INDEX votes_by_user ON votes (user_id);
