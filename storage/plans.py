"""Players' ranked wishes."""

from storage.database import Transaction

Wishes = dict[tuple[int, str], list[str]]
"""Notations, best first, by seat and plan key."""


async def of_table(tx: Transaction, table_id: int) -> Wishes:
    rows = await tx.run("SELECT seat, key, wishes FROM plans WHERE table_id = ?", table_id)
    return {(seat, key): wishes.split("\n") for seat, key, wishes in rows}


async def put(tx: Transaction, table_id: int, seat: int, key: str, wishes: list[str]) -> None:
    if wishes:
        await tx.run("INSERT OR REPLACE INTO plans VALUES (?, ?, ?, ?)", table_id, seat, key, "\n".join(wishes))
    else:
        await tx.run("DELETE FROM plans WHERE table_id = ? AND seat = ? AND key = ?", table_id, seat, key)


async def clear(tx: Transaction, table_id: int, seat: int | None = None) -> None:
    await tx.run("DELETE FROM plans WHERE table_id = ? AND seat = coalesce(?, seat)", table_id, seat)
