"""Patients, which are dice. Dice that look alike are interchangeable, so beds are sorted tuples of plain values."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import combinations

from msgspec import Struct

DISCHARGE = 7
"""A patient who reaches this value goes home."""


class Colour(IntEnum):
    RED = 0
    YELLOW = 1
    GREEN = 2

    @property
    def word(self) -> str:
        return _WORDS[self]

    @property
    def letter(self) -> str:
        return _LETTERS[self]


_LETTERS = "RYG"
_WORDS = ("red", "yellow", "green")
COLOURS = {colour.word: colour for colour in Colour}

Tally = tuple[int, ...]
"""A tally holds a number of patients for each colour, and is indexed by `Colour`."""


def tally_of(colours: Sequence[Colour]) -> Tally:
    return tuple(colours.count(colour) for colour in Colour)


def covers(tally: Tally, needed: Tally) -> bool:
    """Return whether the tally has at least as many of each colour as are needed."""
    return all(has >= needs for has, needs in zip(tally, needed, strict=True))


class Patient(Struct, frozen=True, order=True, array_like=True, gc=False):
    colour: Colour
    """Departments and specialists see this colour, which a blood bag can change."""
    value: int
    treated: bool
    die: Colour
    """Administrators and reports see the die's own colour."""

    def __str__(self) -> str:
        """Return the patient in notation: "R4", "R4t" once treated, or "Y4r" for a red die that counts as yellow."""
        if self.is_recoloured:
            return self.face + self.die.letter.lower()
        if self.treated:
            return self.face + "t"
        return self.face

    @property
    def is_recoloured(self) -> bool:
        return self.die != self.colour

    @property
    def face(self) -> str:
        return f"{_LETTERS[self.colour]}{self.value}"

    @property
    def label(self) -> str:
        """Return the patient as players read it, such as "Y4✓ (was red)"."""
        label = self.face
        if self.treated:
            label += "✓"
        if self.is_recoloured:
            label += f" (was {self.die.word})"
        return label

    @property
    def steps_to_discharge(self) -> int:
        return DISCHARGE - self.value

    def healed(self, steps: int) -> "Patient":
        return Patient(self.colour, min(self.value + steps, DISCHARGE), True, self.die)

    def recoloured(self, colour: Colour) -> "Patient":
        return Patient(colour, self.value, True, self.die)


Patients = tuple[Patient, ...]


def untreated(colour: Colour, value: int) -> Patient:
    return Patient(colour, value, False, colour)


def in_order(patients: Iterable[Patient]) -> Patients:
    return tuple(sorted(patients))


def sickest_first(patients: Iterable[Patient]) -> Patients:
    return tuple(sorted(patients, key=lambda patient: (patient.value, patient.colour)))


def without(patients: Iterable[Patient], leaving: Iterable[Patient]) -> Patients:
    """Return the patients with one taken away for each of `leaving` that is among them."""
    staying = list(patients)
    for patient in leaving:
        if patient in staying:
            staying.remove(patient)
    return tuple(staying)


def of_colour(patients: Patients, colour: Colour | None) -> Patients:
    """Return the patients who count as that colour. With no colour, all of them do."""
    if colour is None:
        return patients
    return tuple([patient for patient in patients if patient.colour is colour])


def groups_of(size: int, patients: Iterable[Patient]) -> list[Patients]:
    """Return each different way to choose that many of the sorted patients."""
    return list(dict.fromkeys(combinations(patients, size)))


def in_notation(patients: Iterable[Patient]) -> str:
    return " ".join(str(patient) for patient in patients)


def labels(patients: Iterable[Patient]) -> str:
    return " ".join([patient.label for patient in patients])


def describe_healing(patients: Iterable[Patient], steps: int) -> str:
    """Say what healing does to each patient: "R3 → 4, G6 → discharged"."""
    changes = []
    for patient in patients:
        value = patient.value + steps
        if value < DISCHARGE:
            changes.append(f"{patient.label} → {value}")
        else:
            changes.append(f"{patient.label} → discharged")
    return ", ".join(changes)
