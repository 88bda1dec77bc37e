"""Putting a backup in the database's place."""

import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from storage.backups import Kind, back_up, checked_copy, next_path, put_in_place
from storage.formats import Damaged, StorageError, reading, with_ending
from storage.lock import sole_use


def restore(database: Path, backup: Path) -> Path | None:
    """Restore the backup, and return where the replaced database is kept, if there was one."""
    with sole_use(database), checked_copy(backup, database.parent) as copy:
        kept = _set_aside(database, copy) if database.exists() else None
        # The old log would be played into the new file.
        for ending in ("-wal", "-shm", "-journal"):
            with_ending(database, ending).unlink(missing_ok=True)
        put_in_place(copy, database)
    return kept


def _set_aside(database: Path, successor: Path) -> Path:
    kept = next_path(database, Kind.REPLACED, datetime.now(UTC))
    try:
        back_up(database, kept)
    except Damaged:
        # It is copied byte for byte, since something may yet be recovered from it.
        kept.parent.mkdir(exist_ok=True)
        for ending in ("", "-wal"):
            if with_ending(database, ending).exists():
                shutil.copy(with_ending(database, ending), with_ending(kept, ending))
    else:
        _retire_ids(kept, successor)
    return kept


def _retire_ids(replaced: Path, successor: Path) -> None:
    """Carry the id counters over, so that the buttons of tables opened since the backup never point at new ones."""
    with reading(replaced) as old:
        counters = old.execute("SELECT name, seq FROM sqlite_sequence").fetchall()
    try:
        with closing(sqlite3.connect(successor)) as new, new:
            for name, highest in counters:
                update = new.execute("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?", (highest, name))
                if update.rowcount == 0:
                    new.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (name, highest))
    except sqlite3.Error as error:
        raise StorageError(f"Cannot write in {successor.parent}: {error}. Nothing was restored.") from error
