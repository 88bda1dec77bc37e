"""Each person's rating as it stands, and whom a server's ladders may name."""

from collections.abc import Sequence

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


class ListedRow(RatingRow, kw_only=True):
    name: str
    handle: str


class PlayerRow(Struct, kw_only=True):
    guild_id: int
    user_id: int
    name: str
    handle: str
    stays_off: bool = False


async def get(tx: Transaction, guild_id: int, game: str, user_id: int) -> RatingRow | None:
    sql = "SELECT * FROM ratings WHERE guild_id = ? AND game = ? AND user_id = ?"
    return await tx.first(RatingRow, sql, guild_id, game, user_id)


async def put(tx: Transaction, row: RatingRow) -> None:
    await tx.insert("ratings", row, replace=True)


async def replace_all(tx: Transaction, guild_id: int, game: str, rows: Sequence[RatingRow]) -> None:
    await tx.run("DELETE FROM ratings WHERE guild_id = ? AND game = ?", guild_id, game)
    if rows:
        await tx.insert_many("ratings", rows)


async def listed(tx: Transaction, guild_id: int, game: str) -> list[ListedRow]:
    """Return the ratings of those who may be named, best first."""
    sql = """SELECT ratings.*, name, handle FROM ratings JOIN ladder_players USING (guild_id, user_id)
             WHERE guild_id = ? AND game = ? AND NOT stays_off ORDER BY mu DESC, user_id"""
    return await tx.all(ListedRow, sql, guild_id, game)


async def games_of(tx: Transaction, guild_id: int, user_id: int) -> list[str]:
    """Return the games in which the person has a rating here, the most played first."""
    sql = "SELECT game FROM ratings WHERE user_id = ? AND guild_id = ? ORDER BY games DESC, game"
    return await tx.column(str, sql, user_id, guild_id)


async def busiest_game(tx: Transaction, guild_id: int) -> str | None:
    sql = "SELECT game FROM ratings WHERE guild_id = ? GROUP BY game ORDER BY sum(games) DESC, game LIMIT 1"
    return await tx.value(str, sql, guild_id)


async def player(tx: Transaction, guild_id: int, user_id: int) -> PlayerRow | None:
    sql = "SELECT * FROM ladder_players WHERE guild_id = ? AND user_id = ?"
    return await tx.first(PlayerRow, sql, guild_id, user_id)


async def put_player(tx: Transaction, row: PlayerRow) -> None:
    await tx.insert("ladder_players", row, replace=True)


async def unlist(tx: Transaction, guild_id: int, user_id: int) -> None:
    """Stop naming someone who has left the server. A choice to stay off is kept, in case they come back."""
    sql = "DELETE FROM ladder_players WHERE guild_id = ? AND user_id = ? AND NOT stays_off"
    await tx.run(sql, guild_id, user_id)
