"""The power supply, its numbers, and the rescue of a clumsy patient."""

from copy import copy

from engine.components import Valued
from games.clinic.box import Amount, Box, Section
from games.clinic.pieces import OPERATING, Person, Role
from games.clinic.rules.rooms import spaces_with
from games.clinic.rules.routes import routes
from games.clinic.rules.stops import Crowd
from games.clinic.state import Clinic, ExpansionState, Position

POWER = "power-supply"
POWER_NEED = "a power supply"
RESCUE_NURSES = 2


class GeneratorNumbers(Section, frozen=True):
    power_supplies: Valued[Amount]
    rescue_fee: Valued[Amount]


class Rescues(ExpansionState, frozen=True):
    key = "generator"
    room: str = ""
    """This round's clumsy patient has taken this operating room."""
    saved: int = 0
    to_place: bool = False
    """This round's saved patient has still to be placed, once Care is over."""


def rescue_fee(box: Box) -> int:
    return box.numbers_of(GeneratorNumbers).rescue_fee.value


def _can_be_cleared(position: Position, clinic: Clinic, room: str) -> bool:
    """Say whether every patient and doctor has somewhere else to stop."""
    cleared = copy(clinic)
    cleared.update(Rescues, room=room)
    crowd = Crowd(position, cleared)
    return all(crowd.can_settle(role, {}) for role in (Role.PATIENT, Role.DOCTOR))


def rescuers(position: Position, clinic: Clinic) -> list[Person]:
    """Return the two nurses nearest the operating room, or nobody if a clumsy patient could not be saved."""
    theatres = spaces_with(clinic, OPERATING)
    if not theatres or clinic.state_of(Rescues).room:
        return []
    room = theatres[0]
    able = []
    times = {}
    for nurse in clinic.everyone(Role.NURSE):
        if nurse.settled and nurse.at != room:
            continue
        if route := routes(position, clinic, nurse).get(room):
            able.append(nurse)
            times[nurse] = route.time
    if len(able) < RESCUE_NURSES or not _can_be_cleared(position, clinic, room):
        return []
    able.sort(key=lambda nurse: (times[nurse], nurse.at != room, not nurse.settled, nurse))
    return able[:RESCUE_NURSES]
