"""A beam search for a whole activation: the workers one by one, then blood bags."""

from collections.abc import Iterable, Iterator
from functools import cache
from operator import attrgetter

from msgspec import Struct

from games.dice_hospital.box import NURSE
from games.dice_hospital.moves import Blood, Move, Place, Skip, UseBonus
from games.dice_hospital.patients import Patient, Patients, Tally, groups_of, in_order, of_colour, tally_of
from games.dice_hospital.players.evaluation import Evaluator
from games.dice_hospital.players.heuristics import Heuristic, heuristics_for
from games.dice_hospital.players.strength import capacity
from games.dice_hospital.rules import activation
from games.dice_hospital.rules.healing import (
    BLOOD_BAG_STEPS,
    beds_after_healing,
    beds_after_recolouring,
    bonus_targets,
    department_groups,
    eligible,
)
from games.dice_hospital.rules.improvement import without_card
from games.dice_hospital.state import Hospital

_MOST_BLOOD_BAGS = 8
_NEXT_CARD_STEPS = 1.5
"""Next round's improvement is expected to add this many steps."""
_BONUS_STEP_PROMISE = 0.7
"""Each step of a bonus that is yet to be used has this promise."""
_WIDER_BEFORE_BONUS = 2
"""The beam keeps this many more shifts while their bonuses are only estimated."""


class Line(Struct, frozen=True):
    """A line is a whole activation, up to Done."""

    worth: float
    moves: tuple[Move, ...]
    beds: Patients
    tally: Tally
    blood_bags: int

    @property
    def discharged(self) -> int:
        return sum(self.tally)


class _Shift(Struct, frozen=True, gc=False):
    """A shift is an activation so far."""

    promise: float
    beds: Patients
    tally: Tally
    free_departments: tuple[str, ...]
    blood_bags: int
    bonus_targets: Patients
    moves: tuple[Move, ...]


class _Treatment(Struct, frozen=True, gc=False):
    department: str
    group: Patients
    steps: int
    recolouring: Blood | None = None
    """This move comes first, to give one of the group the department's colour."""


# Most ways to go on are never looked at. So each is first noted as a candidate, and built into a shift only if needed.
class _PlacementCandidate(Struct, frozen=True, gc=False):
    promise_with_bonus: float
    promise: float
    tally: Tally
    shift: _Shift
    treatment: _Treatment | None
    """Without a treatment, the worker stays idle."""


class _HealingCandidate(Struct, frozen=True, gc=False):
    promise: float
    tally: Tally
    shift: _Shift
    group: Patients


def _first_distinct(shifts: Iterable[_Shift], width: int) -> list[_Shift]:
    """Return the first `width` shifts that leave the hospital in different positions."""
    by_position: dict[object, _Shift] = {}
    for shift in shifts:
        position = (shift.beds, shift.tally, shift.free_departments, shift.blood_bags, shift.bonus_targets)
        by_position.setdefault(position, shift)
        if len(by_position) == width:
            break
    return list(by_position.values())


def _healing_candidate(shift: _Shift, group: Patients, steps: int, heuristic: Heuristic) -> _HealingCandidate:
    healing = heuristic.healing(group, steps, shift.tally)
    return _HealingCandidate(shift.promise + healing.added_promise, healing.tally, shift, group)


def _after_blood_bag(beam: list[_Shift], heuristic: Heuristic) -> Iterator[_Shift]:
    """Yield each way to heal with one more blood bag, the most promising first."""
    candidates = []
    for shift in beam:
        if shift.blood_bags:
            for patient in dict.fromkeys(shift.beds):
                candidates.append(_healing_candidate(shift, (patient,), BLOOD_BAG_STEPS, heuristic))
    for candidate in sorted(candidates, key=attrgetter("promise"), reverse=True):
        shift = candidate.shift
        yield _Shift(
            promise=candidate.promise,
            beds=beds_after_healing(shift.beds, candidate.group, BLOOD_BAG_STEPS),
            tally=candidate.tally,
            free_departments=(),
            blood_bags=shift.blood_bags - 1,
            bonus_targets=(),
            moves=(*shift.moves, Blood(candidate.group[0])),
        )


class Search:
    """A search serves one seat in one round. Its work grows with the width, the workers and the beds."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self._view = evaluator.view
        self._box = evaluator.view.box
        self._heuristics = heuristics_for(evaluator)
        self._treatments = cache(self._list_treatments)
        self._treatments_among = cache(self._list_treatments_among)
        self._bonus_promise = cache(self._estimate_bonus)

    def _list_treatments_among(self, key: str, patients: Patients) -> list[_Treatment]:
        department = self._box.departments[key]
        return [_Treatment(key, group, department.steps) for group in department_groups(department, patients)]

    def _recoloured_treatments(self, key: str, beds: Patients, fitting: Patients) -> list[_Treatment]:
        """A blood bag is tried only where one change of colour fills a gained department."""
        department = self._box.departments[key]
        colour = department.colour
        if department.starting or colour is None or len(fitting) + 1 < department.patients:
            return []
        treatments = []
        for patient in dict.fromkeys(beds):
            if patient.colour is colour:
                continue
            recoloured = patient.recoloured(colour)
            patients = in_order((*fitting, recoloured)) if department.patients > 1 else (recoloured,)
            for treatment in self._treatments_among(key, patients):
                if recoloured in treatment.group:
                    treatments.append(_Treatment(key, treatment.group, treatment.steps, Blood(patient, colour)))
        return treatments

    def _list_treatments(self, key: str, beds: Patients, has_blood: bool) -> list[_Treatment]:
        fitting = eligible(self._box.departments[key], beds)
        treatments = self._treatments_among(key, fitting)
        if has_blood:
            return treatments + self._recoloured_treatments(key, beds, fitting)
        return treatments

    def _recolouring_promise(self, patient: Patient, heuristic: Heuristic) -> float:
        """A change of colour counts as treatment, and costs a blood bag."""
        treated = patient.recoloured(patient.colour)
        return heuristic.in_bed(treated) - heuristic.in_bed(patient) - self.evaluator.blood_bag_worth

    def _estimate_bonus(self, worker: str, group: Patients) -> float:
        """Return the promise of the bonus that the worker would earn by healing this group."""
        if worker == NURSE:
            return 0
        specialist = self._box.specialists[worker]
        if not of_colour(group, specialist.colour):
            return 0
        return _BONUS_STEP_PROMISE * specialist.steps * specialist.patients

    def _placement_candidates(self, shift: _Shift, worker: str, heuristic: Heuristic) -> list[_PlacementCandidate]:
        candidates = [_PlacementCandidate(shift.promise, shift.promise, shift.tally, shift, None)]
        for key in dict.fromkeys(shift.free_departments):
            for treatment in self._treatments(key, shift.beds, shift.blood_bags > 0):
                healing = heuristic.healing(treatment.group, treatment.steps, shift.tally)
                promise = shift.promise + healing.added_promise
                if treatment.recolouring:
                    promise += self._recolouring_promise(treatment.recolouring.patient, heuristic)
                with_bonus = promise + self._bonus_promise(worker, treatment.group)
                candidates.append(_PlacementCandidate(with_bonus, promise, healing.tally, shift, treatment))
        return candidates

    def _place(self, worker: str, candidate: _PlacementCandidate) -> _Shift:
        shift = candidate.shift
        treatment = candidate.treatment
        if treatment is None:
            return shift
        beds = shift.beds
        blood_bags = shift.blood_bags
        moves = shift.moves
        recolouring = treatment.recolouring
        if recolouring and recolouring.colour is not None:
            beds = beds_after_recolouring(beds, recolouring.patient, recolouring.colour)
            blood_bags -= 1
            moves += (recolouring,)
        specialist = self._box.specialists.get(worker)
        targets = bonus_targets(specialist, beds, treatment.group, treatment.steps) if specialist else ()
        return _Shift(
            promise=candidate.promise,
            beds=beds_after_healing(beds, treatment.group, treatment.steps),
            tally=candidate.tally,
            free_departments=without_card(shift.free_departments, treatment.department),
            blood_bags=blood_bags,
            bonus_targets=targets,
            moves=(*moves, Place(worker, treatment.department, treatment.group)),
        )

    def _after_placing(self, beam: list[_Shift], worker: str, heuristic: Heuristic) -> Iterator[_Shift]:
        """Yield each way to place the worker or leave it idle, the most promising first."""
        candidates = []
        for shift in beam:
            candidates += self._placement_candidates(shift, worker, heuristic)
        for candidate in sorted(candidates, key=attrgetter("promise_with_bonus"), reverse=True):
            yield self._place(worker, candidate)

    def _after_bonus(self, beam: list[_Shift], worker: str, heuristic: Heuristic) -> Iterator[_Shift]:
        """Yield each way to use or skip the specialist's bonus, the most promising first."""
        specialist = self._box.specialists[worker]
        candidates = []
        for shift in beam:
            candidates.append(_HealingCandidate(shift.promise, shift.tally, shift, group=()))
            for group in groups_of(specialist.patients, shift.bonus_targets):
                candidates.append(_healing_candidate(shift, group, specialist.steps, heuristic))
        for candidate in sorted(candidates, key=attrgetter("promise"), reverse=True):
            shift = candidate.shift
            moves = shift.moves
            if candidate.group:
                moves += (UseBonus(candidate.group),)
            elif shift.bonus_targets:
                moves += (Skip(),)
            yield _Shift(
                promise=candidate.promise,
                beds=beds_after_healing(shift.beds, candidate.group, specialist.steps),
                tally=candidate.tally,
                free_departments=shift.free_departments,
                blood_bags=shift.blood_bags,
                bonus_targets=(),
                moves=moves,
            )

    def _first_beam(self, hospital: Hospital, heuristic: Heuristic, width: int) -> list[_Shift]:
        """Begin from the hospital as it stands, once any bonus that is waiting has been settled."""
        start = _Shift(
            promise=0,
            beds=hospital.beds,
            tally=tally_of(hospital.discharged),
            free_departments=tuple(activation.free_departments(self._view, hospital)),
            blood_bags=hospital.blood_bags,
            bonus_targets=hospital.bonus.targets if hospital.bonus else (),
            moves=(),
        )
        if hospital.bonus:
            return _first_distinct(self._after_bonus([start], hospital.bonus.specialist, heuristic), width)
        return [start]

    def _possible_endings(self, hospital: Hospital, heuristic: Heuristic, width: int) -> Iterator[_Shift]:
        """Yield the shifts at which to consider Done: at once, after all the workers, and after each blood bag."""
        beam = self._first_beam(hospital, heuristic, width)
        yield from beam

        workers = activation.free_workers(self._view, hospital)
        specialists = [worker for worker in workers if worker != NURSE]
        # Bonuses for the sickest come first, while there are still patients for them.
        specialists.sort(key=lambda worker: self._box.specialists[worker].highest)
        for specialist in specialists:
            beam = _first_distinct(self._after_placing(beam, specialist, heuristic), width + _WIDER_BEFORE_BONUS)
            beam = _first_distinct(self._after_bonus(beam, specialist, heuristic), width)
        for _ in range(workers.count(NURSE)):
            beam = _first_distinct(self._after_placing(beam, NURSE, heuristic), width)
        yield from beam

        for _ in range(min(hospital.blood_bags, _MOST_BLOOD_BAGS)):
            beam = _first_distinct(_after_blood_bag(beam, heuristic), width // 2 + 1)
            yield from beam

    def stopping(self, hospital: Hospital) -> Line:
        """Return the line that says Done at once."""
        next_capacity = capacity(self._box, hospital.improvements) + _NEXT_CARD_STEPS
        tally = tally_of(hospital.discharged)
        worth = self.evaluator.ending_worth(hospital.beds, tally, hospital.blood_bags, next_capacity)
        return Line(worth, (), hospital.beds, tally, hospital.blood_bags)

    def best_line(self, hospital: Hospital, width: int) -> Line:
        """Search once with each heuristic, and keep the line worth most. Of equals, the shortest is kept."""
        next_capacity = capacity(self._box, hospital.improvements) + _NEXT_CARD_STEPS
        lines = []
        for heuristic in self._heuristics:
            for shift in self._possible_endings(hospital, heuristic, width):
                worth = self.evaluator.ending_worth(shift.beds, shift.tally, shift.blood_bags, next_capacity)
                lines.append(Line(worth, shift.moves, shift.beds, shift.tally, shift.blood_bags))
        return max(lines, key=lambda line: (line.worth, -len(line.moves)))
