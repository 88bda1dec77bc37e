"""Reading ratings."""

from storage.club import ratings
from storage.database import Transaction
from tables.club.ladder.skill import Rating


async def rating_of(tx: Transaction, guild_id: int, game: str, user_id: int) -> Rating:
    """Someone with no rated game has a newcomer's rating."""
    row = await ratings.get(tx, guild_id, game, user_id)
    if row is None:
        return Rating()
    return Rating(row.mu, row.sigma, row.games, row.wins)
