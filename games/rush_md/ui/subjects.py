"""The subjects of the pictures, and which of them a step shows."""

from collections.abc import Mapping

from games.rush_md.state import Patient, View

HOSPITAL = "hospital"
STORES = "stores"
PUZZLE = "puzzle"
REPORT = "report"
PATIENT = "patient"
"""This is the subject of one patient's card, and also the mark that says whose it is."""
ALONE = "alone"
"""This mark names a step's one picture, which spares the artist the laying out of the others."""


def report_is_fresh(view: View) -> bool:
    """Return whether an evaluation is the last thing that the clock brought."""
    if not view.report:
        return False
    return view.evaluated == view.round or (view.minute == 1 and not view.over)


def overview(view: View) -> str:
    """Return the hospital, or the evaluation if that has left it empty or ended the game."""
    if report_is_fresh(view) and (view.over or not view.patients_and_epidemics()):
        return REPORT
    return HOSPITAL


def alone(subject: str) -> tuple[tuple[str, str], ...]:
    return ((ALONE, subject),)


def marks_for(patient: Patient) -> tuple[tuple[str, str], ...]:
    return ((PATIENT, str(patient.number)),)


def patient_shown(view: View, marks: Mapping[str, str]) -> Patient | None:
    """Return the patient whom the step marks, or else the one to whom the player is giving items."""
    number = int(marks.get(PATIENT, 0))
    if not number and view.seat is not None and (tray := view.medics[view.seat].tray):
        number = tray.patient
    return view.find(number) if view.is_present(number) else None
