"""The figures that the hard player's forecast is made of."""

from typing import NamedTuple

from games.clinic.state import Clinic, Position

Case = tuple[int, str]
"""A case is a patient's level and service. One with no service yet may take any service and any level."""


class Bed(NamedTuple):
    extra: int
    """The bed earns this many dollars on top of the fee."""
    time: int
    """A patient takes this long to walk in."""
    service: str


class Survey(NamedTuple):
    """What a clinic's buildings are good for, whoever is in them."""

    beds: tuple[Bed, ...]
    """These are in functional treatment rooms that can be reached, and the best comes first."""
    shut_beds: int
    """These are in functional rooms with no way in."""
    theatre: Bed | None
    outpatient: bool
    laboratory: bool
    triage: bool
    wards: int
    """This many treatment rooms can be reached, functional or not."""
    spread: float
    """This is the mean time from one room for patients to another."""
    doors: int
    upkeep: int
    spots: int
    """There is room for this many cars, counting those that are parked."""
    points: int
    room_sites: int
    spare_site: bool


class Places(NamedTuple):
    """The places behind a survey's figures."""

    reached: frozenset[str]
    """Patients can walk to these."""
    parking: frozenset[str]
    """A car could stand on these, if no other car did."""
    rooms: frozenset[str]
    """These are the functional treatment rooms."""


class Staff(NamedTuple):
    doctors: tuple[int, ...]
    """Their levels are listed lowest first."""
    nurses: int
    orderlies: int

    @property
    def size(self) -> int:
        return len(self.doctors) + self.nurses + self.orderlies


class Outlook(NamedTuple):
    """A clinic that the search has reached, sized up."""

    position: Position
    """The search began here, so its own clinics are not the one being judged."""
    clinic: Clinic
    site: Survey
    places: Places
    staff: Staff
    dollar: float
    """A dollar is worth this many points."""
    steers: bool
    """Bonuses that are not points may be added, to steer the hard player to a goal or a condition of winning."""

    def chases(self, goal: str) -> bool:
        return self.steers and self.position.goal == goal


class Ward(NamedTuple):
    """The rooms and staff that are free for one round's care."""

    fees: tuple[int, ...]
    beds: tuple[Bed, ...]
    theatre: Bed | None
    outpatient: bool
    doctors: tuple[int, ...]
    """Their levels are listed lowest first."""
    nurses: int


class CarePlan(NamedTuple):
    """One way to go about this round's care."""

    ward: Ward
    cases: list[Case]
    bonus: float = 0.0
    """The plan gains these points beside its fees."""
