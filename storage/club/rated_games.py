"""Rated games and their results, from which every rating can be worked out again."""

from collections.abc import Sequence

from msgspec import Struct

from storage.database import Transaction


class GameRow(Struct, kw_only=True):
    table_id: int
    guild_id: int
    game: str
    number: int | None = None
    """A ladder's games are numbered as they end."""
    ended_at: float | None = None
    voided: bool = False


class ResultRow(Struct, kw_only=True):
    table_id: int
    seat: int
    user_id: int | None
    """This is None once the person has deleted their data."""
    place: int | None = None
    left_early: bool = False
    counts: bool = False
    """The result changes this player's rating. If not, they are only someone whom a leaver lost to."""
    by_forfeit: bool = False
    """The player stayed in a game that had no rated result, and so is rated against its leavers alone."""
    mu_before: float | None = None
    sigma_before: float | None = None
    mu_after: float | None = None


class NamedResultRow(ResultRow, kw_only=True):
    name: str | None
    """This is None for someone whom the ladder may not name."""
    stays_off: bool


class PastGameRow(Struct):
    table_id: int
    ended_at: float
    voided: bool


_OF_LADDER = "SELECT table_id FROM rated_games WHERE guild_id = ? AND game = ? AND number IS NOT NULL"


async def get(tx: Transaction, table_id: int) -> GameRow | None:
    return await tx.first(GameRow, "SELECT * FROM rated_games WHERE table_id = ?", table_id)


async def add(tx: Transaction, row: GameRow) -> None:
    await tx.insert("rated_games", row)


async def remove(tx: Transaction, table_id: int) -> None:
    await tx.run("DELETE FROM rated_games WHERE table_id = ?", table_id)


async def close(tx: Transaction, row: GameRow, now: float) -> None:
    sql = "SELECT coalesce(max(number), 0) + 1 FROM rated_games WHERE guild_id = ? AND game = ?"
    number = await tx.number(sql, row.guild_id, row.game)
    await tx.run("UPDATE rated_games SET number = ?, ended_at = ? WHERE table_id = ?", number, now, row.table_id)


async def set_voided(tx: Transaction, table_id: int, voided: bool) -> None:
    await tx.run("UPDATE rated_games SET voided = ? WHERE table_id = ?", voided, table_id)


async def latest(tx: Transaction, guild_id: int, game: str, skip: int, most: int) -> list[PastGameRow]:
    """Return a ladder's games that are over, newest first."""
    sql = """SELECT table_id, ended_at, voided FROM rated_games WHERE guild_id = ? AND game = ? AND number IS NOT NULL
             ORDER BY number DESC LIMIT ? OFFSET ?"""
    return await tx.all(PastGameRow, sql, guild_id, game, most, skip)


async def latest_finished(tx: Transaction, guild_id: int, game: str, skip: int, most: int) -> list[PastGameRow]:
    """Return a server's finished tables of one game, rated or not, newest first."""
    sql = """SELECT id AS table_id, active_at AS ended_at, coalesce(voided, 0) AS voided
             FROM tables LEFT JOIN rated_games ON table_id = id
             WHERE tables.guild_id = ? AND tables.game = ? AND status = 'finished'
             ORDER BY active_at DESC, id DESC LIMIT ? OFFSET ?"""
    return await tx.all(PastGameRow, sql, guild_id, game, most, skip)


async def results(tx: Transaction, table_id: int) -> list[ResultRow]:
    return await tx.all(ResultRow, "SELECT * FROM rated_results WHERE table_id = ? ORDER BY seat", table_id)


async def named_results(tx: Transaction, table_id: int) -> list[NamedResultRow]:
    """Return the results of a game that is over and stands, best first."""
    sql = """SELECT rated_results.*, name, coalesce(stays_off, 0) AS stays_off
             FROM rated_games JOIN rated_results USING (table_id) LEFT JOIN ladder_players USING (guild_id, user_id)
             WHERE table_id = ? AND number IS NOT NULL AND NOT voided ORDER BY place, seat"""
    return await tx.all(NamedResultRow, sql, table_id)


async def standing_results(tx: Transaction, guild_id: int, game: str) -> list[ResultRow]:
    """Return the results of a ladder's games that are not void, in the order in which the games ended."""
    sql = """SELECT rated_results.* FROM rated_games JOIN rated_results USING (table_id)
             WHERE guild_id = ? AND game = ? AND number IS NOT NULL AND NOT voided ORDER BY number, seat"""
    return await tx.all(ResultRow, sql, guild_id, game)


async def replace_standing_results(tx: Transaction, guild_id: int, game: str, rows: Sequence[ResultRow]) -> None:
    await tx.run(f"DELETE FROM rated_results WHERE table_id IN ({_OF_LADDER} AND NOT voided)", guild_id, game)
    if rows:
        await tx.insert_many("rated_results", rows)


async def put_result(tx: Transaction, row: ResultRow) -> None:
    await tx.insert("rated_results", row, replace=True)


async def note_leaver(tx: Transaction, table_id: int, seat: int) -> None:
    await tx.run("UPDATE rated_results SET left_early = 1 WHERE table_id = ? AND seat = ?", table_id, seat)


async def forfeits_since(tx: Transaction, game: GameRow, user_id: int, since: float) -> list[int]:
    """Return the leavers over whom the person has lately won by forfeit on this game's ladder."""
    sql = """SELECT other.* FROM rated_results AS own CROSS JOIN rated_games USING (table_id)
             CROSS JOIN rated_results AS other ON other.table_id = own.table_id AND other.left_early
             WHERE own.user_id = ? AND own.by_forfeit AND guild_id = ? AND game = ? AND ended_at > ? AND NOT voided"""
    rows = await tx.all(ResultRow, sql, user_id, game.guild_id, game.game, since)
    return [row.user_id for row in rows if row.user_id]


async def erase(tx: Transaction, user_id: int) -> None:
    """Delete a person's ratings. Their results stay with no id, because other players' ratings rest on them."""
    await tx.run("UPDATE rated_results SET user_id = NULL WHERE user_id = ?", user_id)
    await tx.run("DELETE FROM ratings WHERE user_id = ?", user_id)
    await tx.run("DELETE FROM ladder_players WHERE user_id = ?", user_id)
