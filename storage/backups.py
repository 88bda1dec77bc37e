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

from storage.formats import Damaged, StorageError, beside, format_of, reading

EVERY = timedelta(days=1)
DAILY_KEPT = 7
LONGEST_KEPT = timedelta(days=30)
_STAMP = "%Y%m%dT%H%M%S%z"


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
    """Oldest first. Times come from names, which survive copying. Files with other names are not ours."""
    found = []
    for path in folder_of(database).glob(f"{database.stem}-*.sqlite3"):
        with suppress(ValueError):
            stamp, kind = path.stem.removeprefix(f"{database.stem}-").split("-")
            found.append(Backup(datetime.strptime(stamp, _STAMP).astimezone(UTC), Kind(kind), path))
    return sorted(found)


def next_path(database: Path, kind: Kind, now: datetime) -> Path:
    while os.path.exists(path := folder_of(database) / f"{database.stem}-{now:%Y%m%dT%H%M%SZ}-{kind}.sqlite3"):
        now += timedelta(seconds=1)
    return path


@contextmanager
def checked_copy(source: Path, folder: Path) -> Iterator[Path]:
    """A whole copy in one file that only its owner can read. It is removed unless it is put in place."""
    if not format_of(source):
        raise Damaged(
            f"{source} is no Ward Rounds database." if source.exists() else f"There is no database at {source}."
        )
    try:
        folder.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(".partial", ".wardrounds-", folder)
        os.close(handle)
        try:
            _copy(source, Path(name))
            yield Path(name)
        finally:
            Path(name).unlink(missing_ok=True)
    except OSError as fault:
        raise StorageError(f"Cannot write a copy in {folder}: {fault.strerror}.") from fault


def _copy(source: Path, target: Path) -> None:
    with reading(source) as original, closing(sqlite3.connect(target)) as copy:
        try:
            # In one step, which reads one snapshot and blocks no writer. Steps would start over at each move.
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.OperationalError as fault:
            raise StorageError(f"Cannot copy {source} to {target.parent}: {fault}.") from fault
        if (verdict := copy.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            raise Damaged(f"{source} is damaged: {verdict.splitlines()[-1]}.")
        names = {name for (name,) in copy.execute("SELECT name FROM sqlite_master")}
        if not names >= {"tables", "seats", "moves", "posts"}:
            raise Damaged(f"{source} is no Ward Rounds database.")


def put_in_place(copy: Path, target: Path) -> Path:
    copy.replace(target)
    # So that the new name outlasts a power cut. Windows cannot open a folder.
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
    """An upgrade that fails at every start leaves one backup, and not one for each try."""
    earlier = [one.path for one in backups_of(database) if one.kind is Kind.UPGRADE]
    with checked_copy(database, folder_of(database)) as copy:
        if not (earlier and filecmp.cmp(copy, earlier[-1], shallow=False)):
            put_in_place(copy, next_path(database, Kind.UPGRADE, datetime.now(UTC)))


def daily(database: Path, now: datetime) -> Path | None:
    """Make the day's backup if it is due. Old ones go only once a new one has passed its check."""
    # One dated in the future, by a wrong clock, must not put off the rest.
    earlier = [one for one in backups_of(database) if one.made <= now]
    dailies = [one for one in earlier if one.kind is Kind.DAILY]
    if dailies and now - dailies[-1].made < EVERY:
        return None
    # A kill in the middle of a copy leaves its file.
    for partial in folder_of(database).glob(".wardrounds-*.partial*"):
        with suppress(FileNotFoundError):
            if now.timestamp() - partial.stat().st_mtime > EVERY.total_seconds():
                partial.unlink()
    made = back_up(database, next_path(database, Kind.DAILY, now))
    for old in [*dailies[: 1 - DAILY_KEPT], *(one for one in earlier if now - one.made > LONGEST_KEPT)]:
        for path in (old.path, beside(old.path, "-wal"), beside(old.path, "-shm")):
            path.unlink(missing_ok=True)
    return made
