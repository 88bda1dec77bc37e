"""The results of co-operative games that count for a server's board of best teams."""

from msgspec import Struct

from storage.database import Transaction


class TeamResultRow(Struct, kw_only=True):
    table_id: int
    guild_id: int
    game: str
    difficulty: str
    won: bool
    score: int
    target: int | None
    unit: str


class TeamSeatRow(TeamResultRow, kw_only=True):
    """A result, with one of those who were seated at its end."""

    user_id: int | None
    name: str | None
    """It is None for someone whom the board may not name."""
    handle: str | None


async def put(tx: Transaction, row: TeamResultRow) -> None:
    await tx.insert("team_results", row, replace=True)


async def seats_in_results(tx: Transaction, guild_id: int, game: str) -> list[TeamSeatRow]:
    """Return each seat of each result that has not been voided, oldest table first."""
    sql = """SELECT result.*, seats.user_id, named.name, named.handle
             FROM team_results AS result CROSS JOIN seats USING (table_id)
             LEFT JOIN ladder_players AS named
                 ON named.guild_id = result.guild_id AND named.user_id = seats.user_id AND NOT stays_off
             WHERE result.guild_id = ? AND game = ?
                 AND NOT EXISTS (SELECT 1 FROM rated_games WHERE table_id = result.table_id AND voided)
             ORDER BY table_id, seat"""
    return await tx.all(TeamSeatRow, sql, guild_id, game)


async def games_of(tx: Transaction, guild_id: int, user_id: int) -> list[str]:
    """Return the games in which the person has a team here, the most played first."""
    sql = """SELECT game FROM seats CROSS JOIN team_results USING (table_id) WHERE user_id = ? AND guild_id = ?
             GROUP BY game ORDER BY count(*) DESC, game"""
    return await tx.column(str, sql, user_id, guild_id)
