"""One person's rated games in a server, read for their curve and their head-to-head records."""

from msgspec import Struct

from storage.database import Transaction


class StepRow(Struct):
    game: str
    mu_after: float
    left_early: bool
    by_forfeit: bool


class RivalRow(Struct):
    game: str
    name: str
    handle: str
    won: int
    """The person finished above this rival so many times."""
    lost: int
    tied: int


# CROSS JOIN keeps SQLite to this order, so that the search begins with the person's own results.
_OWN_GAMES = "rated_results AS own CROSS JOIN rated_games USING (table_id)"
_COUNTED = "own.user_id = ? AND rated_games.guild_id = ? AND own.counts AND NOT voided AND own.mu_after IS NOT NULL"


async def steps(tx: Transaction, guild_id: int, user_id: int) -> list[StepRow]:
    """Return the person's skill after each of their rated games, oldest first."""
    sql = f"SELECT game, mu_after, left_early, by_forfeit FROM {_OWN_GAMES} WHERE {_COUNTED} ORDER BY number"
    return await tx.all(StepRow, sql, user_id, guild_id)


async def rivals(tx: Transaction, guild_id: int, user_id: int) -> list[RivalRow]:
    """Return the person's record against each opponent whom the ladder may name, the most often met first."""
    sql = f"""SELECT game, name, handle,
                     sum(own.place < other.place) AS won,
                     sum(own.place > other.place) AS lost,
                     sum(own.place = other.place) AS tied
              FROM {_OWN_GAMES}
              CROSS JOIN rated_results AS other ON other.table_id = own.table_id AND other.user_id != own.user_id
              CROSS JOIN ladder_players AS named
                  ON named.guild_id = rated_games.guild_id AND named.user_id = other.user_id
              WHERE {_COUNTED} AND other.counts AND NOT stays_off AND NOT (own.by_forfeit AND other.by_forfeit)
              GROUP BY game, other.user_id ORDER BY count(*) DESC, max(number) DESC, other.user_id"""
    return await tx.all(RivalRow, sql, user_id, guild_id)
