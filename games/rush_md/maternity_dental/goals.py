"""The solitaire goals of the Maternity and Dental Clinics. They are ours."""

from engine import Goal, Progress
from engine.goals import at_least
from games.rush_md.box import deck_of
from games.rush_md.hooks import JudgedGoal
from games.rush_md.maternity_dental.components import DENTAL, MATERNITY
from games.rush_md.rules.goals import discharge
from games.rush_md.state import Position


def _two_right_deliveries(position: Position) -> Progress:
    return at_least(position.rulings.count("right baby"), 2, "right deliveries")


DENTAL_GOALS = (
    JudgedGoal(
        3,
        Goal(
            "dentist",
            "Dental",
            "2 Dental Patients home",
            needs=(DENTAL,),
            ours=True,
            about="Discharge at least 2 Dental Patients. They come from the Regular deck.",
        ),
        (discharge(2, "Dental Patients", lambda patient: deck_of(patient.card) == DENTAL),),
    ),
)
MATERNITY_GOALS = (
    JudgedGoal(
        4,
        Goal(
            "midwife",
            "Maternity",
            "2 right deliveries",
            needs=(MATERNITY,),
            ours=True,
            about="Give at least 2 mothers the right babies. They come from the Hospitalized deck.",
        ),
        (_two_right_deliveries,),
    ),
)
