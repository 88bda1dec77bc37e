"""The solitaire goals. The game judges those that its expansions bring, and the others are played on a real table."""

from collections.abc import Iterable

from engine import Goal, Progress
from games.clinic.hooks import Expansion, in_play
from games.clinic.state import Clinic, Phase, Position, Task

NO_GOAL = "none"
SELF_REPORTED = (
    Goal("basement", "4th Extension", "Every double tile in the basement"),
    Goal("doubles", "5th Extension", "5+ double tiles, with all available"),
    Goal("mystery", "6th Extension", "?????", about="The publisher prints only question marks for this goal."),
    Goal("sperm-bank", "69th Extension", "30 popularity from Sperm Bank flasks"),
    Goal("condoms", "69th Extension", "Every size of Condom used"),
    Goal("bacteria", "69th Extension", "−12 or lower from Bacterium tiles"),
    Goal("cryo", "69th Extension", "All 4 colours cryo-treated"),
    Goal("no-pills", "69th Extension: Pink", "No Contraceptive pill used"),
    Goal("obese", "69th Extension: Pink", "End with 3+ Morbidly Obese Patients"),
    Goal("pop-stars", "69th Extension: Pink", "End with 2+ untreated Pop Stars"),
)


def judged_goals(expansions: Iterable[Expansion]) -> dict[str, Goal]:
    return {judged.goal.key: judged.goal for expansion in expansions for judged in expansion.goals}


def progress(position: Position) -> dict[str, Progress]:
    """Return progress towards each goal of the expansions in play. Only a solo game has goals."""
    if position.seats > 1:
        return {}
    return {
        judged.goal.key: judged.progress(position, position.clinics[0])
        for expansion in in_play(position)
        for judged in expansion.goals
    }


def goal_lines(position: Position) -> list[str]:
    """Return a line on progress towards the chosen goal, if there is one."""
    chosen = progress(position).get(position.goal)
    if chosen is None:
        return []
    if chosen.out_of_reach:
        return [f"Goal: {chosen.words} (out of reach)"]
    return [f"Goal: {chosen.words}"]


def move_phases_left(position: Position, clinic: Clinic) -> int:
    """Return how many Move phases can still add to a goal's count."""
    later = position.box.numbers.rounds.value - max(position.round, 1)
    still_moving = clinic.task is Task.MOVE or (clinic.task is Task.CARE and bool(clinic.asks))
    has_walked = position.phase is Phase.MOVE and not still_moving
    if has_walked or position.phase is Phase.OVER:
        return later
    return later + 1
