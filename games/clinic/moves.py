"""Clinic's moves, as plain values. `str` gives a move's notation, in which people are named as in "DY@B2"."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from games.clinic.pieces import LEVELS


class Move(Struct, frozen=True, gc=False):
    """A move is written as its class's name and then its fields, unless it says otherwise."""

    @classmethod
    def verb(cls) -> str:
        return cls.__name__.lower()

    def __str__(self) -> str:
        fields = [str(field) for field in astuple(self) if field != ""]
        return " ".join([self.verb(), *fields])


class Layout(Move, frozen=True):
    """Start with a ready-made layout, or with free placement."""

    name: str


class Bonus(Move, frozen=True):
    """Take a bonus tile."""

    tile: str


class Choose(Move, frozen=True):
    """Pick Build, Hire or Admit in secret."""

    action: str


class Build(Move, frozen=True):
    piece: str
    place: str


class WholeBuild(Move, frozen=True):
    """Build several pieces in order, all or none, and perhaps end the action."""

    builds: tuple[Build, ...]
    finishes: bool = False

    def __str__(self) -> str:
        words = [f"{build.piece} {build.place}" for build in self.builds]
        if self.finishes:
            words.append("done")
        return f"build {' '.join(words)}"


class Park(Move, frozen=True):
    """Park a waiting car. The place "all" takes the proposal for every waiting car."""

    place: str


class Rearrange(Move, frozen=True):
    """Pick up the cars to park them again, after building or upgrading a lot."""


class Hire(Move, frozen=True):
    """Hire "nurse", "orderly", or the doctor at a numbered place of the university."""

    who: str


class Admit(Move, frozen=True):
    """Take the front patient of a service's row into pre-admissions."""

    service: str


class Swap(Move, frozen=True):
    """Swap a patient with the one behind it. Places count from 1, at the front of the row."""

    service: str
    place: int


class Shift(Move, frozen=True):
    """Move a patient to the back of a neighbouring row."""

    service: str
    place: int
    to: str


class Done(Move, frozen=True):
    """End the action."""


class WholeHire(Move, frozen=True):
    """Play a whole Hire with its cars parked as proposed, as a plan does."""

    hires: tuple[str, ...]

    def __str__(self) -> str:
        return f"hire {' '.join(self.hires)} done"


class Booking(NamedTuple):
    """A patient in the appointment book. Its level is named so that a plan is refused if the row has changed."""

    service: str
    level: int

    def __str__(self) -> str:
        return f"{self.service} {LEVELS[self.level]}"


class WholeAdmit(Move, frozen=True):
    """Play a whole Admit with its cars parked as proposed, as a plan does."""

    patients: tuple[Booking, ...]

    def __str__(self) -> str:
        return f"admit {' '.join(map(str, self.patients))} done"


class Walk(Move, frozen=True):
    """Send one person to where they end this Move."""

    person: str
    to: str


class Accept(Move, frozen=True):
    """Play the suggested walks and treatments. The part "walks" leaves the treating to the player."""

    part: str = ""


class Stop(Move, frozen=True):
    """End the walking, or the treating."""


class Treat(Move, frozen=True):
    patient: str
    doctor: str


class Unpark(Move, frozen=True):
    """Choose a car that leaves with a patient."""

    place: str


class Buy(Move, frozen=True):
    """Pay the round's expenses, and buy this much popularity."""

    popularity: int


class Extra(Move, frozen=True):
    """Play a move that an expansion offers."""

    words: str

    def __str__(self) -> str:
        return self.words
