"""Single values that belong to the whole bot."""

from storage.database import Transaction
from storage.files import counters

COMMANDS = "commands"
"""This key holds a digest of the slash commands as they were last sent."""
JUST_RESTORED = "just_restored"
"""This key is set from a restore until the tables have been told of it."""
CLOCK_LEAP = "clock_leap"
"""This key holds the times from which and to which the clock last leapt forward."""


async def get(tx: Transaction, key: str) -> str:
    return await tx.value(str, "SELECT value FROM meta WHERE key = ?", key) or ""


async def put(tx: Transaction, key: str, value: str) -> None:
    await tx.run("INSERT OR REPLACE INTO meta VALUES (?, ?)", key, value)


async def remove(tx: Transaction, key: str) -> None:
    await tx.run("DELETE FROM meta WHERE key = ?", key)


async def first_revision(tx: Transaction) -> int:
    """Return a revision that is above any from before the last restore."""
    return int(await get(tx, counters.RESTORES) or 0) * counters.REVISIONS_A_RESTORE
