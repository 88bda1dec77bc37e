"""The solo game's four targets, which follow the plot and the modules in play."""

from engine.options import daily_target
from engine.round_reports import Rank
from games.clinic.box import FourChanges, TargetChanges
from games.clinic.state import Position

MEDALS = {"easy": "Easy", "normal": "Normal", "hard": "Hard", "very-hard": "Very Hard"}
"""Each difficulty has a medal, lowest first."""
DIFFICULTIES = tuple(MEDALS)
_LOWEST_TARGET = 1


def _changes_in_play(position: Position, table: TargetChanges) -> list[FourChanges]:
    plot = position.options["plot"]
    modules = [name for name in table.modules if position.options.get(name) == "on"]
    changes = [change for name, change in table.plots.items() if name == plot]
    for module in modules:
        changes.append(table.modules[module])
        changes += [change for name, change in table.pairs.get(module, {}).items() if name in (plot, *modules)]
    return changes


def targets(position: Position) -> list[int]:
    scores = list(position.box.score.solo_targets.value)
    table = position.box.target_changes
    if table is None:
        return scores
    for change in _changes_in_play(position, table):
        scores = [score + points for score, points in zip(scores, change.value, strict=True)]
    lowest = table.lowest.value if table.lowest else _LOWEST_TARGET
    return [max(lowest, score) for score in scores]


def solo_target(position: Position) -> int:
    if (target := daily_target(position.options)) is not None:
        return target
    return targets(position)[DIFFICULTIES.index(position.options["difficulty"])]


def medals(position: Position) -> tuple[Rank, ...]:
    return tuple(Rank(name, score) for name, score in zip(MEDALS.values(), targets(position), strict=True))


def medal_for(position: Position, score: int) -> str:
    """Return the name of the highest medal that the score reaches, if any."""
    reached = [medal.name for medal in medals(position) if score >= medal.score]
    return reached[-1] if reached else ""
