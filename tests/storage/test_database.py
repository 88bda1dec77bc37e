import asyncio
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from storage import meta
from storage.database import Database
from storage.files.formats import StorageError, migrations


@pytest.fixture
async def database(tmp_path):
    opened = await Database.open(tmp_path / "new" / "test.sqlite3")
    yield opened
    await opened.close()


async def test_a_new_file_has_every_migration_a_log_ahead_and_full_sync(database):
    async with database.transaction() as tx:
        settings = [(await tx.run(f"PRAGMA {name}"))[0][0] for name in ("user_version", "journal_mode", "synchronous")]
    assert settings == [len(migrations()), "wal", 2]


async def test_a_cancelled_transaction_leaves_nothing(database):
    written = asyncio.Event()

    async def write():
        async with database.transaction() as tx:
            await meta.put(tx, "key", "value")
            written.set()
            await asyncio.Event().wait()

    task = asyncio.create_task(write())
    await written.wait()
    task.cancel()
    async with database.transaction() as tx:
        assert await meta.get(tx, "key") == ""


async def test_a_file_from_a_later_release_is_refused_untouched(tmp_path):
    path = tmp_path / "later.sqlite3"
    with closing(sqlite3.connect(path)) as later:
        later.execute("PRAGMA user_version = 999")
    before = path.read_bytes()
    with pytest.raises(StorageError, match="later release"):
        await Database.open(path)
    assert path.read_bytes() == before


async def test_a_file_that_is_no_database_is_named(tmp_path):
    path = tmp_path / "notes.sqlite3"
    path.write_text("shopping list " * 20)
    with pytest.raises(StorageError, match=r"notes\.sqlite3"):
        await Database.open(path)


def test_no_sql_needs_a_later_sqlite_than_the_oldest_that_is_promised():
    later = r"RETURNING|DROP COLUMN|STRICT|->>|MATERIALIZED|(RIGHT|FULL)( OUTER)? JOIN|unixepoch\(|concat\(|jsonb"
    files = [file for file in Path(meta.__file__).parent.rglob("*") if file.suffix in (".py", ".sql")]
    assert len(files) > 10
    assert [file.name for file in files if re.search(later, file.read_text("utf-8"))] == []
