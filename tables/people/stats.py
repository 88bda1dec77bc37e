"""A player's record."""

from collections import Counter
from statistics import median
from typing import NamedTuple

from games import CATALOG
from render.chart import score_chart
from render.picture import Picture
from storage import people
from storage.people import ScoreRow
from tables.host import Sitting
from tables.marks import marks_of

_RECENT_TURNS = 200


class Standing(NamedTuple):
    """At one game. Solo scores are not comparable with shared ones, so the two are kept apart."""

    title: str
    solo: bool
    scores: list[ScoreRow]

    @property
    def wins(self) -> int:
        return sum(row.won for row in self.scores)

    @property
    def marked(self) -> str:
        marks = Counter(mark for row in self.scores for mark in marks_of(row).split(", ") if mark)
        return ", ".join(f"{mark} ×{number}" for mark, number in marks.items())

    @property
    def best(self) -> int:
        return max(row.score for row in self.scores)


class Stats(NamedTuple):
    standings: list[Standing]
    playing: int
    usual_seconds: float | None

    def charts(self) -> list[Picture]:
        return [
            score_chart(f"scores-{number}", one.title, [(row.score, row.won and not one.solo) for row in one.scores])
            for number, one in enumerate(self.standings, 1)
        ]


async def stats_of(sitting: Sitting, user_id: int) -> Stats:
    grouped: dict[tuple[str, bool], list[ScoreRow]] = {}
    for row in await people.scores(sitting.tx, user_id):
        grouped.setdefault((row.game, row.players == 1), []).append(row)
    standings = [
        Standing((CATALOG[key].title if key in CATALOG else key) + ", solo" * solo, solo, rows)
        for (key, solo), rows in sorted(grouped.items())
    ]
    answers = await people.answers(sitting.tx, user_id, _RECENT_TURNS)
    return Stats(standings, len(await sitting.tables_of(user_id)), median(answers) if answers else None)
