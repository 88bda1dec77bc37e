"""The lock that keeps a second bot off a database, where both would send every post."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from storage.formats import StorageError


@contextmanager
def sole_use(database: Path) -> Iterator[None]:
    """Hold SQLite's own lock on a file beside the database. The system frees it however the process ends."""
    try:
        database.parent.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(database.with_suffix(".lock"), timeout=0, isolation_level=None)
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"Cannot open the database {database}: {error}.") from error
    with closing(lock):
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise StorageError(f"Another copy of Ward Rounds is using {database}. Stop that one first.") from None
            raise StorageError(f"Cannot lock the database {database}: {error}.") from error
        yield
