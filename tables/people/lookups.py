"""Reads what is stored about a person, to show to that person."""

from storage import people, table_rows
from storage.solo import goal_entries
from storage.solo.goal_entries import EntryRow
from storage.table_rows import TableRow
from tables.host import Session
from tables.seats.quota import MOST_TABLES


async def recent_tables(session: Session, user_id: int) -> list[TableRow]:
    return await table_rows.recent_for(session.tx, user_id, MOST_TABLES)


async def chosen_habits(session: Session, user_id: int, game_key: str) -> dict[str, str]:
    return await people.habits(session.tx, user_id, game_key)


async def goal_entries_of(session: Session, user_id: int) -> list[EntryRow]:
    """Return the person's entries, oldest first."""
    return await goal_entries.of_user(session.tx, user_id)
