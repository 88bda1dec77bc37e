"""The pieces that are built, and the people who walk about in them."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

LEVELS = ("white", "yellow", "orange", "red")
WHITE, YELLOW, ORANGE, RED = range(len(LEVELS))
SERVICES = ("psychiatry", "cardiology", "ophthalmology", "orthopedics", "neurology")
"""A hub is named for its service."""
PSYCHIATRY = SERVICES[0]
TREATMENT = "treatment"
SUPPLY = "supply"
OPERATING = "operating"
OUTPATIENT = "outpatient"
LABORATORY = "laboratory"
TRIAGE = "triage"
SPECIALS = (OPERATING, OUTPATIENT, LABORATORY, TRIAGE)
MODULES = (TREATMENT, SUPPLY, *SERVICES, *SPECIALS)
ENTRANCE = "entrance"
GARDEN = "garden"
LOT = "lot"
UPGRADE = "upgrade"
CONVEYOR = "conveyor"
HELIPAD = "helipad"
FIXTURES = (ENTRANCE, GARDEN, LOT, UPGRADE, CONVEYOR, HELIPAD)
PIECES = (*MODULES, *FIXTURES)
HUB = "hub"
SPECIAL = "special"
OUTSIDE = "out"
"""This place is pre-admissions for a patient, and the street for staff."""

_NAMES = {
    TREATMENT: "treatment room",
    SUPPLY: "supply room",
    OPERATING: "operating room",
    OUTPATIENT: "outpatient services",
    LOT: "parking lot",
    UPGRADE: "parking upgrade",
    SPECIAL: "special module",
} | {service: f"{service} hub" for service in SERVICES}


def name_of(piece: str) -> str:
    return _NAMES.get(piece, piece.replace("-", " "))


def kind_of(piece: str) -> str:
    if piece in SERVICES:
        return HUB
    if piece in SPECIALS:
        return SPECIAL
    return piece


class Role(StrEnum):
    DOCTOR = "doctor"
    NURSE = "nurse"
    ORDERLY = "orderly"
    PATIENT = "patient"


_GRADED = (Role.DOCTOR, Role.PATIENT)


class Person(Struct, frozen=True, order=True, array_like=True, gc=False):
    """People who look alike and stand together are interchangeable."""

    role: Role
    at: str = OUTSIDE
    level: int = 0
    service: str = ""
    settled: bool = False
    """This person has walked this round, or been told to stay."""
    worked: bool = False
    """This member of staff has treated someone this round, or this patient cannot be treated in it."""
    carries: str = ""
    """An expansion may give a person an item to carry."""
    barred: tuple[str, ...] = ()
    """This doctor may not treat in these rooms this round."""

    @property
    def code(self) -> str:
        """Return the notation for this kind of person, such as "DY" for a yellow doctor."""
        code = self.role[0].upper()
        if self.role in _GRADED:
            code += LEVELS[self.level][0].upper()
        code += self.carries[:1]
        if self.barred:
            code += "x"
        return code

    @property
    def place(self) -> str:
        if self.at == OUTSIDE and self.service:
            return self.service
        return self.at

    def __str__(self) -> str:
        return f"{self.code}@{self.place}"

    @property
    def label(self) -> str:
        if self.carries:
            return f"{LEVELS[self.level]} {self.role} with a {self.carries}"
        if self.role in _GRADED:
            return f"{LEVELS[self.level]} {self.role}"
        return str(self.role)

    @property
    def whereabouts(self) -> str:
        if self.at != OUTSIDE:
            return f"in {self.at}"
        if self.service:
            return f"waiting for {self.service}"
        return "outside"


def by_name(people: Iterable[Person]) -> dict[str, Person]:
    """Return each different person under the name that a move gives them.

    Patients who stand together and differ only in service are told apart by its first letters, as in "PYca@B1".
    """
    everyone = list(people)
    named = {str(person): person for person in everyone}
    for person in everyone:
        if person.service != named[str(person)].service:
            named[f"{person.code}{person.service[:2]}@{person.at}"] = person
    return named
