"""Checked copies of the database, and how long they are kept. Everything here blocks."""

import filecmp
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from storage.files.formats import Damaged, StorageError, format_of, reading, with_ending

DAILY_INTERVAL = timedelta(days=1)
OVERDUE = 2 * DAILY_INTERVAL
DAILY_KEPT = 7
LONGEST_KEPT = timedelta(days=30)
_STAMP = "%Y%m%dT%H%M%S%z"
_OUR_TABLES = {"tables", "seats", "moves", "posts"}


class Kind(StrEnum):
    DAILY = "daily"
    MANUAL = "manual"
    UPGRADE = "upgrade"
    REPLACED = "replaced"


class Backup(NamedTuple):
    made: datetime
    kind: Kind
    path: Path


def folder_of(database: Path) -> Path:
    return database.parent / "backups"


def backups_of(database: Path) -> list[Backup]:
    """Return the backups, oldest first. Their times come from their names, which survive copying."""
    backups = []
    for path in folder_of(database).glob(f"{database.stem}-*.sqlite3"):
        # A file that is named in another way is not ours.
        with suppress(ValueError):
            stamp, kind = path.stem.removeprefix(f"{database.stem}-").split("-")
            made = datetime.strptime(stamp, _STAMP).astimezone(UTC)
            backups.append(Backup(made, Kind(kind), path))
    return sorted(backups)


def dated_by(database: Path, now: datetime) -> list[Backup]:
    """Leave out any backup that a wrong clock dated in the future, which says nothing of how lately one was made."""
    return [backup for backup in backups_of(database) if backup.made < now + DAILY_INTERVAL]


def usable(database: Path, now: datetime) -> list[Backup]:
    """Leave out those that a restore replaced too, since they may be damaged."""
    return [backup for backup in dated_by(database, now) if backup.kind is not Kind.REPLACED]


def next_path(database: Path, kind: Kind, now: datetime) -> Path:
    """Return a path for a new backup, dated at the first second from now that is not taken."""
    while True:
        path = folder_of(database) / f"{database.stem}-{now:%Y%m%dT%H%M%SZ}-{kind}.sqlite3"
        if not os.path.exists(path):
            return path
        now += timedelta(seconds=1)


@contextmanager
def checked_copy(source: Path, folder: Path) -> Iterator[Path]:
    """Make a whole copy in one file that only its owner can read. It is removed unless it is put in place."""
    if not format_of(source):
        if source.exists():
            raise Damaged(f"{source} is no Ward Rounds database.")
        raise StorageError(f"There is no database at {source}.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(prefix=".wardrounds-", suffix=".partial", dir=folder)
        os.close(handle)
        copy = Path(name)
        try:
            _copy(source, copy)
            yield copy
        finally:
            copy.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"Cannot write a copy in {folder}: {error.strerror}.") from error


def _copy(source: Path, target: Path) -> None:
    with reading(source) as original, closing(sqlite3.connect(target)) as copy:
        try:
            # One step reads one snapshot and blocks no writer. A copy in several would start over at each move.
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.OperationalError as error:
            raise StorageError(f"Cannot copy {source} to {target.parent}: {error}.") from error
        (verdict,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise Damaged(f"{source} is damaged: {verdict.splitlines()[-1]}.")
        names = {name for (name,) in copy.execute("SELECT name FROM sqlite_master")}
        if not _OUR_TABLES.issubset(names):
            raise Damaged(f"{source} is no Ward Rounds database.")


def put_in_place(copy: Path, target: Path) -> Path:
    copy.replace(target)
    # Syncing the folder makes the new name outlast a power cut. Windows cannot open a folder.
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
    return target


def back_up(database: Path, target: Path) -> Path:
    if os.path.lexists(target):
        raise StorageError(f"{target} already exists. Give a new file's name.")
    with checked_copy(database, target.parent) as copy:
        return put_in_place(copy, target)


def before_upgrade(database: Path) -> None:
    """Back up the database unless it is unchanged, so that an upgrade that fails at every start leaves one backup."""
    earlier = [backup.path for backup in backups_of(database) if backup.kind is Kind.UPGRADE]
    with checked_copy(database, folder_of(database)) as copy:
        if earlier and filecmp.cmp(copy, earlier[-1], shallow=False):
            return
        put_in_place(copy, next_path(database, Kind.UPGRADE, datetime.now(UTC)))


def daily(database: Path, now: datetime) -> Path | None:
    """Make the day's backup if it is due. Old ones go only once a new one has passed its check."""
    # A backup that a wrong clock dated in the future must not put off the rest.
    others = backups_of(database)
    dailies = [backup for backup in others if backup.kind is Kind.DAILY and backup.made <= now]
    if dailies and now - dailies[-1].made < DAILY_INTERVAL:
        return None
    _remove_partial_copies(database, now)
    path = back_up(database, next_path(database, Kind.DAILY, now))
    for backup in _outlived(others, now):
        for ending in ("", "-wal", "-shm"):
            with_ending(backup.path, ending).unlink(missing_ok=True)
    return path


def _outlived(backups: list[Backup], now: datetime) -> list[Backup]:
    """Return the backups that today's new one leaves spare. The clock may be wrong by any amount, either way."""
    earlier = [backup for backup in backups if backup.made <= now]
    dailies = [backup for backup in earlier if backup.kind is Kind.DAILY]
    if not dailies:
        return []
    # One reading of the clock is not believed by itself, so each daily backup ages the others by a day at most.
    believed = dailies[-1].made + DAILY_INTERVAL
    newest_of_kind = {backup.kind: backup for backup in earlier}
    expired = [backup for backup in earlier if believed - backup.made > LONGEST_KEPT]
    outlived = [backup for backup in expired if backup != newest_of_kind[backup.kind]]
    if len(dailies) >= DAILY_KEPT:
        outlived += dailies[: 1 - DAILY_KEPT]
        # A fast clock dated these, and they would keep deleted data until that date came.
        outlived += [backup for backup in backups if backup.kind is Kind.DAILY and backup.made - now > LONGEST_KEPT]
    return outlived


def _remove_partial_copies(database: Path, now: datetime) -> None:
    """Remove the files left by copies that were killed part of the way through."""
    for partial in folder_of(database).glob(".wardrounds-*.partial*"):
        with suppress(FileNotFoundError):
            age = now - datetime.fromtimestamp(partial.stat().st_mtime, UTC)
            if age > DAILY_INTERVAL:
                partial.unlink()
