import asyncio
import sqlite3
import time
from contextlib import closing

import pytest

from storage.database import Database
from storage.files import backups
from storage.files.lock import sole_use
from tables.durations import DAY
from tests.releases.kept import contents, database_in


def rows(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql).fetchall()


def with_checkpoints(path):
    return [table_id for (table_id,) in rows(path, "SELECT DISTINCT table_id FROM checkpoints ORDER BY 1")]


@pytest.fixture
def path(wardrounds, tmp_path):
    """The release's Dice Hospital ended 400 days ago and its Clinic 100. Its Rush M.D. has slept for 400."""
    path = database_in(tmp_path / "data")
    rows(path, f"UPDATE tables SET active_at = {time.time()} - iif(id = 2, 100, 400) * {DAY}")
    rows(path, "UPDATE tables SET status = 'ended' WHERE id < 3")
    rows(path, "DELETE FROM posts")
    return path


def test_a_dry_run_is_the_default_works_beside_the_bot_and_changes_nothing(wardrounds, path, tmp_path):
    with sole_use(path):
        before = contents(tmp_path)
        said = wardrounds("prune")
        assert "1 game ended before" in said
        assert "(1 of Dice Hospital)" in said
        assert "wardrounds prune --days 365 --delete" in said
        assert "(1 of Clinic and 1 of Dice Hospital)" in wardrounds("prune --days 99")
        assert "nothing to prune" in wardrounds("prune --days 401")
        assert "Stop that one first" in wardrounds("prune --delete")
    assert contents(tmp_path) == before


def test_only_old_games_that_are_over_go_after_a_backup_and_the_file_shrinks_as_foretold(wardrounds, path):
    async def upgrade():
        await (await Database.open(path)).close()

    asyncio.run(upgrade())
    size = path.stat().st_size
    foretold = wardrounds("prune").split("would go from ")[1].splitlines()[0]
    assert f"went from {foretold}" in wardrounds("prune --delete")
    assert path.stat().st_size < size
    assert with_checkpoints(path) == [2, 3]
    assert rows(path, "SELECT DISTINCT table_id FROM moves ORDER BY 1") == [(2,), (3,)]
    [backup] = [backup for backup in backups.backups_of(path) if backup.kind == "manual"]
    assert with_checkpoints(backup.path) == [1, 2, 3]
    assert "nothing to prune" in wardrounds("prune --delete")


def test_a_game_that_still_owes_a_post_is_left(wardrounds, path):
    rows(path, "INSERT INTO posts VALUES (NULL, 1, 'nonce', CAST('{\"checkpoint\":1}' AS BLOB), 0)")
    assert "nothing to prune" in wardrounds("prune --delete")
    assert with_checkpoints(path) == [1, 2, 3]


def test_no_database_is_made_and_a_number_of_days_out_of_range_is_refused(wardrounds, tmp_path):
    assert "There is no database" in wardrounds("prune --delete")
    assert [wardrounds(f"prune --days {days} --delete") for days in ("0", "99999999999", "soon")] == [2, 2, 2]
    assert not contents(tmp_path)
