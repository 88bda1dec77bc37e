"""A beam search for a whole activation: the workers one by one, then blood bags."""

from collections.abc import Iterable, Iterator
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from games.dice_hospital.box import NURSE
from games.dice_hospital.moves import Blood, Move, Place, Skip, UseBonus
from games.dice_hospital.patients import DISCHARGE, Colour, Patient, Patients, groups_of, in_order, without
from games.dice_hospital.players.evaluation import Appraisal, Tally
from games.dice_hospital.players.heuristics import Aim, aims
from games.dice_hospital.players.strength import capacity
from games.dice_hospital.rules import activation
from games.dice_hospital.rules.healing import bonus_targets, department_groups, eligible
from games.dice_hospital.state import Hospital

_MOST_BLOOD = 8
_NEXT_CARD = 1.5
"""The steps that next round's improvement will add."""
_BONUS_STEP = 0.7
"""The promise of each step of a bonus that is yet to be used."""


class Shift(NamedTuple):
    """An activation so far."""

    promise: float
    beds: Patients
    tally: Tally
    departments: tuple[str, ...]
    blood_bags: int
    targets: Patients = ()
    """Of a bonus that is waiting."""
    moves: tuple[Move, ...] = ()


class Line(NamedTuple):
    """An activation up to Done."""

    worth: float
    moves: tuple[Move, ...]
    discharged: int


class _Treatment(NamedTuple):
    department: str
    group: Patients
    steps: int
    recolour: Blood | None = None


def _healed(beds: Patients, group: Patients, steps: int) -> Patients:
    after = list(beds)
    for patient in group:
        after.remove(patient)
        if patient.value + steps < DISCHARGE:
            after.append(patient.healed(steps))
    return in_order(after)


def _best(shifts: Iterable[Shift], width: int) -> list[Shift]:
    """The first that differ."""
    found: dict[object, Shift] = {}
    for shift in shifts:
        found.setdefault(shift[1:6], shift)
        if len(found) == width:
            break
    return list(found.values())


class Search:
    """For one seat in one round. Its work grows with the width, the workers and the beds, and never with the clock."""

    def __init__(self, appraisal: Appraisal) -> None:
        self.appraisal, self.box, self.aims = appraisal, appraisal.position.box, aims(appraisal)
        self.treatments, self.among = cache(self._treatments), cache(self._among)

    def _among(self, key: str, patients: Patients) -> list[_Treatment]:
        card = self.box.departments[key]
        return [_Treatment(key, group, card.steps) for group in department_groups(card, patients)]

    def _treatments(self, key: str, beds: Patients, with_blood: bool) -> list[_Treatment]:
        """A blood bag is tried where one change of colour fills a gained department."""
        card = self.box.departments[key]
        fitting = eligible(card, beds)
        found = self.among(key, fitting)
        if not with_blood or card.starting or (hue := card.hue) is None or len(fitting) + 1 < card.patients:
            return found
        return found + [
            _Treatment(key, group, steps, Blood(patient, hue))
            for patient in dict.fromkeys(beds)
            if patient.colour is not hue
            for new in [patient.recoloured(hue)]
            for _, group, steps, _ in self.among(key, in_order((*fitting, new)) if card.patients > 1 else (new,))
            if new in group
        ]

    def _placings(self, beam: list[Shift], worker: str, aim: Aim) -> Iterator[Shift]:
        """The most promising first. Most are never looked at, so each is built only when asked for."""
        specialist, healing = self.box.specialists.get(worker), aim.healing
        bonus = _BONUS_STEP * specialist.steps * specialist.patients if specialist else 0
        hue = specialist.hue if specialist else None
        tries: list[tuple[float, float, Tally, Shift, _Treatment | None]] = []
        for shift in beam:
            before, beds, so_far, departments, blood_bags, _, _ = shift
            tries.append((before, before, so_far, shift, None))
            for key in dict.fromkeys(departments):
                for treatment in self.treatments(key, beds, blood_bags > 0):
                    _, group, steps, recolour = treatment
                    promise, tally = healing(group, steps, so_far)
                    promise += before
                    if recolour:
                        promise += self._recolouring(recolour.patient, aim)
                    earns = bonus and (hue is None or hue in [patient.colour for patient in group])
                    tries.append((promise + bonus if earns else promise, promise, tally, shift, treatment))
        tries.sort(key=itemgetter(0), reverse=True)
        for _, promise, tally, shift, chosen in tries:
            yield self._place(shift, worker, chosen, promise, tally) if chosen else shift

    def _recolouring(self, patient: Patient, aim: Aim) -> float:
        return aim.in_bed(patient.recoloured(patient.colour)) - aim.in_bed(patient) - self.appraisal.blood_bag

    def _place(self, shift: Shift, worker: str, treatment: _Treatment, promise: float, tally: Tally) -> Shift:
        key, group, steps, recolour = treatment
        _, beds, _, departments, blood_bags, _, moves = shift
        if recolour and recolour.colour is not None:
            beds = in_order([*without(beds, [recolour.patient]), recolour.patient.recoloured(recolour.colour)])
            blood_bags, moves = blood_bags - 1, (*moves, recolour)
        specialist, used = self.box.specialists.get(worker), departments.index(key)
        targets = bonus_targets(specialist, beds, group, steps) if specialist else ()
        departments, moves = departments[:used] + departments[used + 1 :], (*moves, Place(worker, key, group))
        return Shift(promise, _healed(beds, group, steps), tally, departments, blood_bags, targets, moves)

    def _bonuses(self, beam: list[Shift], worker: str, aim: Aim) -> Iterator[Shift]:
        card = self.box.specialists[worker]
        tries: list[tuple[float, Tally, Shift, Patients]] = []
        for shift in beam:
            tries.append((shift.promise, shift.tally, shift, ()))
            for group in groups_of(card.patients, shift.targets):
                gain, tally = aim.healing(group, card.steps, shift.tally)
                tries.append((shift.promise + gain, tally, shift, group))
        tries.sort(key=itemgetter(0), reverse=True)
        for promise, tally, (_, beds, _, departments, blood_bags, targets, moves), group in tries:
            if targets:
                moves += (UseBonus(group) if group else Skip(),)
            yield Shift(promise, _healed(beds, group, card.steps), tally, departments, blood_bags, (), moves)

    def _transfusions(self, beam: list[Shift], aim: Aim) -> Iterator[Shift]:
        tries: list[tuple[float, Tally, Shift, Patient]] = []
        for shift in beam:
            for patient in dict.fromkeys(shift.beds) if shift.blood_bags else ():
                gain, tally = aim.healing((patient,), 1, shift.tally)
                tries.append((shift.promise + gain, tally, shift, patient))
        tries.sort(key=itemgetter(0), reverse=True)
        for promise, tally, shift, patient in tries:
            beds = _healed(shift.beds, (patient,), 1)
            yield Shift(promise, beds, tally, (), shift.blood_bags - 1, (), (*shift.moves, Blood(patient)))

    def _finished(self, hospital: Hospital, aim: Aim, width: int) -> Iterator[Shift]:
        position, waiting = self.appraisal.position, hospital.bonus
        tally = tuple(hospital.discharged.count(hue) for hue in Colour)
        departments = tuple(activation.free_departments(position, hospital))
        beam = [Shift(0, hospital.beds, tally, departments, hospital.blood_bags, waiting.targets if waiting else ())]
        if waiting:
            beam = _best(self._bonuses(beam, waiting.specialist, aim), width)
        yield from beam
        workers = activation.free_workers(position, hospital)
        # Bonuses for the sickest come first, while there are still patients for them.
        for worker in sorted(
            (one for one in workers if one != NURSE), key=lambda one: self.box.specialists[one].highest
        ):
            beam = _best(self._bonuses(_best(self._placings(beam, worker, aim), width + 2), worker, aim), width)
        for _ in range(workers.count(NURSE)):
            beam = _best(self._placings(beam, NURSE, aim), width)
        yield from beam
        for _ in range(min(hospital.blood_bags, _MOST_BLOOD)):
            beam = _best(self._transfusions(beam, aim), width // 2 + 1)
            yield from beam

    def best_line(self, hospital: Hospital, width: int) -> Line:
        """Search once for each aim, and keep the ending that is appraised highest."""
        steps, ending = capacity(self.box, hospital.improvements) + _NEXT_CARD, self.appraisal.ending
        lines = (
            Line(ending(shift.beds, shift.tally, shift.blood_bags, steps), shift.moves, sum(shift.tally))
            for aim in self.aims
            for shift in self._finished(hospital, aim, width)
        )
        return max(lines, key=lambda line: (line.worth, -len(line.moves)))
