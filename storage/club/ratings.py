"""Each person's rating as it stands, for a server and a game."""

from msgspec import Struct

from storage.database import Transaction


class RatingRow(Struct, kw_only=True):
    guild_id: int
    game: str
    user_id: int
    mu: float
    sigma: float
    games: int
    wins: int


async def get(tx: Transaction, guild_id: int, game: str, user_id: int) -> RatingRow | None:
    sql = "SELECT * FROM ratings WHERE guild_id = ? AND game = ? AND user_id = ?"
    return await tx.first(RatingRow, sql, guild_id, game, user_id)


async def put(tx: Transaction, row: RatingRow) -> None:
    await tx.insert("ratings", row, replace=True)
