"""Counts and best scores from a play log. A log can be long, so each has its own connection, for use in a thread."""

import sqlite3
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import msgspec

from storage.files.formats import reading
from storage.solo.own_goals import Measure, OwnGoalRow
from storage.solo.plays import PlayRow

_SOLO = "coalesce(players, 1) = 1"
"""A play that does not say how many played is taken for a solo one."""
_MARKED = "(corrected OR replaced OR assisted OR hinted OR repeated)"
_FIGURES = {Measure.PLAYS: "count(*)", Measure.WINS: "count(nullif(won, 0))", Measure.SCORE: "max(score)"}


class SoloFigures(NamedTuple):
    plays: int
    last_played: tuple[str, int]
    """This is the day and the id of the latest play."""
    best: PlayRow | None
    latest_scores: list[float]


def solo_figures(database: Path, user_id: int, games: Iterable[str], most_scores: int) -> dict[str, SoloFigures]:
    with reading(database) as connection:
        connection.row_factory = sqlite3.Row
        connection.execute("BEGIN")
        return {game: _figures_of(connection, user_id, game, most_scores) for game in games}


def _figures_of(connection: sqlite3.Connection, user_id: int, game: str, most_scores: int) -> SoloFigures:
    """The best play is an unmarked one if there is any. The latest scores come oldest first."""

    def select(what: str, rest: str = "") -> list[sqlite3.Row]:
        sql = f"SELECT {what} FROM plays WHERE user_id = ? AND game = ? AND {_SOLO} {rest}"
        return connection.execute(sql, (user_id, game)).fetchall()

    last = select("day, id", "ORDER BY day DESC, id DESC LIMIT 1")
    best = select("*", f"AND score IS NOT NULL ORDER BY {_MARKED}, score DESC, table_id IS NULL LIMIT 1")
    latest = select("score", f"AND score IS NOT NULL ORDER BY day DESC, id DESC LIMIT {most_scores}")
    return SoloFigures(
        plays=select("count(*)")[0][0],
        last_played=(last[0]["day"], last[0]["id"]) if last else ("", 0),
        best=msgspec.convert(dict(best[0]), PlayRow, strict=False) if best else None,
        latest_scores=[row["score"] for row in reversed(latest)],
    )


def figures_towards(database: Path, goals: Iterable[OwnGoalRow]) -> dict[int, float | None]:
    """Return, by its id, the count or the best score that the log has for each goal that it judges."""
    figures = {}
    with reading(database) as connection:
        for goal in goals:
            if goal.measure in _FIGURES:
                sql = f"""SELECT {_FIGURES[goal.measure]} FROM plays
                          WHERE user_id = :user_id AND :game IN ('', game) AND (NOT :solo OR {_SOLO})
                          AND day >= :first_day AND (:last_day = '' OR day <= :last_day)"""
                figures[goal.id] = connection.execute(sql, msgspec.structs.asdict(goal)).fetchone()[0]
    return figures
