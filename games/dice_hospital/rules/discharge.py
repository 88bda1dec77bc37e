"""Discharged patients: what a hospital scores at the end of a round."""

from msgspec import Struct

from games.dice_hospital.cards import PAIR, Administrator
from games.dice_hospital.patients import Colour, Patients
from games.dice_hospital.rules.neglect import neglect
from games.dice_hospital.state import Hospital, Position


class Outcome(Struct, frozen=True):
    """This is how a hospital's round ends. The panel shows the same outcome before Done."""

    worsening: Patients
    dying: Patients
    discharge_points: int
    empty_points: int
    administrator_points: int

    @property
    def points(self) -> int:
        return self.discharge_points + self.empty_points + self.administrator_points


def points_for_discharging(position: Position, patients: int) -> int:
    """The patients discharged in one round score by the table."""
    if patients == 0:
        return 0
    return position.box.numbers.discharge_points.value[patients - 1]


def _duty_is_met(position: Position, hospital: Hospital, administrator: Administrator) -> bool:
    discharged = hospital.discharged
    match administrator.duty:
        case "pair":
            return discharged.count(administrator.colour) >= PAIR
        case "every-colour":
            return len(set(discharged)) == len(Colour)
        case "most":
            most = max(len(other.discharged) for other in position.hospitals)
            return most > 0 and len(discharged) == most
        case "spare":
            return False


def _administrator_points(position: Position, hospital: Hospital) -> int:
    administrator = position.administrator_of(hospital)
    if administrator and _duty_is_met(position, hospital, administrator):
        return administrator.points
    return 0


def outcome_of(position: Position, hospital: Hospital, spared: Patients) -> Outcome:
    """After neglect, a hospital scores for its discharges, for having every bed empty, and for its administrator."""
    worsening, dying = neglect(position, hospital, spared)
    is_empty = len(dying) == len(hospital.beds)
    return Outcome(
        worsening=worsening,
        dying=dying,
        discharge_points=points_for_discharging(position, len(hospital.discharged)),
        empty_points=position.box.numbers.empty_hospital_points.value if is_empty else 0,
        administrator_points=_administrator_points(position, hospital),
    )
