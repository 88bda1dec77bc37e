import asyncio
import re
import sqlite3
from contextlib import suppress

import pytest

from storage import meta, plans
from storage.database import Database
from storage.trips import Connection, Lead
from tests.tables.parlour import Parlour


@pytest.fixture
async def database(tmp_path):
    opened = await Database.open(tmp_path / "test.sqlite3")
    yield opened
    await opened.close()


@pytest.fixture
def trips(monkeypatch):
    made, run, commit = [], Connection.execute_together, Connection.commit_with
    monkeypatch.setattr(Connection, "commit_with", lambda self, *sent: made.append(sent) or commit(self, *sent))
    monkeypatch.setattr(Connection, "execute_together", lambda self, *sent: made.append(sent) or run(self, *sent))
    return made


async def test_writes_go_with_the_commit(database, trips):
    async with database.transaction() as tx:
        await meta.put(tx, "one", "1")
        await meta.put(tx, "two", "2")
    assert len(trips) == 1
    async with database.transaction() as tx:
        assert [await meta.get(tx, "one"), await meta.get(tx, "two")] == ["1", "2"]


async def test_a_query_is_asked_again_only_after_a_write_to_its_table(database, trips):
    async with database.transaction() as tx:
        assert await meta.get(tx, "key") == ""
        await plans.clear(tx, 1)
        assert await meta.get(tx, "key") == ""
        assert len(trips) == 1
        await meta.put(tx, "key", "value")
        assert await meta.get(tx, "key") == "value"


async def test_an_expected_query_shares_a_trip_and_sees_the_writes_before_it(database, trips):
    count = "SELECT count(*) FROM meta WHERE key = ?"
    async with database.transaction() as tx:
        tx.expect(count, "key")
        await meta.put(tx, "key", "value")
        await meta.get(tx, "other")
        assert await tx.number(count, "key") == 1
        assert len(trips) == 1


async def test_a_query_sees_what_a_deletion_took_with_it(database):
    parlour = Parlour(database)
    await parlour.begin(1)
    async with database.transaction() as tx:
        assert await tx.number("SELECT count(*) FROM seats") == 1
        await tx.run("DELETE FROM tables WHERE id = ?", parlour.id)
        assert await tx.number("SELECT count(*) FROM seats") == 0


async def test_only_a_deletion_changes_a_table_that_its_statement_does_not_name(database):
    """Kept answers rest on this."""
    async with database.transaction() as tx:
        schema = " ".join(await tx.column(str, "SELECT sql FROM sqlite_master WHERE sql IS NOT NULL"))
    assert set(re.findall(r"CREATE TRIGGER \w+ \w+ (\w+)", schema)) == {"DELETE"}
    assert "ON UPDATE" not in schema
    assert "CREATE VIEW" not in schema


async def test_nothing_is_stored_after_a_write_that_failed_even_if_its_error_was_caught(database):
    async def write():
        async with database.transaction() as tx:
            await meta.put(tx, "before", "value")
            await plans.put(tx, table_id=404, seat=0, key="pick", wishes=[])
            with suppress(sqlite3.IntegrityError):
                await meta.get(tx, "before")

    with pytest.raises(sqlite3.IntegrityError):
        await write()
    async with database.transaction() as tx:
        assert await meta.get(tx, "before") == ""


async def test_a_write_after_the_end_is_refused_and_not_dropped(database):
    async with database.transaction() as tx:
        pass
    with pytest.raises(sqlite3.ProgrammingError, match="has ended"):
        await meta.put(tx, "key", "value")


async def test_a_commit_that_fails_does_not_spoil_the_transaction_queued_behind_it(database):
    async def fail():
        async with database.transaction() as tx:
            await meta.get(tx, "lost")
            await meta.put(tx, "lost", "1")
            await tx.run("INSERT INTO meta VALUES ('empty', NULL)")

    async def follow():
        async with database.transaction() as tx:
            await meta.put(tx, "kept", await meta.get(tx, "lost") or "nothing seen")

    failure, success = await asyncio.gather(fail(), follow(), return_exceptions=True)
    assert (type(failure), success) == (sqlite3.IntegrityError, None)
    async with database.transaction() as tx:
        assert [await meta.get(tx, "lost"), await meta.get(tx, "kept")] == ["", "nothing seen"]


async def test_each_of_many_transactions_at_once_sees_all_that_came_before_it(database):
    async def count():
        async with database.transaction() as tx:
            await meta.put(tx, "count", str(int(await meta.get(tx, "count") or 0) + 1))

    await asyncio.gather(*(count() for _ in range(50)))
    async with database.transaction() as tx:
        assert await meta.get(tx, "count") == "50"


async def test_the_queries_that_a_lead_names_share_its_trip_and_still_see_later_writes(database, trips):
    async with database.transaction() as tx:
        await meta.put(tx, "pointer", "target")
        await meta.put(tx, "target", "found")
    sql = "SELECT value FROM meta WHERE key = ?"
    trips.clear()
    async with database.transaction() as tx:
        tx.follow(Lead((sql, ("pointer",)), lambda row: [(sql, (row["value"],))]))
        assert await meta.get(tx, "other") == ""
        assert (await meta.get(tx, "target"), len(trips)) == ("found", 1)
        await meta.put(tx, "target", "changed")
        assert await meta.get(tx, "target") == "changed"


async def test_work_begun_while_committing_is_done_and_its_transaction_is_stored(database):
    async def draw():
        return "a panel"

    async with database.transaction() as tx:
        panel = tx.while_committing(draw)
        await meta.put(tx, "move", await meta.get(tx, "move") + "played")
        assert not panel.done()
    assert await panel == "a panel"
    async with database.transaction() as tx:
        assert await meta.get(tx, "move") == "played"


@pytest.mark.parametrize(
    "statements",
    [
        ["SELECT nothing FROM nowhere"],
        ["INSERT INTO meta VALUES ('empty', NULL)"],
        ["PRAGMA defer_foreign_keys = ON", "INSERT INTO checkpoints VALUES (404, 0, x'00')"],
    ],
    ids=["a query", "a write", "the commit"],
)
async def test_work_begun_while_committing_is_cancelled_by_the_failure_of(database, statements):
    waiting = []

    async def fail():
        async with database.transaction() as tx:
            waiting.append(tx.while_committing(asyncio.Event().wait))
            await meta.put(tx, "move", "played")
            for sql in statements:
                await tx.run(sql)

    with pytest.raises(sqlite3.Error):
        await fail()
    await asyncio.wait(waiting, timeout=30)
    assert waiting[0].cancelled()
    async with database.transaction() as tx:
        assert await meta.get(tx, "move") == ""
