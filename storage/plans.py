"""The plans that players have made: their ranked wishes for coming decisions."""

from storage.database import Transaction
from storage.table_rows import INVITED_AT
from storage.trips import Lead

Wishes = dict[tuple[int, str], list[str]]
"""This maps a seat and a plan's key to the wished moves, best first. No wishes mean "ask me when it is my turn"."""

_OF_TABLE = "SELECT seat, key, wishes FROM plans WHERE table_id = ?"


def expect(tx: Transaction, table_id: int) -> None:
    tx.expect(_OF_TABLE, table_id)


def expect_where_invited(tx: Transaction, user_id: int) -> None:
    """Have the plans read of each live table where the user has been invited to make one."""
    tx.follow(Lead((INVITED_AT, (user_id,)), lambda row: [(_OF_TABLE, (row["id"],))]))


async def of_table(tx: Transaction, table_id: int) -> Wishes:
    rows = await tx.run(_OF_TABLE, table_id)
    return {(seat, key): wishes.splitlines() for seat, key, wishes in rows}


async def put(tx: Transaction, table_id: int, seat: int, key: str, wishes: list[str]) -> None:
    await tx.run("INSERT OR REPLACE INTO plans VALUES (?, ?, ?, ?)", table_id, seat, key, "\n".join(wishes))


async def remove(tx: Transaction, table_id: int, seat: int, key: str) -> None:
    await tx.run("DELETE FROM plans WHERE table_id = ? AND seat = ? AND key = ?", table_id, seat, key)


async def clear(tx: Transaction, table_id: int, seat: int | None = None) -> None:
    """Delete one seat's plans, or everyone's."""
    await tx.run("DELETE FROM plans WHERE table_id = ? AND seat = coalesce(?, seat)", table_id, seat)
