"""A player's statistics: their scores at each game, and how quickly they move."""

from collections import Counter, defaultdict
from statistics import median
from typing import NamedTuple

from games import CATALOG
from render.chart import score_chart
from render.picture import Picture
from storage import people
from storage.people import ScoreRow
from storage.table_rows import Status
from tables.caveats import list_caveats
from tables.host import Session

_RECENT_TURNS = 200


class GameStats(NamedTuple):
    """A player's scores at one game. Solo scores are kept apart, because they do not compare with shared ones."""

    title: str
    solo: bool
    scores: list[ScoreRow]

    @property
    def wins(self) -> int:
        return sum(row.won for row in self.scores)

    @property
    def caveats(self) -> str:
        """Count the games that were set apart, as in "with hints ×2"."""
        counts = Counter[str]()
        for row in self.scores:
            counts.update(list_caveats(row))
        return ", ".join(f"{caveat} ×{games}" for caveat, games in counts.items())

    @property
    def best(self) -> int:
        return max(row.score for row in self.scores)


class Stats(NamedTuple):
    games: list[GameStats]
    playing: int
    in_lobbies: int
    usual_seconds: float | None

    def charts(self) -> list[Picture]:
        charts = []
        for number, game in enumerate(self.games, 1):
            points = [(row.score, row.won and not game.solo) for row in game.scores]
            charts.append(score_chart(f"scores-{number}", game.title, points))
        return charts


async def stats_of(session: Session, user_id: int) -> Stats:
    scores = await people.scores(session.tx, user_id)
    statuses = [table.row.status for table in await session.tables_of(user_id)]
    times_to_move = await people.answers(session.tx, user_id, _RECENT_TURNS)
    usual_seconds = median(times_to_move) if times_to_move else None
    return Stats(_by_game(scores), statuses.count(Status.PLAYING), statuses.count(Status.LOBBY), usual_seconds)


def _by_game(scores: list[ScoreRow]) -> list[GameStats]:
    groups: dict[tuple[str, bool], list[ScoreRow]] = defaultdict(list)
    for row in scores:
        solo = row.players == 1
        groups[row.game, solo].append(row)
    games = []
    for (key, solo), rows in sorted(groups.items()):
        title = CATALOG[key].title if key in CATALOG else key
        if solo:
            title += ", solo"
        games.append(GameStats(title, solo, rows))
    return games
