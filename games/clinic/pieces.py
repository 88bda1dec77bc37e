"""What is built, and who walks about in it."""

from enum import StrEnum

from msgspec import Struct

LEVELS = ("white", "yellow", "orange", "red")
RED = len(LEVELS) - 1
SERVICES = ("psychiatry", "cardiology", "ophthalmology", "orthopedics", "neurology")
"""A hub is named for its service."""
PSYCHIATRY = SERVICES[0]
TREATMENT, SUPPLY = "treatment", "supply"
SPECIALS = OPERATING, OUTPATIENT, LABORATORY, TRIAGE = "operating", "outpatient", "laboratory", "triage"
MODULES = (TREATMENT, SUPPLY, *SERVICES, *SPECIALS)
FIXTURES = ENTRANCE, GARDEN, LOT, UPGRADE, CONVEYOR, HELIPAD = (
    "entrance",
    "garden",
    "lot",
    "upgrade",
    "conveyor",
    "helipad",
)
PIECES = (*MODULES, *FIXTURES)
HUB, SPECIAL = "hub", "special"
OUTSIDE = "out"
"""Pre-admissions for a patient, and the street for staff."""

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
    return HUB if piece in SERVICES else SPECIAL if piece in SPECIALS else piece


class Role(StrEnum):
    DOCTOR = "doctor"
    NURSE = "nurse"
    ORDERLY = "orderly"
    PATIENT = "patient"


class Person(Struct, frozen=True, order=True, array_like=True, gc=False):
    """People who look alike and stand together are interchangeable."""

    role: Role
    at: str = OUTSIDE
    level: int = 0
    service: str = ""
    settled: bool = False
    """Has walked this round, or been told to stay."""
    worked: bool = False
    """For a patient: cannot be treated this round."""
    mark: str = ""
    """What a module has given this person to carry."""
    barred: tuple[str, ...] = ()
    """Rooms in which this doctor may not treat this round."""

    @property
    def code(self) -> str:
        """As in "DY", a yellow doctor."""
        graded = self.role in (Role.DOCTOR, Role.PATIENT)
        return (self.role[0] + LEVELS[self.level][0] * graded).upper() + self.mark[:1] + "x" * bool(self.barred)

    @property
    def place(self) -> str:
        return self.service if self.at == OUTSIDE and self.service else self.at

    def __str__(self) -> str:
        return f"{self.code}@{self.place}"

    @property
    def label(self) -> str:
        carrying = f" with a {self.mark}" if self.mark else ""
        return f"{LEVELS[self.level]} {self.role}{carrying}" if len(self.code) > 1 else str(self.role)

    @property
    def whereabouts(self) -> str:
        return f"in {self.at}" if self.at != OUTSIDE else f"waiting for {self.service}" if self.service else "outside"
