"""What a server's list of tables is made from, and the message in which the server keeps it."""

from msgspec import Struct, field

from storage.database import Transaction
from storage.outbox import new_nonce
from storage.table_rows import Status


class LiveRow(Struct):
    """This is enough of a table to place it in the list, without reading its state."""

    id: int
    status: Status
    lobby_channel_id: int
    parent_id: int | None
    private: bool
    free_seats: int
    """A lobby has room for this many more."""
    open_seats: int
    """This many seats of a game have lost their player."""
    people: int
    is_own: bool
    """The person who asked has a seat."""


class KeptListRow(Struct, kw_only=True):
    guild_id: int
    channel_id: int
    message_id: int | None = None
    """This is None until the message has arrived."""
    nonce: str = field(default_factory=new_nonce)


async def live_tables(tx: Transaction, guild_id: int, user_id: int) -> list[LiveRow]:
    sql = """SELECT id, status, lobby_channel_id, parent_id, private,
                    capacity - count(*) AS free_seats,
                    sum(user_id IS NULL AND computer = '') AS open_seats,
                    count(user_id) AS people,
                    max(user_id IS ?2) AS is_own
             FROM tables INDEXED BY tables_by_guild_and_status CROSS JOIN seats ON table_id = id
             WHERE guild_id = ?1 AND status IN ('lobby', 'playing') GROUP BY id"""
    return await tx.all(LiveRow, sql, guild_id, user_id)


async def kept(tx: Transaction, guild_id: int) -> KeptListRow | None:
    return await tx.first(KeptListRow, "SELECT * FROM kept_lists WHERE guild_id = ?", guild_id)


async def keep(tx: Transaction, row: KeptListRow) -> None:
    await tx.insert("kept_lists", row, replace=True)


async def remove_kept(tx: Transaction, guild_id: int) -> None:
    await tx.run("DELETE FROM kept_lists WHERE guild_id = ?", guild_id)
