"""The solitaire goals of the ICU and the departments. They are ours."""

from engine import Goal, Progress
from engine.goals import at_most
from games.rush_md.box import deck_of
from games.rush_md.hooks import JudgedGoal
from games.rush_md.icu.components import DEPARTMENT, EXPANDED, ICU
from games.rush_md.rules.goals import discharge, discharge_hospitalized
from games.rush_md.state import Position


def _use_both_boards(position: Position) -> Progress:
    return at_most(position.rulings.count("one board"), 0, "examined on one board")


ICU_GOALS = (
    JudgedGoal(
        5,
        Goal(
            "intensive",
            "ICU",
            "5 ICU Patients home",
            needs=(ICU,),
            ours=True,
            about="Stabilize, transfer and discharge at least 5 ICU Patients. They come from the Hospitalized deck.",
        ),
        (discharge(5, "ICU Patients", lambda patient: deck_of(patient.card) == ICU),),
    ),
)
DEPARTMENT_GOALS = (
    JudgedGoal(
        6,
        Goal(
            "new-exams",
            "New Department",
            "8 home with the new exams",
            settings=((DEPARTMENT, "new"),),
            ours=True,
            about="With the new department's four exams, discharge at least 8 Hospitalized Patients.",
        ),
        (discharge_hospitalized(8),),
    ),
    JudgedGoal(
        9,
        Goal(
            "both-boards",
            "Expanded Department",
            "5 hard cases, on both boards",
            settings=((DEPARTMENT, EXPANDED),),
            ours=True,
            about="Discharge at least 5 patients with two signs, and never do both of a patient's exams on one board.",
        ),
        (discharge(5, "two-sign patients", lambda patient: len(patient.examined) > 1), _use_both_boards),
    ),
)
