"""The Objective, and the team's result."""

from engine import Result
from engine.game import Scoreboard
from engine.options import daily_target
from games.rush_md.box import Objective
from games.rush_md.rules import objectives
from games.rush_md.state import Position


def objective(position: Position) -> Objective:
    return objectives.objective_at(position, position.options["difficulty"])


def has_won(position: Position) -> bool:
    return objectives.has_met(position, position.options["difficulty"])


def progress_words(position: Position) -> str:
    if (target := daily_target(position.options)) is not None:
        return f"{position.reputation} of {target} Reputation · {position.points} MP"
    goal = objective(position)
    return (
        f"{position.reputation} of {goal.reputation} Reputation · {position.discharged} of {goal.hospitalized} "
        f"Hospitalized discharged · {position.points} MP"
    )


def scoreboard(position: Position) -> Scoreboard:
    """Return the Reputation earned so far. A patient who is ready scores only at evaluation."""
    goal = objective(position)
    remark = f"{position.discharged}/{goal.hospitalized} Hospitalized, {position.points} MP"
    return Scoreboard((position.reputation,) * position.seats, goal.reputation, "Reputation", team=True, remark=remark)


def result(position: Position) -> Result:
    winners = []
    if has_won(position):
        winners = list(range(position.seats))
        outcome = "met its Objective"
    elif position.points:
        outcome = "missed its Objective"
    else:
        outcome = "ran out of Medical Points"
    scores = [position.reputation] * position.seats
    breakdowns = [list(position.earned.items())] * position.seats
    remark = f"The hospital {outcome}: {progress_words(position)}."
    if also := objectives.next_medal_also_needs(position):
        remark += f" {also}"
    return Result(
        scores,
        winners,
        breakdowns,
        remark,
        difficulty=position.options["difficulty"],
        team=True,
        medals=objectives.medals(position),
        medal=objectives.medal(position),
    )
