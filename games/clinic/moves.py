"""The moves, as plain values. `str` gives the notation. People are named as in "DY@B2"."""

from msgspec import Struct

from games.clinic.pieces import LEVELS


class Move(Struct, frozen=True, gc=False):
    """Most are written as their class's name and then their fields."""

    def __str__(self) -> str:
        fields = (str(getattr(self, name)) for name in self.__struct_fields__)
        return " ".join(filter(None, (type(self).__name__.lower(), *fields)))


class Layout(Move, frozen=True):
    name: str


class Bonus(Move, frozen=True):
    tile: str


class Choose(Move, frozen=True):
    action: str


class Build(Move, frozen=True):
    piece: str
    place: str


class Park(Move, frozen=True):
    place: str
    """Or "all", which takes the proposal for every waiting car."""


class Rearrange(Move, frozen=True):
    pass


class Hire(Move, frozen=True):
    who: str
    """A place at the university, "nurse" or "orderly"."""


class Admit(Move, frozen=True):
    service: str


class Swap(Move, frozen=True):
    service: str
    place: int
    """From the front. It changes places with the patient behind it."""


class Shift(Move, frozen=True):
    service: str
    place: int
    to: str


class Done(Move, frozen=True):
    pass


class WholeHire(Move, frozen=True):
    """A whole action with its cars parked as proposed, so that a plan can play it."""

    hires: tuple[str, ...]

    def __str__(self) -> str:
        return f"hire {' '.join(self.hires)} done"


class WholeAdmit(Move, frozen=True):
    """The same. It names each patient's level, so that it is refused if the row has changed."""

    patients: tuple[tuple[str, int], ...]

    def __str__(self) -> str:
        return f"admit {' '.join(f'{service} {LEVELS[level]}' for service, level in self.patients)} done"


class Walk(Move, frozen=True):
    person: str
    to: str


class Accept(Move, frozen=True):
    part: str = ""
    """Or "walks", which leaves the treating to the player."""


class Stop(Move, frozen=True):
    pass


class Treat(Move, frozen=True):
    patient: str
    doctor: str


class Unpark(Move, frozen=True):
    place: str


class Buy(Move, frozen=True):
    popularity: int


class Extra(Move, frozen=True):
    """An expansion module's own."""

    words: str

    def __str__(self) -> str:
        return self.words
