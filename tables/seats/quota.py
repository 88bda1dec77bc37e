"""The limit on how many tables one person may sit at."""

from storage import table_rows
from storage.database import Transaction
from tables.refusals import Refused

MOST_TABLES = 200


async def has_room(tx: Transaction, user_id: int) -> bool:
    return await table_rows.count_live_for(tx, user_id) < MOST_TABLES


async def check_room(tx: Transaction, user_id: int, name: str = "") -> None:
    """Refuse a new seat to someone who is at the limit. With a name, the refusal is worded for someone else to read."""
    if await has_room(tx, user_id):
        return
    at_the_limit = f"at {MOST_TABLES} live tables, which is the limit."
    if name:
        raise Refused(f"{name} is {at_the_limit}")
    raise Refused(f"You are {at_the_limit} Finish or leave one: /games lists them.")
