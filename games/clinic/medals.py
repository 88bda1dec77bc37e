"""The solo game's four targets, which follow the plot and the modules in play."""

from engine.options import daily_target
from engine.round_reports import Rank
from games.clinic.state import Position

MEDALS = {"easy": "Easy", "normal": "Normal", "hard": "Hard", "very-hard": "Very Hard"}
"""Each difficulty has a medal, lowest first."""
DIFFICULTIES = tuple(MEDALS)
_LOWEST_TARGET = 1


def targets(position: Position) -> list[int]:
    box = position.box
    scores = list(box.score.solo_targets.value)
    if box.target_changes is None:
        return scores
    changes = [change for plot, change in box.target_changes.plots.items() if plot == position.options["plot"]]
    changes += [change for name, change in box.target_changes.modules.items() if position.options.get(name) == "on"]
    for change in changes:
        scores = [score + points for score, points in zip(scores, change.value, strict=True)]
    return [max(_LOWEST_TARGET, score) for score in scores]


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
