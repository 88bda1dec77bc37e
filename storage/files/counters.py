"""The highest numbers that buttons have carried. They are kept beside the database, so that they outlast its loss."""

import os
from pathlib import Path

import msgspec

from storage.files.formats import StorageError, reading

Counters = dict[str, int]
"""This maps the name of a table of the database to its highest id, and `RESTORES` to how many there have been."""

SHOWN_IDS = ("tables", "imports", "goal_entries", "own_goals", "plays", "play_imports", "seasons")
"""People see the ids of these, or press buttons that carry them."""
RESTORES = "restores"
REVISIONS_A_RESTORE = 1_000_000
"""Each restore starts the seats' revisions at the next multiple of this, which no game comes near."""


def file_of(database: Path) -> Path:
    return database.with_suffix(".counters")


def highest(*all_counters: Counters) -> Counters:
    merged: Counters = {}
    for counters in all_counters:
        for name, number in counters.items():
            merged[name] = max(number, merged.get(name, 0))
    return merged


def kept_beside(database: Path) -> Counters:
    """Return the counters in the file beside the database, or none if that file is lost too."""
    try:
        return msgspec.json.decode(file_of(database).read_bytes(), type=Counters)
    except (OSError, msgspec.DecodeError):
        return {}


def keep_beside(database: Path, counters: Counters) -> None:
    """Raise the counters in the file beside the database to these."""
    kept = kept_beside(database)
    raised = highest(kept, counters)
    if raised == kept:
        return
    draft = database.with_suffix(".counters-new")
    with draft.open("wb") as file:
        file.write(msgspec.json.encode(raised))
        file.flush()
        os.fsync(file.fileno())
    draft.replace(file_of(database))


def inside(database: Path) -> Counters:
    """Return the counters in a database, or none if they cannot be read."""
    try:
        with reading(database) as connection:
            rows = connection.execute("SELECT name, seq FROM sqlite_sequence").fetchall()
            restores = connection.execute("SELECT value FROM meta WHERE key = ?", (RESTORES,)).fetchone()
    except StorageError:
        return {}
    counters = {name: number for name, number in rows if name in SHOWN_IDS}
    if restores:
        counters[RESTORES] = int(restores[0])
    return counters


def statements_to_raise(counters: Counters) -> list[tuple[str, tuple[str, int]]]:
    """Return the SQL, with its values, after which a database gives out only ids above these."""
    statements = []
    for name in SHOWN_IDS:
        if name in counters:
            values = (name, counters[name])
            statements.append(("DELETE FROM sqlite_sequence WHERE name = ? AND seq < ?", values))
            statements.append((_ADD_IF_MISSING, values))
    return statements


_ADD_IF_MISSING = """INSERT INTO sqlite_sequence SELECT * FROM (SELECT ? AS name, ? AS seq)
                     WHERE name NOT IN (SELECT name FROM sqlite_sequence)"""
