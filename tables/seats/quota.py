"""How many tables one person may sit at."""

from storage import table_rows
from storage.database import Transaction
from tables.table import Refused

MOST_TABLES = 200


async def check_room(tx: Transaction, user_id: int, name: str = "") -> None:
    """Before a new seat is stored. With a name, the refusal is worded for someone else to read."""
    if await table_rows.count_live_for(tx, user_id) >= MOST_TABLES:
        limit = f"at {MOST_TABLES} live tables, which is the limit."
        raise Refused(f"{name} is {limit}" if name else f"You are {limit} Finish or leave one: /games lists them.")
