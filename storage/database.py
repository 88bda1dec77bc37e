"""The connection, its migrations and its transactions."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from functools import cache, partial
from pathlib import Path
from typing import Self, TypeVar
from zoneinfo import ZoneInfo

import aiosqlite
import msgspec
from msgspec import Struct

from storage.files import backups, counters
from storage.files.counters import Counters
from storage.files.formats import (
    Damaged,
    StorageError,
    check_writable,
    format_of,
    is_damage,
    migrations,
    read_only_files,
    result_code,
)
from storage.trips import Connection, Lead, Statement, Trips, tables_with_dependents

T = TypeVar("T")
Row = TypeVar("Row", bound=Struct)
Cell = TypeVar("Cell", int, float, str, bytes)


class Unwritable(StorageError, OSError):
    """The database is locked, or its disk is full or failing. Nothing was stored, and a later try may work."""


_TEMPORARY_ERRORS = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)
_STATEMENTS_KEPT_PREPARED = 512
_SCRUB_TRIES = 120
_SCRUB_PAUSE_SECONDS = 0.25


@cache
def _insert_sql(table: str, fields: tuple[str, ...], replace: bool) -> str:
    verb = "INSERT OR REPLACE" if replace else "INSERT"
    columns = [name for name in fields if name != "id"]
    placeholders = ", ".join("?" for _ in columns)
    return f"{verb} INTO {table} ({', '.join(columns)}) VALUES ({placeholders})"


def _insertion(table: str, row: Struct, replace: bool) -> Statement:
    fields = row.__struct_fields__
    return _insert_sql(table, fields, replace), tuple([getattr(row, name) for name in fields if name != "id"])


class Transaction:
    """Values always travel as parameters. Only the names of our own tables and columns are ever spliced in."""

    def __init__(self, trips: Trips) -> None:
        self._trips = trips
        self.shown_ids: Counters = {}
        """These are the highest ids that this transaction has given out, of the kinds that people see."""
        self.written: asyncio.Event | None = None
        self.side_tasks: list[asyncio.Task[object]] = []

    def while_committing(self, work: Callable[[], Awaitable[T]]) -> Awaitable[T]:
        """Begin the work while the commit waits for the disk. Await its result once the transaction has ended.

        The commit can still fail, and then the work is cancelled. So it must change nothing and tell nobody.
        """
        written = self.written = self.written or asyncio.Event()

        async def once_written() -> T:
            # Begun any sooner, it would hold Python's lock against the writes.
            await written.wait()
            return await work()

        task = asyncio.create_task(once_written())
        self.side_tasks.append(task)
        return task

    def expect(self, sql: str, *values: object) -> None:
        """Say that this query is likely to be asked soon, so that it shares the next trip to SQLite's thread."""
        self._trips.expect((sql, values))

    def follow(self, lead: Lead) -> None:
        """Do as `expect` does, for queries whose values are still to be read."""
        self._trips.follow(lead)

    async def run(self, sql: str, *values: object) -> list[sqlite3.Row]:
        """Return a query's rows. A write is sent with the next query or the commit, which raises any error of it."""
        return list(await self._trips.run((sql, values)))

    async def column(self, kind: type[Cell], sql: str, *values: object) -> list[Cell]:
        return [msgspec.convert(row[0], kind) for row in await self.run(sql, *values)]

    async def value(self, kind: type[Cell], sql: str, *values: object) -> Cell | None:
        """Return the first row's first value, or None if there is no row or the value is NULL."""
        rows = await self.run(sql, *values)
        if not rows or rows[0][0] is None:
            return None
        return msgspec.convert(rows[0][0], kind)

    async def number(self, sql: str, *values: object) -> int:
        """Return the answer to a query that always has one, such as a count."""
        [(number,)] = await self.run(sql, *values)
        return int(number)

    async def all(self, shape: type[Row], sql: str, *values: object) -> list[Row]:
        rows = await self._trips.run((sql, values))
        if not rows:
            return []
        columns = rows[0].keys()
        return [msgspec.convert(dict(zip(columns, row, strict=True)), shape, strict=False) for row in rows]

    async def first(self, shape: type[Row], sql: str, *values: object) -> Row | None:
        rows = await self.all(shape, sql, *values)
        return rows[0] if rows else None

    async def insert(self, table: str, row: Struct, *, replace: bool = False) -> int:
        """Insert the row and return its id. A field named `id` is left for SQLite to fill."""
        row_id = await self._trips.insert(_insertion(table, row, replace))
        if table in counters.SHOWN_IDS:
            self.shown_ids[table] = row_id
        return row_id

    async def store(self, table: str, row: Struct, *, replace: bool = False) -> None:
        """Insert a row whose id nobody needs or sees. That takes no trip to SQLite's thread of its own."""
        await self._trips.run(_insertion(table, row, replace))

    async def insert_many(self, table: str, rows: Sequence[Struct]) -> None:
        """Do as `insert` does for each of one or more rows, in few trips to SQLite's thread."""
        *earlier, last = rows
        for row in earlier:
            await self.store(table, row)
        await self.insert(table, last)


class Database:
    def __init__(self, connection: Connection, path: Path, with_dependents: frozenset[str]) -> None:
        self._connection = connection
        self._with_dependents = with_dependents
        self.path = path
        self._lock = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        check_writable(path)
        version = await asyncio.to_thread(format_of, path)
        if 0 < version < len(migrations()):
            await asyncio.to_thread(backups.before_upgrade, path)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            connection = Connection(partial(_connect, path), iter_chunk_size=64)
            await connection
        except (OSError, sqlite3.Error) as error:
            raise StorageError(f"Cannot open the database {path}: {error}.") from error
        try:
            await _prepare(connection, version)
            await _agree_on_counters(connection, path)
            with_dependents = await tables_with_dependents(connection)
        except BaseException as error:
            await connection.close()
            if isinstance(error, sqlite3.Error) and is_damage(error):
                raise Damaged(f"{path} is damaged: {error}.") from error
            if isinstance(error, sqlite3.Error | OSError):
                raise StorageError(f"Cannot use the database {path}: {error}.") from error
            raise
        return cls(connection, path, with_dependents)

    async def close(self) -> None:
        async with self._lock:
            await self._connection.close()

    async def scrub(self) -> None:
        """Empty the write-ahead log, where deleted rows linger."""
        for _ in range(_SCRUB_TRIES):
            if await self._try_to_empty_log():
                return
            await asyncio.sleep(_SCRUB_PAUSE_SECONDS)

    async def _try_to_empty_log(self) -> bool:
        async with self._lock:
            run = self._connection.execute_fetchall
            [(usual_timeout,)] = await run("PRAGMA busy_timeout")
            try:
                # A backup may be reading the log. To wait for it in here would hold up every click.
                await run("PRAGMA busy_timeout = 0")
                [(blocked, *_)] = await run("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                await run(f"PRAGMA busy_timeout = {usual_timeout}")
        return not blocked

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """Store all of the block's changes or none. Transactions run one at a time, so never await the network."""
        trips = Trips(self._connection, self._with_dependents)
        tx = Transaction(trips)
        try:
            async with self._lock:
                try:
                    yield tx
                    if tx.shown_ids:
                        await self._keep_counters(tx.shown_ids)
                except BaseException:
                    await self._connection.rollback()
                    raise
            # No other task runs before this joins the thread's queue, so the next transaction can line up behind it.
            await trips.commit(tx.written)
        except BaseException as error:
            for task in tx.side_tasks:
                task.cancel()
            if isinstance(error, sqlite3.Error):
                self._raise_if_about_the_file(error)
            raise
        finally:
            trips.end()

    async def _keep_counters(self, shown_ids: Counters) -> None:
        try:
            await asyncio.to_thread(counters.keep_beside, self.path, shown_ids)
        except OSError as error:
            raise Unwritable(f"{counters.file_of(self.path)} cannot be written to: {error.strerror}.") from error

    def _raise_if_about_the_file(self, error: sqlite3.Error) -> None:
        """SQLite's own errors do not say which file is at fault."""
        if is_damage(error):
            raise Damaged(f"{self.path} is damaged: {error}.") from error
        if result_code(error) in _TEMPORARY_ERRORS:
            at_fault = next(iter(read_only_files(self.path)), self.path)
            raise Unwritable(f"{at_fault} cannot be written to: {error}.") from error


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, isolation_level=None, cached_statements=_STATEMENTS_KEPT_PREPARED)


def _local_day(moment: float, zone: str | None) -> str:
    """Migrations call this, because SQLite knows no time zones."""
    return datetime.fromtimestamp(moment, ZoneInfo(zone) if zone else UTC).date().isoformat()


async def _prepare(connection: aiosqlite.Connection, version: int) -> None:
    connection.row_factory = sqlite3.Row
    await connection.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
    )
    await connection.create_function("local_day", 2, _local_day)
    if scripts := migrations()[version:]:
        # They are one transaction, so an upgrade that is cut short leaves a file that the earlier release still opens.
        steps = ["BEGIN", *scripts, f"PRAGMA user_version = {version + len(scripts)}", "COMMIT"]
        await connection.executescript(";\n".join(steps))


async def _agree_on_counters(connection: aiosqlite.Connection, path: Path) -> None:
    """Give out no id twice, even if the database has been deleted or an older one copied over it."""
    await connection.execute_fetchall("BEGIN IMMEDIATE")
    for sql, values in counters.statements_to_raise(await asyncio.to_thread(counters.kept_beside, path)):
        await connection.execute_fetchall(sql, values)
    rows = await connection.execute_fetchall("SELECT name, seq FROM sqlite_sequence")
    await connection.commit()
    shown_ids = {name: number for name, number in rows if name in counters.SHOWN_IDS}
    await asyncio.to_thread(counters.keep_beside, path, shown_ids)
