"""Listing and judging the solitaire goals, which the base game and each expansion bring."""

from collections.abc import Sequence

from engine import Goal, Progress
from engine.goals import Attempt, all_of
from games.rush_md.hooks import Expansion
from games.rush_md.lineup import in_play
from games.rush_md.state import Position

_HOSPITAL_CLOSED = Progress("but the Medical Points ran out", met=False, out_of_reach=True, closeness=0.5)


def goals_of(parts: Sequence[Expansion]) -> tuple[Goal, ...]:
    """Return the goals that these parts can put in play, from the easiest."""
    offered = {option.name for part in parts for option in part.options}
    judged = sorted((judged for part in parts for judged in part.goals), key=lambda judged: judged.place)
    return tuple(goal for _, goal, _ in judged if offered.issuperset([*goal.needs, *dict(goal.settings)]))


def attempt_at(position: Position) -> Attempt | None:
    """Return how the chosen goal stands, if there is one. A hospital that runs out of Medical Points meets none."""
    chosen = {judged.goal.key: judged for part in in_play(position) for judged in part.goals}.get(position.goal)
    if chosen is None:
        return None
    parts = [part(position) for part in chosen.parts]
    if not position.points:
        parts.append(_HOSPITAL_CLOSED)
    return Attempt(chosen.goal, all_of(parts, position.over))
