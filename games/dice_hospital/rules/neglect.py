"""Neglected patients: those who were not treated this round get worse."""

from typing import NamedTuple

from games.dice_hospital.patients import Colour, Patient, Patients, without
from games.dice_hospital.state import Hospital, Position


class Neglected(NamedTuple):
    worsening: Patients
    dying: Patients


def would_die(position: Position, patient: Patient) -> bool:
    """Return whether neglect would take this patient below 1."""
    return not patient.treated and patient.value <= position.variant.neglect


def guarded_colour(position: Position, hospital: Hospital) -> Colour | None:
    """Return the colour of the hospital's Guardian, if it has one."""
    administrator = position.administrator_of(hospital)
    if administrator and administrator.duty == "spare":
        return administrator.colour
    return None


def spareable(position: Position, hospital: Hospital) -> Patients:
    """A Guardian may spare any one untreated patient of its colour. Patients who look alike are listed once."""
    guarded = guarded_colour(position, hospital)
    if guarded is None:
        return ()
    return tuple(dict.fromkeys(patient for patient in hospital.untreated_patients() if patient.die is guarded))


def neglect(position: Position, hospital: Hospital, spared: Patients) -> Neglected:
    """Untreated patients worsen, and those who fall below 1 die."""
    neglected = without(hospital.untreated_patients(), spared)
    dying = tuple(patient for patient in neglected if would_die(position, patient))
    return Neglected(worsening=without(neglected, dying), dying=dying)


def describe_worsening(position: Position, patients: Patients) -> str:
    return ", ".join(f"{patient.label} → {patient.value - position.variant.neglect}" for patient in patients)
