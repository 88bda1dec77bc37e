"""Goals of a player's own, which their log judges or which they tick."""

import asyncio
from typing import NamedTuple

from msgspec.structs import replace

from engine.wording import count, quoted
from games import CATALOG
from render.cabinet.exhibits import points
from storage import people
from storage.solo import own_goals, play_figures
from storage.solo.own_goals import Measure, OwnGoalRow
from tables.host import Host, Session
from tables.parsing.typed_goals import read_own_goal
from tables.parsing.zones import local_day
from tables.refusals import Refused
from tables.table import find_game

MOST_GOALS = 20
LONGEST_WORDS = 80
READY_MADE = ("5 plays this month", "10 plays this year", "50 plays this year", "5 wins this year")


class OwnGoal(NamedTuple):
    row: OwnGoalRow
    figure: float | None
    """This is the count or the best score that the log has for it."""

    @property
    def is_judged(self) -> bool:
        return self.row.measure is not Measure.TICK

    @property
    def met(self) -> bool:
        if not self.is_judged:
            return self.row.ticked
        return self.figure is not None and self.figure >= self.row.target

    @property
    def progress(self) -> str:
        row = self.row
        if not self.is_judged:
            return "ticked" if row.ticked else "yours to tick"
        if row.measure is not Measure.SCORE:
            return f"{self.figure} of {count(row.target, 'win' if row.measure is Measure.WINS else 'play')}"
        if self.figure is None:
            return f"needs {row.target}, no score yet"
        return f"needs {row.target}, best {points(self.figure)}"

    @property
    def scope(self) -> str:
        """Say which plays count."""
        row = self.row
        parts = [CATALOG[row.game].title] if row.game in CATALOG else []
        if not self.is_judged:
            return "".join(parts)
        parts = parts or ["any game"]
        if row.solo:
            parts.append("solo")
        if row.last_day:
            parts.append(f"{row.first_day} to {row.last_day}")
        else:
            parts.append(f"from {row.first_day}" if row.first_day else "your whole log")
        return ", ".join(parts)


async def own_goals_of(host: Host, user_id: int) -> list[OwnGoal]:
    async with host.session() as session:
        rows = await own_goals.of_user(session.tx, user_id)
    if not rows:
        return []
    figures = await asyncio.to_thread(play_figures.figures_towards, host.database.path, rows)
    return [OwnGoal(row, figures.get(row.id)) for row in rows]


async def take_newly_met(host: Host, user_id: int) -> list[OwnGoal]:
    """Return the goals that the log has met since this was last asked. One that it no longer meets can come again."""
    changed = [goal for goal in await own_goals_of(host, user_id) if goal.met != goal.row.ticked]
    if changed:
        async with host.session() as session:
            for goal in changed:
                await own_goals.set_ticked(session.tx, user_id, goal.row.id, goal.met)
    return [goal for goal in changed if goal.met]


async def add(session: Session, user_id: int, words: str, game: str = "") -> OwnGoalRow:
    words = " ".join(words.split())
    if not words:
        raise Refused("A goal needs some words, such as “ten plays this year”.")
    if game:
        game = find_game(game).key
    earlier = await own_goals.of_user(session.tx, user_id)
    if len(earlier) >= MOST_GOALS:
        raise Refused(f"You can keep {MOST_GOALS} goals of your own. Remove one under My own goals in /goals show.")
    row = read_own_goal(user_id, words, game, local_day(await people.get(session.tx, user_id), session.now))
    if any(replace(other, id=0, ticked=False) == row for other in earlier):
        raise Refused(f"You already have the goal {quoted(words)}.")
    await own_goals.add(session.tx, row)
    return row


async def set_ticked(session: Session, user_id: int, goal_id: int, ticked: bool) -> None:
    await own_goals.set_ticked(session.tx, user_id, goal_id, ticked)


async def remove(session: Session, user_id: int, goal_id: int) -> None:
    await own_goals.remove(session.tx, user_id, goal_id)
