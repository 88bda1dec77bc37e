"""One bot to a database. Two would each send every post."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from storage.formats import StorageError


@contextmanager
def sole_use(database: Path) -> Iterator[None]:
    """SQLite's own lock on a file beside it, which the system frees however the process ends."""
    try:
        database.parent.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(database.with_suffix(".lock"), timeout=0, isolation_level=None)
    except (OSError, sqlite3.Error) as fault:
        raise StorageError(f"Cannot open the database {database}: {fault}.") from fault
    with closing(lock):
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as fault:
            if fault.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise StorageError(f"Another copy of Ward Rounds is using {database}. Stop that one first.") from None
            raise StorageError(f"Cannot lock the database {database}: {fault}.") from fault
        yield
