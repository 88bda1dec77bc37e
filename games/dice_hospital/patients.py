"""A patient is a die. Dice that look alike are interchangeable, so beds are sorted tuples of plain values."""

from collections.abc import Iterable
from enum import IntEnum
from itertools import combinations

from msgspec import Struct

DISCHARGE = 7


class Colour(IntEnum):
    RED = 0
    YELLOW = 1
    GREEN = 2

    @property
    def word(self) -> str:
        return _WORDS[self]

    @property
    def letter(self) -> str:
        return "RYG"[self]


_WORDS = ("red", "yellow", "green")
COLOURS = {colour.word: colour for colour in Colour}


class Patient(Struct, frozen=True, order=True, array_like=True, gc=False):
    colour: Colour
    """What it counts as for departments and specialists."""
    value: int
    treated: bool
    die: Colour
    """The die's own colour, which differs from `colour` after a blood bag."""

    def __str__(self) -> str:
        mark = self.die.letter.lower() if self.die != self.colour else "t" if self.treated else ""
        return f"{self.colour.letter}{self.value}{mark}"

    @property
    def face(self) -> str:
        return f"{self.colour.letter}{self.value}"

    @property
    def label(self) -> str:
        """For reading, where `str` is for typing."""
        return (
            self.face + ("✓" if self.treated else "") + (f" (was {self.die.word})" if self.die != self.colour else "")
        )

    def healed(self, steps: int) -> "Patient":
        return Patient(self.colour, min(self.value + steps, DISCHARGE), True, self.die)

    def recoloured(self, colour: Colour) -> "Patient":
        return Patient(colour, self.value, True, self.die)

    def healing(self, steps: int) -> str:
        return f"{self.label} → {self.value + steps if self.value + steps < DISCHARGE else 'discharged'}"


Patients = tuple[Patient, ...]


def untreated(colour: Colour, value: int) -> Patient:
    return Patient(colour, value, False, colour)


def in_order(patients: Iterable[Patient]) -> Patients:
    return tuple(sorted(patients))


def sickest_first(patients: Iterable[Patient]) -> Patients:
    return tuple(sorted(patients, key=lambda patient: (patient.value, patient.colour)))


def without(patients: Iterable[Patient], leaving: Iterable[Patient]) -> Patients:
    """One fewer for each of `leaving` that is there."""
    staying = list(patients)
    for patient in leaving:
        if patient in staying:
            staying.remove(patient)
    return tuple(staying)


def groups_of(size: int, patients: Iterable[Patient]) -> list[Patients]:
    """Each different way to choose that many of the sorted patients."""
    return list(dict.fromkeys(combinations(patients, size)))


def spelled(patients: Iterable[Patient]) -> str:
    return " ".join(map(str, patients))


def shown(patients: Iterable[Patient]) -> str:
    return " ".join(patient.label for patient in patients)


def healings(patients: Iterable[Patient], steps: int) -> str:
    return ", ".join(patient.healing(steps) for patient in patients)
