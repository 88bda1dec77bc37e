"""What a clinic would cure and earn this round, and why a patient would be left uncured."""

from copy import copy
from typing import NamedTuple

from engine.wording import count
from games.clinic.pieces import LEVELS, OUTPATIENT, TREATMENT, Person, Role
from games.clinic.rules.care import nurses_needed
from games.clinic.rules.rooms import room_services, spaces_with
from games.clinic.rules.routes import routes
from games.clinic.rules.suggest import best_income
from games.clinic.state import Clinic, View
from games.clinic.ui.summary import colour_words
from games.clinic.wording import with_article

_STEPS = 300
"""One panel weighs many choices, so each gets a short search."""


class Outlook(NamedTuple):
    cures: int
    income: int
    proven: bool = True

    def __str__(self) -> str:
        if not self.proven:
            return f"earns at least ${self.income}"
        if not self.cures:
            return "cures nobody"
        return f"cures {self.cures}, earns ${self.income}"

    def as_consequence(self) -> str:
        if not self.proven:
            return f"You'd earn at least ${self.income}"
        return f"You'd cure {self.cures}, earn ${self.income}"


def outlook(view: View, clinic: Clinic, *newcomers: Person) -> Outlook:
    """Return what Move would bring if it came now, with these people added."""
    trial = copy(clinic)
    trial.swap(None, *newcomers)
    if not trial.everyone(Role.PATIENT):
        return Outlook(0, 0)
    best = best_income(view, trial, _STEPS)
    return Outlook(len(best.cures), best.income, best.proven)


def rooms_for(view: View, clinic: Clinic, service: str) -> list[str]:
    """Return the rooms that take a patient of this service."""
    rooms = [room for room, served in room_services(view, clinic).items() if served == service]
    return rooms + spaces_with(clinic, OUTPATIENT)


def obstacle(view: View, clinic: Clinic, patient: Person) -> str:
    """Say what the clinic lacks to cure this patient even with nobody else to treat, or return "" if nothing."""
    rooms = rooms_for(view, clinic, patient.service)
    if not rooms:
        return f"no working {patient.service} room"
    reached = routes(view, clinic, patient)
    rooms = [room for room in rooms if room in reached]
    if not rooms:
        return f"no way to {with_article(patient.service)} room"
    doctors = clinic.everyone(Role.DOCTOR)
    if not doctors:
        return "no doctor"
    needed = min(nurses_needed(clinic.modules[room], doctor, patient) for room in rooms for doctor in doctors)
    missing = needed - len(clinic.everyone(Role.NURSE))
    if missing <= 0:
        return ""
    nurses = count(missing, "more nurse")
    if all(clinic.modules[room] != TREATMENT for room in rooms):
        return f"needs {nurses}"
    return f"needs {with_article(LEVELS[patient.level])} doctor or {nurses}"


def standing_line(view: View, clinic: Clinic) -> str:
    """Sum up the money and the people, and what they would earn if the round's actions ended here."""
    parts = [f"${clinic.money}"]
    if doctors := clinic.everyone(Role.DOCTOR):
        title = "doctor" if len(doctors) == 1 else "doctors"
        parts.append(f"{title} ({colour_words(doctors)})")
    for role in (Role.NURSE, Role.PATIENT):
        if people := clinic.everyone(role):
            parts.append(count(len(people), role))
    line = ", ".join(parts)
    if not clinic.everyone(Role.PATIENT):
        return f"{line}, no patients."
    return f"{line}: so far {outlook(view, clinic)}."
