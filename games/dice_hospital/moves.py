"""The moves, as plain values. `str` gives the notation."""

from msgspec import Struct

from games.dice_hospital.patients import Colour, Patient, Patients, in_notation


class Move(Struct, frozen=True, gc=False):
    pass


class Start(Move, frozen=True):
    patients: Patients

    def __str__(self) -> str:
        return f"start {in_notation(self.patients)}"


class Keep(Move, frozen=True):
    administrator: str

    def __str__(self) -> str:
        return f"keep {self.administrator}"


class Reveal(Move, frozen=True):
    kind: str

    def __str__(self) -> str:
        return f"reveal {self.kind}"


class Load(Move, frozen=True):
    ambulance: int
    patients: Patients

    def __str__(self) -> str:
        return f"load {self.ambulance} {in_notation(self.patients)}"


class Ambulance(Move, frozen=True):
    number: int

    def __str__(self) -> str:
        return f"ambulance {self.number}"


class Admit(Move, frozen=True):
    patients: Patients

    def __str__(self) -> str:
        return f"admit {in_notation(self.patients)}"


class Evict(Move, frozen=True):
    patient: Patient

    def __str__(self) -> str:
        return f"evict {self.patient}"


class Take(Move, frozen=True):
    card: str
    give: str = ""
    """This improvement, if any, is given up for a blood bag."""

    def __str__(self) -> str:
        if self.give:
            return f"take {self.card} give {self.give}"
        return f"take {self.card}"


class Place(Move, frozen=True):
    worker: str
    department: str
    group: Patients

    def __str__(self) -> str:
        return f"{self.worker} {self.department} {in_notation(self.group)}"


class UseBonus(Move, frozen=True):
    patients: Patients

    def __str__(self) -> str:
        return f"bonus {in_notation(self.patients)}"


class Skip(Move, frozen=True):
    def __str__(self) -> str:
        return "skip"


class Blood(Move, frozen=True):
    patient: Patient
    colour: Colour | None = None
    """The patient changes to this colour. Without one, the blood bag heals."""

    def __str__(self) -> str:
        if self.colour is None:
            return f"blood {self.patient}"
        return f"blood {self.patient} {self.colour.word}"


class Done(Move, frozen=True):
    """This move names a patient to spare, or reports to file, only where there is a choice."""

    spare: Patient | None = None
    file: tuple[str, ...] = ()

    def __str__(self) -> str:
        if self.spare:
            return f"done spare {self.spare}"
        if self.file:
            return f"done file {' '.join(self.file)}"
        return "done"
