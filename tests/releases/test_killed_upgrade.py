"""A process that is killed while it upgrades the first release's database leaves every row as it was."""

import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from storage.database import Database
from storage.files import backups
from storage.files.formats import format_of, migrations, reading
from tests.releases.kept import database_in

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it needs SIGKILL")

UPGRADE_UNTIL_KILLED = """
import asyncio, os, pathlib, signal, sqlite3, sys
from storage.database import Database

def die_at(statement):
    if sys.argv[2] in statement:
        os.kill(os.getpid(), signal.SIGKILL)

def connect(*given, plain=sqlite3.connect, **named):
    connection = plain(*given, **named)
    # With so small a cache, pages reach the disk before they are committed, as those of a large database do.
    connection.execute("PRAGMA cache_size = 1")
    connection.set_trace_callback(die_at)
    return connection

async def upgrade():
    await (await Database.open(pathlib.Path(sys.argv[1]))).close()

sqlite3.connect = connect
asyncio.run(upgrade())
"""


def kill_upgrade(path, statement):
    command = [sys.executable, "-c", UPGRADE_UNTIL_KILLED, str(path), statement]
    ended = subprocess.run(command, cwd=Path(__file__).parents[2], check=False, timeout=60)
    assert ended.returncode == -signal.SIGKILL


def dump(path):
    with reading(path) as connection:
        return list(connection.iterdump())


async def upgraded(path):
    await (await Database.open(path)).close()
    with closing(sqlite3.connect(path)) as connection, connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        # This is the second in which the upgrade ran, which two upgrades need not share.
        connection.execute("UPDATE posts SET owed_at = owed_at > 0")
    return dump(path)


async def test_kills_in_the_backup_and_among_the_migrations_leave_the_releases_own_file(tmp_path):
    path = database_in(tmp_path / "killed")
    released = dump(path)
    for statement in ("integrity_check", "DROP TABLE old_posts", "CREATE TABLE archives", "COMMIT"):
        kill_upgrade(path, statement)
        assert (format_of(path), dump(path)) == (1, released)
    assert await upgraded(path) == await upgraded(database_in(tmp_path / "spared"))
    kept = backups.backups_of(path)
    assert kept
    assert all(dump(backup.path) == released for backup in kept)


async def test_a_kill_just_after_the_last_migration_keeps_the_upgrade(tmp_path):
    path = database_in(tmp_path / "killed")
    kill_upgrade(path, "BEGIN IMMEDIATE")
    assert format_of(path) == len(migrations())
    assert await upgraded(path) == await upgraded(database_in(tmp_path / "spared"))
