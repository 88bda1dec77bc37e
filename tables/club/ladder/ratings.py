"""Working ratings out from results: as a game ends, or all over again from a ladder's first game."""

from collections.abc import Sequence
from itertools import groupby

from storage.club import rated_games, ratings
from storage.club.rated_games import GameRow, ResultRow
from storage.club.ratings import RatingRow
from storage.database import Transaction
from tables.club.ladder.skill import Rating, rate


async def rating_of(tx: Transaction, guild_id: int, game: str, user_id: int) -> Rating:
    """Someone with no rated game has a newcomer's rating."""
    row = await ratings.get(tx, guild_id, game, user_id)
    if row is None:
        return Rating()
    return Rating(row.mu, row.sigma, row.games, row.wins)


async def apply_game(tx: Transaction, game: GameRow, results: Sequence[ResultRow]) -> None:
    """Store the results of the ladder's newest game, and the ratings that follow from them."""
    users = [result.user_id for result in results if result.user_id]
    current = {user_id: await rating_of(tx, game.guild_id, game.game, user_id) for user_id in users}
    for user_id, rating in _rate_results(results, current).items():
        await ratings.put(tx, _row(game.guild_id, game.game, user_id, rating))
    for result in results:
        await rated_games.put_result(tx, result)


async def work_out_again(tx: Transaction, guild_id: int, game: str) -> None:
    """Derive a ladder's ratings from the results that stand, whatever was stored before."""
    results = await rated_games.standing_results(tx, guild_id, game)
    current: dict[int, Rating] = {}
    for _, of_one_game in groupby(results, key=lambda result: result.table_id):
        current |= _rate_results(list(of_one_game), current)
    await rated_games.replace_standing_results(tx, guild_id, game, results)
    rows = [_row(guild_id, game, user_id, rating) for user_id, rating in current.items()]
    await ratings.replace_all(tx, guild_id, game, rows)


def _rate_results(results: Sequence[ResultRow], current: dict[int, Rating]) -> dict[int, Rating]:
    """Write each player's rating before and after into one game's results, and return the ratings that changed."""
    before = [_rating_before(result, current) for result in results]
    after = rate(before, [result.place for result in results if result.place])
    leavers = [old for result, old in zip(results, before, strict=True) if result.left_early]
    changed = {}
    for result, old, new in zip(results, before, after, strict=True):
        if not result.counts:
            new = old
        elif result.by_forfeit:
            # Nothing was settled among those who stayed, so this is no tie between them.
            new = rate([old, *leavers], [1] + [2] * len(leavers))[0]
        elif result.left_early:
            # Two leavers tie for last, which could lift the weaker.
            new = new._replace(mu=min(new.mu, old.mu))
        result.mu_before, result.sigma_before, result.mu_after = old.mu, old.sigma, new.mu
        if result.counts and result.user_id:
            changed[result.user_id] = new
    return changed


def _rating_before(result: ResultRow, current: dict[int, Rating]) -> Rating:
    """Someone who has deleted their data keeps the strength that they had in each game, so nobody else's changes."""
    if result.user_id:
        return current.get(result.user_id, Rating())
    if result.mu_before is None or result.sigma_before is None:
        return Rating()
    return Rating(result.mu_before, result.sigma_before)


def _row(guild_id: int, game: str, user_id: int, rating: Rating) -> RatingRow:
    return RatingRow(guild_id=guild_id, game=game, user_id=user_id, **rating._asdict())
