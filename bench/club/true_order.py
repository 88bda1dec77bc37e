"""Whether the ladder puts simulated players in the order of their true strength.

Strengths are drawn from a normal distribution. In each game a player performs at their strength plus luck, and equal
rounded performances are a tie. Tables of two to four are drawn at random. The results are stored and rated by the
bot's own code, and the order is the one that /ladder lists.
"""

from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from random import Random
from statistics import NormalDist, correlation, median
from tempfile import TemporaryDirectory

from storage.club import rated_games, ratings
from storage.club.rated_games import GameRow, ResultRow
from storage.club.ratings import PlayerRow
from storage.database import Database
from tables.club.ladder.board import ladder_of
from tables.club.ladder.ratings import apply_game
from tables.host import Host, Session

GAME = "dice-hospital"
SERVERS = 20
PLAYERS = 30
GAMES_EACH = 30
SPREAD = 8
"""This is the standard deviation of the players' strengths, in points of a game's score."""
LUCKS = (SPREAD, 2 * SPREAD)
"""These are standard deviations of one performance. The target is held against the first."""
TARGET = 0.9


def draw_tables(random: Random, players: Sequence[int]) -> Iterator[list[int]]:
    """Yield tables of two to four, at which everyone plays once a round."""
    for _ in range(GAMES_EACH):
        waiting = random.sample(players, len(players))
        while waiting:
            size = random.choice([size for size in (2, 3, 4) if size == len(waiting) or size <= len(waiting) - 2])
            yield waiting[:size]
            waiting = waiting[size:]


def rank_correlation(order: Sequence[int], true_order: Sequence[int]) -> float:
    """Return Spearman's coefficient for two orders of the same players."""
    return correlation(range(len(order)), [true_order.index(player) for player in order])


async def _store_game(session: Session, game: GameRow, scores: dict[int, int]) -> None:
    results = []
    for seat, (user_id, score) in enumerate(scores.items()):
        place = 1 + sum(other > score for other in scores.values())
        results.append(ResultRow(table_id=game.table_id, seat=seat, user_id=user_id, place=place, counts=True))
    await rated_games.add(session.tx, game)
    await rated_games.close(session.tx, game, session.now)
    await apply_game(session.tx, game, results)


async def agreement(session: Session, guild_id: int, luck: float, seed: int) -> float:
    """Play out one server's games, and return how well its ladder agrees with the truth."""
    random = Random(seed)
    strengths = {user_id: random.gauss(0, SPREAD) for user_id in range(1, PLAYERS + 1)}
    for user_id in strengths:
        await ratings.put_player(session.tx, PlayerRow(guild_id=guild_id, user_id=user_id, name="Player", handle=""))
    for table_id, users in enumerate(draw_tables(random, list(strengths)), guild_id * PLAYERS * GAMES_EACH):
        scores = {user_id: round(random.gauss(strengths[user_id], luck)) for user_id in users}
        await _store_game(session, GameRow(table_id=table_id, guild_id=guild_id, game=GAME), scores)
    rungs = await ladder_of(session, guild_id, GAME)
    assert [rung.rating.games for rung in rungs] == [GAMES_EACH] * PLAYERS
    strongest_first = sorted(strengths, key=lambda user_id: -strengths[user_id])
    return rank_correlation([rung.person.id for rung in rungs], strongest_first)


async def report() -> list[str]:
    medians = []
    guild_ids = count(1)
    with TemporaryDirectory() as folder:
        database = await Database.open(Path(folder) / "ladder.sqlite3")
        try:
            for luck in LUCKS:
                async with Host(database, lambda: 0).session() as session:
                    found = [await agreement(session, next(guild_ids), luck, seed) for seed in range(SERVERS)]
                medians.append(median(found))
                odds = NormalDist(0, luck * 2**0.5).cdf(SPREAD)
                print(
                    f"Ladder, where one standard deviation of strength wins {odds:.0%} of games: rank correlation "
                    f"{median(found):.3f} (median), lowest {min(found):.3f}, "
                    f"{sum(each >= TARGET for each in found)} of {SERVERS} servers at {TARGET} or more"
                )
        finally:
            await database.close()
    return [] if medians[0] >= TARGET else [f"the ladder's rank correlation is {medians[0]:.3f}"]
