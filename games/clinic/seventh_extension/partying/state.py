"""The flasks and their numbers. A full flask is carried by a doctor."""

from engine.components import Valued
from games.clinic.box import Amount, Section
from games.clinic.pieces import Person
from games.clinic.state import Clinic, ExpansionState

FLASK = "flask"


class FlaskNumbers(Section, frozen=True):
    flasks_each: Valued[Amount]


class Flasks(ExpansionState, frozen=True):
    key = "partying"
    emptied: int = 0


def flask_carriers(clinic: Clinic) -> list[Person]:
    return [person for person in clinic.people if person.carries == FLASK]
