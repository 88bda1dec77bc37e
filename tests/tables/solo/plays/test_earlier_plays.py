import sqlite3
from contextlib import closing

from storage.database import Database
from storage.solo import plays
from tables.caveats import caveats_of
from tables.solo.plays.editions import expansions_of
from tests.releases.kept import RELEASES, database_in

RELEASED_ROWS = """
-- This is 03:00 UTC on 15 January 2027.
UPDATE tables SET status = 'finished', active_at = 1799982000, options = '{"icu":"on"}' WHERE id = 3;
UPDATE seats SET user_id = 500 + seat, score = 30, won = 1, hinted = seat WHERE table_id = 3;
INSERT INTO people VALUES (500, 'America/New_York', 0, 0, NULL, 0, 0, 0, 0);
INSERT INTO goal_entries VALUES (1, 500, 'clinic', 'poops', 1, '2026-03-01', 90, '', 'At home', NULL, 0, 0, 0, 0);
INSERT INTO goal_entries VALUES (2, 500, 'rush-md', 'any', 1, '2027-01-14', 30, '', '', 3, 0, 0, 0, 0);
"""


async def test_the_releases_finished_games_and_goal_entries_are_in_the_log_once_each(tmp_path):
    path = database_in(tmp_path, RELEASES[0])
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(RELEASED_ROWS)
    await (await Database.open(path)).close()
    reported, played = plays.whole_log(path, 500)
    assert (reported.day, reported.score, reported.note, reported.entry_id) == ("2026-03-01", 90, "At home", 1)
    assert (played.day, played.score, played.won, played.players) == ("2027-01-14", 30, True, 2)
    assert (played.table_id, expansions_of(played), caveats_of(played)) == (3, ["ICU"], "")
    assert [(row.day, caveats_of(row)) for row in plays.whole_log(path, 501)] == [("2027-01-15", "with hints")]
