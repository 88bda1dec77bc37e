"""What solitaire goals count, and the base game's own goals. They are all ours."""

from collections.abc import Callable

from engine import Goal, Progress
from engine.goals import at_least, at_most
from games.rush_md.box import HOSPITALIZED, RESEARCH
from games.rush_md.hooks import GoalPart, JudgedGoal
from games.rush_md.state import Patient, Position


def discharge(wanted: int, who: str, includes: Callable[[Patient], bool] = lambda patient: True) -> GoalPart:
    return lambda position: at_least(sum(map(includes, position.gone_home)), wanted, f"{who} discharged")


def discharge_hospitalized(wanted: int) -> GoalPart:
    return discharge(wanted, "Hospitalized", lambda patient: patient.pile == HOSPITALIZED)


def _meet_research_tasks(wanted: int) -> GoalPart:
    def part(position: Position) -> Progress:
        met = position.rulings.count("research")
        still_to_judge = position.box.numbers.rounds.value - position.evaluated
        return at_least(met, wanted, "Research Tasks met", too_late=met + still_to_judge < wanted)

    return part


def _earn(wanted: int) -> GoalPart:
    return lambda position: at_least(position.reputation, wanted, "Reputation")


def _lose_no_points(position: Position) -> Progress:
    return at_most(position.box.starting_points(position.options["difficulty"]) - position.points, 0, "MP lost")


GOALS = (
    JudgedGoal(
        1,
        Goal(
            "twelve-home",
            "Base game",
            "Discharge 12 patients",
            ours=True,
            about="Discharge at least 12 patients over the game.",
        ),
        (discharge(12, "patients"),),
    ),
    JudgedGoal(
        2,
        Goal(
            "published",
            "Research Tasks",
            "Meet 2 Research Tasks",
            needs=(RESEARCH,),
            ours=True,
            about="Meet the round's Research Task in at least 2 of the 4 rounds.",
        ),
        (_meet_research_tasks(2),),
    ),
    JudgedGoal(
        7,
        Goal(
            "surgeon",
            "Base game",
            "4 home after surgery",
            ours=True,
            about="Discharge at least 4 patients who had surgery.",
        ),
        (discharge(4, "surgery patients", lambda patient: bool(patient.operated)),),
    ),
    JudgedGoal(
        8,
        Goal(
            "spotless",
            "Base game",
            "16 home with no MP lost",
            ours=True,
            about="Discharge at least 16 patients, and lose no Medical Point.",
        ),
        (discharge(16, "patients"), _lose_no_points),
    ),
    JudgedGoal(
        10,
        Goal(
            "everything",
            "Every expansion",
            "Run the whole hospital",
            needs=(RESEARCH, "dental", "maternity", "icu"),
            settings=(("department", "expanded"),),
            ours=True,
            about="With every expansion on, earn at least 55 Reputation and lose no Medical Point.",
        ),
        (_earn(55), _lose_no_points),
    ),
)
