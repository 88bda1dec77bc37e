"""The connection, its migrations and its transactions."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any, Self, TypeVar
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

Row = TypeVar("Row", bound=Struct)


class Unwritable(StorageError, OSError):
    """The database is locked, or its disk is full or failing. Nothing was stored, and a later try may work."""


_TEMPORARY_ERRORS = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)
_SCRUB_TRIES = 120
_SCRUB_PAUSE_SECONDS = 0.25


@cache
def _insert_statement(table: str, columns: tuple[str, ...], replace: bool) -> str:
    verb = "INSERT OR REPLACE" if replace else "INSERT"
    placeholders = ", ".join("?" for _ in columns)
    return f"{verb} INTO {table} ({', '.join(columns)}) VALUES ({placeholders})"


class Transaction:
    """Values always travel as parameters. Only the names of our own tables and columns are ever spliced in."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self.shown_ids: Counters = {}
        """These are the highest ids that this transaction has given out, of the kinds that people see."""

    async def run(self, sql: str, *values: object) -> list[Any]:
        return list(await self._connection.execute_fetchall(sql, values))

    async def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in await self.run(sql, *values)]

    async def value(self, sql: str, *values: object) -> Any:
        column = await self.column(sql, *values)
        return column[0] if column else None

    async def all(self, shape: type[Row], sql: str, *values: object) -> list[Row]:
        return [msgspec.convert(dict(row), shape, strict=False) for row in await self.run(sql, *values)]

    async def first(self, shape: type[Row], sql: str, *values: object) -> Row | None:
        rows = await self.all(shape, sql, *values)
        return rows[0] if rows else None

    async def insert(self, table: str, row: Struct, *, replace: bool = False) -> int:
        """Insert the row and return its id. A field named `id` is left for SQLite to fill."""
        columns = tuple(name for name in row.__struct_fields__ if name != "id")
        sql = _insert_statement(table, columns, replace)
        inserted = await self._connection.execute_insert(sql, [getattr(row, name) for name in columns])
        row_id = int(inserted[0]) if inserted else 0
        if table in counters.SHOWN_IDS:
            self.shown_ids[table] = row_id
        return row_id

    async def insert_many(self, table: str, rows: Sequence[Struct]) -> None:
        """Do as `insert` does for each of one or more rows, in one trip to SQLite's thread."""
        *earlier, last = rows
        columns = tuple(name for name in last.__struct_fields__ if name != "id")
        values = [[getattr(row, name) for name in columns] for row in earlier]
        cursor = await self._connection.executemany(_insert_statement(table, columns, False), values)
        await cursor.close()
        await self.insert(table, last)


class Database:
    def __init__(self, connection: aiosqlite.Connection, path: Path) -> None:
        self._connection = connection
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
            connection = await aiosqlite.connect(path, isolation_level=None)
        except (OSError, sqlite3.Error) as error:
            raise StorageError(f"Cannot open the database {path}: {error}.") from error
        try:
            await _prepare(connection, version)
            await _agree_on_counters(connection, path)
        except BaseException as error:
            await connection.close()
            if isinstance(error, sqlite3.Error) and is_damage(error):
                raise Damaged(f"{path} is damaged: {error}.") from error
            if isinstance(error, sqlite3.Error | OSError):
                raise StorageError(f"Cannot use the database {path}: {error}.") from error
            raise
        return cls(connection, path)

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
            tx = Transaction(self._connection)
            usual_timeout = await tx.value("PRAGMA busy_timeout")
            try:
                # A backup may be reading the log. To wait for it in here would hold up every click.
                await tx.run("PRAGMA busy_timeout = 0")
                blocked = await tx.value("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                await tx.run(f"PRAGMA busy_timeout = {usual_timeout}")
        return not blocked

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """Store all of the block's changes or none. Transactions run one at a time, so never await the network."""
        async with self._lock:
            try:
                await self._connection.execute_fetchall("BEGIN IMMEDIATE")
                tx = Transaction(self._connection)
                yield tx
                if tx.shown_ids:
                    await self._keep_counters(tx.shown_ids)
                await self._connection.commit()
            except BaseException as error:
                await self._connection.rollback()
                if isinstance(error, sqlite3.Error):
                    self._raise_if_about_the_file(error)
                raise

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


def _local_day(moment: float, zone: str | None) -> str:
    """Migrations call this, because SQLite knows no time zones."""
    return datetime.fromtimestamp(moment, ZoneInfo(zone) if zone else UTC).date().isoformat()


async def _prepare(connection: aiosqlite.Connection, version: int) -> None:
    connection.row_factory = sqlite3.Row
    await connection.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
    )
    await connection.create_function("local_day", 2, _local_day)
    for number, script in enumerate(migrations()[version:], version + 1):
        await connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")


async def _agree_on_counters(connection: aiosqlite.Connection, path: Path) -> None:
    """Give out no id twice, even if the database has been deleted or an older one copied over it."""
    await connection.execute_fetchall("BEGIN IMMEDIATE")
    for sql, values in counters.statements_to_raise(await asyncio.to_thread(counters.kept_beside, path)):
        await connection.execute_fetchall(sql, values)
    rows = await connection.execute_fetchall("SELECT name, seq FROM sqlite_sequence")
    await connection.commit()
    shown_ids = {name: number for name, number in rows if name in counters.SHOWN_IDS}
    await asyncio.to_thread(counters.keep_beside, path, shown_ids)
