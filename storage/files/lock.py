"""The lock that keeps a second bot off a database, where both would send every post."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from storage.files.formats import StorageError, check_writable


@contextmanager
def sole_use(database: Path) -> Iterator[None]:
    """Hold SQLite's own lock on a file beside the database. The system frees it however the process ends."""
    lock_file = database.with_suffix(".lock")
    check_writable(lock_file)
    try:
        database.parent.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(lock_file, timeout=0, isolation_level=None)
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"Cannot open the database {database}: {error}.") from error
    with closing(lock):
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise StorageError(f"Another copy of Ward Rounds is using {database}. Stop that one first.") from None
            raise StorageError(f"Cannot lock the database {database} with {lock_file}: {error}.") from error
        yield
