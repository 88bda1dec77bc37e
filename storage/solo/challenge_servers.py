"""Who is on each server's challenge board, and where the server has the daily challenge posted."""

from msgspec import Struct

from storage.database import Transaction


class BoardRow(Struct):
    user_id: int
    score: int


async def is_on_board(tx: Transaction, guild_id: int, user_id: int) -> bool:
    return bool(
        await tx.value(int, "SELECT 1 FROM challenge_boards WHERE guild_id = ? AND user_id = ?", guild_id, user_id)
    )


async def join_board(tx: Transaction, guild_id: int, user_id: int) -> None:
    await tx.run("INSERT OR IGNORE INTO challenge_boards VALUES (?, ?)", guild_id, user_id)


async def leave_board(tx: Transaction, guild_id: int, user_id: int) -> None:
    await tx.run("DELETE FROM challenge_boards WHERE guild_id = ? AND user_id = ?", guild_id, user_id)


async def scores(tx: Transaction, guild_id: int, challenge_id: int) -> list[BoardRow]:
    """Return the first tries of those on the board, best first."""
    sql = """SELECT user_id, score FROM challenge_boards JOIN challenge_tries USING (user_id)
             WHERE guild_id = ? AND challenge_id = ? AND score IS NOT NULL ORDER BY score DESC, user_id"""
    return await tx.all(BoardRow, sql, guild_id, challenge_id)


async def channel(tx: Transaction, guild_id: int) -> int | None:
    return await tx.value(int, "SELECT channel_id FROM challenge_channels WHERE guild_id = ?", guild_id)


async def put_channel(tx: Transaction, guild_id: int, channel_id: int) -> None:
    await tx.run("INSERT OR REPLACE INTO challenge_channels VALUES (?, ?)", guild_id, channel_id)


async def remove_channel(tx: Transaction, guild_id: int) -> None:
    await tx.run("DELETE FROM challenge_channels WHERE guild_id = ?", guild_id)
