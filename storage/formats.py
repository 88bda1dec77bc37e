"""Which format a database file has, found without changing the file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path


class StorageError(Exception):
    """The file cannot be used. The message names it and says why."""


class Damaged(StorageError):
    """It is no database, or no longer a whole one."""


def migrations() -> list[str]:
    """The scripts in order. A database's `user_version` is how many it has had."""
    scripts = sorted((files(__package__) / "migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text("utf-8") for script in scripts if script.name.endswith(".sql")]


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        # A writer would fold a crash's log into the file as it closed. A reader would leave a new log lying there.
        mode = "ro" if beside(path, "-wal").exists() else "rw"
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True)) as connection:
            connection.execute("PRAGMA query_only = ON")
            yield connection
    except (OSError, sqlite3.Error) as fault:
        if getattr(fault, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise Damaged(f"{path} is damaged, or is no database: {fault}.") from fault
        raise StorageError(f"Cannot use the database {path}: {fault}.") from fault


def format_of(path: Path) -> int:
    """0 if there is nothing there yet. A later release's file is refused."""
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return 0
    except OSError as fault:
        raise StorageError(f"Cannot open the database {path}: {fault.strerror}.") from fault
    with reading(path) as connection:
        version = int(connection.execute("PRAGMA user_version").fetchone()[0])
    if version > (newest := len(migrations())):
        raise StorageError(
            f"The database {path} is from a later release: its format is {version}, and this release reads up to "
            f"{newest}. It was left untouched. Upgrade Ward Rounds."
        )
    return version
