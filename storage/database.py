"""The connection, its migrations and its transactions."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path
from typing import Any, Self, TypeVar

import aiosqlite
import msgspec
from msgspec import Struct

from storage import backups
from storage.formats import StorageError, format_of, migrations

Row = TypeVar("Row", bound=Struct)


class Unwritable(StorageError, OSError):
    """It is locked, or its disk is full or failing. Nothing was stored, and trying again later may work."""


_PASSING = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)
_SCRUB_TRIES, _SCRUB_PAUSE = 120, 0.25


@cache
def _insertion(verb: str, table: str, columns: tuple[str, ...]) -> str:
    return f"{verb} INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"


class Transaction:
    """Values always travel as parameters. Only the names of our own tables and columns are ever spliced in."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: object) -> list[Any]:
        return list(await self._connection.execute_fetchall(sql, values))

    async def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in await self.run(sql, *values)]

    async def value(self, sql: str, *values: object) -> Any:
        return next(iter(await self.column(sql, *values)), None)

    async def all(self, shape: type[Row], sql: str, *values: object) -> list[Row]:
        return [msgspec.convert(dict(row), shape, strict=False) for row in await self.run(sql, *values)]

    async def first(self, shape: type[Row], sql: str, *values: object) -> Row | None:
        return next(iter(await self.all(shape, sql, *values)), None)

    async def insert(self, table: str, row: Struct, *, replace: bool = False) -> int:
        """An `id` field is left to SQLite, and is given back."""
        columns = tuple(name for name in row.__struct_fields__ if name != "id")
        sql = _insertion("INSERT OR REPLACE" if replace else "INSERT", table, columns)
        inserted = await self._connection.execute_insert(sql, [getattr(row, name) for name in columns])
        return int(inserted[0]) if inserted else 0


class Database:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._turn = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        version = await asyncio.to_thread(format_of, path)
        if 0 < version < len(migrations()):
            await asyncio.to_thread(backups.before_upgrade, path)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            connection = await aiosqlite.connect(path, isolation_level=None)
        except (OSError, sqlite3.Error) as fault:
            raise StorageError(f"Cannot open the database {path}: {fault}.") from fault
        try:
            await _prepare(connection, version)
        except BaseException as fault:
            await connection.close()
            if isinstance(fault, sqlite3.Error):
                raise StorageError(f"Cannot use the database {path}: {fault}.") from fault
            raise
        return cls(connection)

    async def close(self) -> None:
        async with self._turn:
            await self._connection.close()

    async def scrub(self) -> None:
        """Empty the write-ahead log, where deleted rows linger."""
        for _ in range(_SCRUB_TRIES):
            async with self._turn:
                tx = Transaction(self._connection)
                patience = await tx.value("PRAGMA busy_timeout")
                try:
                    # A backup may be reading the log. To wait for it in here would hold up every click.
                    await tx.run("PRAGMA busy_timeout = 0")
                    if not await tx.value("PRAGMA wal_checkpoint(TRUNCATE)"):
                        return
                finally:
                    await tx.run(f"PRAGMA busy_timeout = {patience}")
            await asyncio.sleep(_SCRUB_PAUSE)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """All or nothing, and one at a time. Never wait for the network inside one."""
        async with self._turn:
            try:
                await self._connection.execute_fetchall("BEGIN IMMEDIATE")
                yield Transaction(self._connection)
                await self._connection.commit()
            except BaseException as fault:
                await self._connection.rollback()
                if isinstance(fault, sqlite3.OperationalError) and fault.sqlite_errorcode & 0xFF in _PASSING:
                    raise Unwritable(f"The database cannot be written to: {fault}.") from fault
                raise


async def _prepare(connection: aiosqlite.Connection, version: int) -> None:
    connection.row_factory = sqlite3.Row
    await connection.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
    )
    for number, script in enumerate(migrations()[version:], version + 1):
        await connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
