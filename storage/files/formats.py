"""Which format a database file has, found without changing the file."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path

OLDEST_SQLITE = (3, 34)
IF_DAMAGED = 'Run "wardrounds doctor". To go back to a backup, stop the bot and run "wardrounds restore".'
IF_READ_ONLY = "Run as the user who owns it, or give this user the right to write to it."


class StorageError(Exception):
    """The file cannot be used. The message names it and says why."""


class Damaged(StorageError):
    """The file is no database, or is not a whole one."""


def migrations() -> list[str]:
    """Return the scripts in order. A database's `user_version` is how many of them it has had."""
    scripts = sorted((files("storage") / "migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text("utf-8") for script in scripts if script.name.endswith(".sql")]


def with_ending(path: Path, ending: str) -> Path:
    """Return the path of a file that SQLite keeps beside a database, such as its "-wal"."""
    return path.with_name(path.name + ending)


def result_code(error: Exception) -> int:
    """Return SQLite's primary result code, which is the low byte of its extended one, or 0 for another error."""
    extended: int = getattr(error, "sqlite_errorcode", 0)
    return extended & 0xFF


def is_damage(error: Exception) -> bool:
    return result_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def read_only_files(database: Path) -> list[Path]:
    """Return those of the database's folder and files that exist, and that this user cannot write to."""
    own_files = [with_ending(database, ending) for ending in ("", "-wal", "-shm")]
    paths = dict.fromkeys([database.parent, *own_files, database.with_suffix(".lock")])
    return [path for path in paths if os.path.exists(path) and not os.access(path, os.W_OK)]


def check_writable(database: Path) -> None:
    if paths := read_only_files(database):
        raise StorageError("\n".join(f"{path} is read-only. {IF_READ_ONLY}" for path in paths))


def check_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        oldest = ".".join(str(part) for part in OLDEST_SQLITE)
        raise StorageError(f"This Python has SQLite {sqlite3.sqlite_version}, and Ward Rounds needs {oldest} or later.")


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a database in a way that leaves its files as they are."""
    try:
        # A writer would fold a crash's log into the file as it closed. A reader would leave a new log lying there.
        mode = "ro" if with_ending(path, "-wal").exists() else "rw"
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True)) as connection:
            connection.execute("PRAGMA query_only = ON")
            yield connection
    except (OSError, sqlite3.Error) as error:
        if is_damage(error):
            raise Damaged(f"{path} is damaged, or is no database: {error}.") from error
        raise StorageError(f"Cannot use the database {path}: {error}.") from error


def format_of(path: Path) -> int:
    """Return the file's format, or 0 if there is none yet. A later release's file is refused."""
    check_sqlite()
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return 0
    except OSError as error:
        raise StorageError(f"Cannot open the database {path}: {error.strerror}.") from error
    with reading(path) as connection:
        version = int(connection.execute("PRAGMA user_version").fetchone()[0])
    newest = len(migrations())
    if version > newest:
        raise StorageError(
            f"The database {path} is from a later release: its format is {version}, and this release reads up to "
            f"{newest}. It was left untouched. Upgrade Ward Rounds."
        )
    return version
