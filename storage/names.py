"""Keeping a person's name up to date wherever it is stored. A name holds for one server, or for DMs."""

from storage.database import Transaction

_NAMED_IN = ("seats", "past_players", "votes")
_OUT_OF_DATE = """user_id = ?1 AND name != '' AND (name != ?3 OR handle != ?4)
                  AND (SELECT guild_id FROM tables WHERE tables.id = table_id) IS ?2"""
_OUT_OF_DATE_ON_LADDER = "user_id = ?1 AND guild_id = ?2 AND (name != ?3 OR handle != ?4)"
# One query, since every click asks it. The ladder is no table, so it answers with NULL.
_SEARCH = " UNION ALL ".join(
    [
        *(f"SELECT table_id FROM {place} WHERE {_OUT_OF_DATE}" for place in _NAMED_IN),
        f"SELECT NULL FROM ladder_players WHERE {_OUT_OF_DATE_ON_LADDER}",
    ]
)


async def refresh(tx: Transaction, user_id: int, guild_id: int | None, name: str, handle: str) -> list[int]:
    """Store the name, and return the ids of the tables that had another."""
    rows = await tx.run(_SEARCH, user_id, guild_id, name, handle)
    if rows:
        for place in _NAMED_IN:
            sql = f"UPDATE {place} SET name = ?3, handle = ?4 WHERE {_OUT_OF_DATE}"
            await tx.run(sql, user_id, guild_id, name, handle)
        sql = f"UPDATE ladder_players SET name = ?3, handle = ?4 WHERE {_OUT_OF_DATE_ON_LADDER}"
        await tx.run(sql, user_id, guild_id, name, handle)
    return sorted({table_id for (table_id,) in rows if table_id})
