"""The Objective, and the team's result."""

from engine import Result
from games.rush_md.box import Objective
from games.rush_md.hooks import in_play
from games.rush_md.state import Position


def objective(position: Position) -> Objective:
    cards = next((one.objectives for one in in_play(position) if one.objectives), "base")
    return position.box.objectives[f"{cards}-{position.seats}-{position.options['difficulty']}"]


def has_won(position: Position) -> bool:
    goal = objective(position)
    return position.points > 0 and position.reputation >= goal.reputation and position.discharged >= goal.hospitalized


def progress_words(position: Position) -> str:
    goal = objective(position)
    return (
        f"{position.reputation} of {goal.reputation} Reputation · {position.discharged} of {goal.hospitalized} "
        f"Hospitalized discharged · {position.points} MP"
    )


def result(position: Position) -> Result:
    won, seats = has_won(position), position.seats
    why = "met its Objective" if won else "missed its Objective" if position.points else "ran out of Medical Points"
    return Result(
        [position.reputation] * seats,
        list(range(seats * won)),
        [list(position.earned.items())] * seats,
        f"The hospital {why}: {progress_words(position)}.",
        difficulty=position.options["difficulty"],
        team=True,
    )
