"""The moves, as plain values. `str` gives the notation."""

from msgspec import Struct

from games.dice_hospital.patients import Colour, Patient, Patients, spelled


class Move(Struct, frozen=True, gc=False):
    pass


class Start(Move, frozen=True):
    patients: Patients

    def __str__(self) -> str:
        return f"start {spelled(self.patients)}"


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
        return f"load {self.ambulance} {spelled(self.patients)}"


class Ambulance(Move, frozen=True):
    number: int

    def __str__(self) -> str:
        return f"ambulance {self.number}"


class Admit(Move, frozen=True):
    patients: Patients

    def __str__(self) -> str:
        return f"admit {spelled(self.patients)}"


class Evict(Move, frozen=True):
    patient: Patient

    def __str__(self) -> str:
        return f"evict {self.patient}"


class Take(Move, frozen=True):
    card: str
    give: str = ""

    def __str__(self) -> str:
        return f"take {self.card}" + (f" give {self.give}" if self.give else "")


class Place(Move, frozen=True):
    worker: str
    department: str
    group: Patients

    def __str__(self) -> str:
        return f"{self.worker} {self.department} {spelled(self.group)}"


class UseBonus(Move, frozen=True):
    patients: Patients

    def __str__(self) -> str:
        return f"bonus {spelled(self.patients)}"


class Skip(Move, frozen=True):
    def __str__(self) -> str:
        return "skip"


class Blood(Move, frozen=True):
    patient: Patient
    colour: Colour | None = None

    def __str__(self) -> str:
        return f"blood {self.patient}" + (f" {self.colour.word}" if self.colour is not None else "")


class Done(Move, frozen=True):
    """With a patient to spare or reports to file only where there is a choice."""

    spare: Patient | None = None
    file: tuple[str, ...] = ()

    def __str__(self) -> str:
        if self.spare:
            return f"done spare {self.spare}"
        return f"done file {' '.join(self.file)}" if self.file else "done"
