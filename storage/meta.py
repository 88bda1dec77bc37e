"""Single values that belong to the whole bot."""

from storage.database import Transaction

COMMANDS = "commands"
"""This key holds a digest of the slash commands as they were last sent."""


async def get(tx: Transaction, key: str) -> str:
    return str(await tx.value("SELECT value FROM meta WHERE key = ?", key) or "")


async def put(tx: Transaction, key: str, value: str) -> None:
    await tx.run("INSERT OR REPLACE INTO meta VALUES (?, ?)", key, value)
