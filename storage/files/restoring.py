"""Putting a backup in the database's place."""

import secrets
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from storage import meta
from storage.files import counters
from storage.files.backups import Kind, back_up, backups_of, checked_copy, next_path, put_in_place
from storage.files.counters import RESTORES, REVISIONS_A_RESTORE, SHOWN_IDS, Counters
from storage.files.formats import Damaged, StorageError, with_ending
from storage.files.lock import sole_use

_IDS_SKIPPED = range(1000, 9000)
_RESTORES_SKIPPED = range(10, 90)


def restore(database: Path, backup: Path) -> Path | None:
    """Restore the backup, and return where the replaced database is kept, if there was one."""
    with sole_use(database), checked_copy(backup, database.parent) as copy:
        kept = _set_aside(database) if database.exists() else None
        raised = _counters_after(database, copy)
        _outdate_buttons(copy, raised)
        counters.keep_beside(database, raised)
        # The old log would be played into the new file.
        for ending in ("-wal", "-shm", "-journal"):
            with_ending(database, ending).unlink(missing_ok=True)
        put_in_place(copy, database)
    return kept


def _set_aside(database: Path) -> Path:
    kept = next_path(database, Kind.REPLACED, datetime.now(UTC))
    try:
        back_up(database, kept)
    except Damaged:
        # It is copied byte for byte, since something may yet be recovered from it.
        kept.parent.mkdir(exist_ok=True)
        for ending in ("", "-wal"):
            if with_ending(database, ending).exists():
                shutil.copy(with_ending(database, ending), with_ending(kept, ending))
    return kept


def _counters_after(database: Path, successor: Path) -> Counters:
    """Return counters that are at or above every number that was given out before this restore."""
    restored = counters.inside(successor)
    latest = counters.highest(counters.kept_beside(database), counters.inside(database))
    raised = counters.highest({RESTORES: 0}, latest, restored)
    # Counters that are behind the backup's belong to a database that was begun afresh, after the true one was lost.
    if not latest or latest.get("tables", 0) < restored.get("tables", 0):
        others = [counters.inside(backup.path) for backup in backups_of(database) if backup.kind is not Kind.REPLACED]
        raised = _far_above(counters.highest(raised, *others))
    raised[RESTORES] += 1
    return raised


def _far_above(last_known: Counters) -> Counters:
    """Skip past whatever was given out since. Chance keeps two such restores of one backup apart."""
    raised = {name: 2 * last_known.get(name, 0) + secrets.choice(_IDS_SKIPPED) for name in SHOWN_IDS}
    raised[RESTORES] = last_known[RESTORES] + secrets.choice(_RESTORES_SKIPPED)
    return raised


def _outdate_buttons(successor: Path, raised: Counters) -> None:
    """See that no button from before points at a new table, or passes for a seat's present revision."""
    try:
        with closing(sqlite3.connect(successor)) as new, new:
            for sql, values in counters.statements_to_raise(raised):
                new.execute(sql, values)
            new.execute("UPDATE seats SET revision = ?", (raised[RESTORES] * REVISIONS_A_RESTORE,))
            new.execute("INSERT OR REPLACE INTO meta VALUES (?, ?)", (RESTORES, raised[RESTORES]))
            new.execute("INSERT OR REPLACE INTO meta VALUES (?, 'yes')", (meta.JUST_RESTORED,))
            # Discord may have been sent other commands since.
            new.execute("DELETE FROM meta WHERE key = ?", (meta.COMMANDS,))
    except sqlite3.Error as error:
        raise StorageError(f"Cannot write in {successor.parent}: {error}. Nothing was restored.") from error
