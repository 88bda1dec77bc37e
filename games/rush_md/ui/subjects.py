"""The subjects of the pictures, and which picture each patient is on."""

from typing import NamedTuple

from games.rush_md.lineup import in_play
from games.rush_md.rules.forecast import by_urgency
from games.rush_md.state import WARDS, Patient, View

STORES = "stores"
PUZZLE = "puzzle"
REPORT = "report"
PATIENTS = "patients"
_CARDS_ON_A_PAGE = 8


class Room(NamedTuple):
    """A ward, or an expansion's own unit."""

    subject: str
    title: str
    beds: tuple[str, ...]
    ward: str = ""


class HallPage(NamedTuple):
    """One picture of the patients who have no bed."""

    number: int
    patients: list[Patient]

    @property
    def subject(self) -> str:
        return f"outpatients-{self.number}"


def rooms(view: View) -> list[Room]:
    wards = [Room(f"ward-{ward.lower()}", f"Ward {ward}", tuple(beds), ward) for ward, beds in WARDS.items()]
    units = [Room(part.title.lower().replace(" ", "-"), part.title, part.beds) for part in in_play(view) if part.beds]
    return wards + units


def hall_pages(view: View) -> list[HallPage]:
    """Return at least one page. Those in admission come first, and then the outpatients."""
    patients = sorted((patient for patient in view.patients.values() if not patient.bed), key=lambda each: each.pile)
    starts = range(0, max(1, len(patients)), _CARDS_ON_A_PAGE)
    return [HallPage(number, patients[start : start + _CARDS_ON_A_PAGE]) for number, start in enumerate(starts, 1)]


def most_urgent(view: View) -> list[Patient]:
    """Return the patients on the panel's own picture, in the order of their numbers."""
    patients = [patient for patient in by_urgency(view) if patient.number in view.patients]
    return sorted(patients[:_CARDS_ON_A_PAGE], key=lambda patient: patient.number)


def overview(view: View) -> str:
    return PATIENTS if view.patients else STORES


def subject_of(view: View, patient: Patient) -> str:
    if not patient.bed:
        return next(page.subject for page in hall_pages(view) if patient in page.patients)
    # An epidemic has its ward's letter for a bed.
    return next(room.subject for room in rooms(view) if patient.bed in (*room.beds, room.ward))
