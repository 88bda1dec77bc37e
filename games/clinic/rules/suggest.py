"""Suggest: the best Move and Care from here, which earns the most income and then takes the least time.

A depth-first search gives each patient a room and a doctor, or neither. Its first pass treats rooms and doctors that
earn alike as one, and finds the best income. Its second tells them apart, and looks for a quicker way to that income.
Both count their steps, not seconds, so that every process suggests the same.

A person is known here by their index in `clinic.people`.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from games.clinic.pieces import LABORATORY, OUTPATIENT, OUTSIDE, Person, Role
from games.clinic.rules.care import fee, nurses_needed
from games.clinic.rules.rooms import spaces_with
from games.clinic.rules.stops import Crowd
from games.clinic.state import Clinic, Position

INCOME_STEPS = 9_000
TIME_STEPS = 2_000
_STEPS_TO_SETTLE = 40
_PAIRS_IN_A_CROWD = 40
_LABORATORY_WORTH = 6
"""A doctor in the laboratory is worth this much time: a popularity, which is 3 time, and levels besides."""


class Cure(NamedTuple):
    patient: int
    doctor: int
    room: str
    fee: int
    nurses: int


class Suggestion(NamedTuple):
    ends: dict[int, str]
    """Each person ends the Move at this place."""
    cures: tuple[Cure, ...]
    income: int
    time: int
    proven: bool = True
    """The search ran to its end, so no other way earns more."""


class Takings(NamedTuple):
    """These cures leave a place for everyone. The walks to those places have not been worked out."""

    cures: tuple[Cure, ...]
    income: int
    proven: bool


def suggest(position: Position, clinic: Clinic) -> Suggestion:
    """Return the best walks and cures. Those who have walked already stay where they are."""
    ward = _Ward(position, clinic)
    takings = _IncomeSearch(ward, INCOME_STEPS).run()
    richest = ward.place_everyone(takings.cures)
    assert richest is not None, "every walk leaves a legal place for everyone"
    return _TimeSearch(ward, TIME_STEPS, richest).run()._replace(proven=takings.proven)


def is_crowded(clinic: Clinic) -> bool:
    """Return whether there are so many ways to pair doctors with patients that the search may be long."""
    return len(clinic.everyone(Role.DOCTOR)) * len(clinic.everyone(Role.PATIENT)) >= _PAIRS_IN_A_CROWD


def best_income(position: Position, clinic: Clinic, steps: int) -> Takings:
    """Return the cures that earn most, as far as this many steps can tell, without looking for the quickest walks."""
    return _IncomeSearch(_Ward(position, clinic), steps).run()


class _Branch(NamedTuple):
    """A point in the search, at which the first `decided` of the ward's patients have been cured or passed over."""

    decided: int
    cures: tuple[Cure, ...]
    free_doctors: list[int]
    income: int

    def curing(self, cure: Cure) -> "_Branch":
        free_doctors = [doctor for doctor in self.free_doctors if doctor != cure.doctor]
        return _Branch(self.decided + 1, (*self.cures, cure), free_doctors, self.income + cure.fee)

    def passing_over(self) -> "_Branch":
        return _Branch(self.decided + 1, self.cures, self.free_doctors, self.income)


class _Prospect(NamedTuple):
    """What curing one patient could take and earn."""

    service: str
    takes_a_bed: bool
    best_fee: int
    outpatient_fee: int


class _Ward:
    """All that the search needs to know of a clinic, worked out once."""

    def __init__(self, position: Position, clinic: Clinic) -> None:
        self.position = position
        self.clinic = clinic
        self.people = clinic.people
        self.crowd = Crowd(position, clinic)
        stops = self.crowd.stops

        self.doctors = self._yet_to_work(Role.DOCTOR)
        self.rooms_of = {doctor: self._rooms_to_work_in(self.people[doctor], stops[doctor]) for doctor in self.doctors}
        self.fees = {patient: self._fees_by_room(patient) for patient in self._yet_to_work(Role.PATIENT)}
        self.best_fee = {patient: max(fees.values()) for patient, fees in self.fees.items() if fees}
        self.patients = sorted(self.best_fee, key=self._search_order)
        """These patients can reach a room, and are decided in this order."""

        nurses = clinic.everyone(Role.NURSE)
        self.free_nurses = len([nurse for nurse in nurses if not nurse.settled])
        self.posted_nurses = Counter(nurse.at for nurse in nurses if nurse.settled and not nurse.worked)
        self.tired_nurses = Counter(nurse.at for nurse in nurses if nurse.worked)

        self.settled = Counter((person.at, person.role) for person in self.people if person.settled)
        self.distinct_rooms = {room for room, _role in self.settled}
        """These rooms are like no other: someone has settled there, or some doctor is of no use there."""
        for doctor in self.doctors:
            self.distinct_rooms |= stops[doctor].keys() - self.rooms_of[doctor]

        self.beds = Counter[str]()
        """Each service's rooms hold this many patients."""
        for room, service in self.crowd.services.items():
            self.beds[service] += self.crowd.capacity(room, Role.PATIENT)
        self.outpatient_room = next(iter(spaces_with(clinic, OUTPATIENT)), "")
        laboratories = [] if position.last_round else spaces_with(clinic, LABORATORY)
        self.worth = dict.fromkeys(laboratories, _LABORATORY_WORTH)

        # The search asks these at every step.
        self.codes = {doctor: self.people[doctor].code for doctor in self.doctors}
        self._prospects = [self._prospect_of(patient) for patient in self.patients]
        self._looks = {index: self._look_of(self.people[index]) for index in (*self.doctors, *self.patients)}
        self._placed: dict[Hashable, dict[int, str] | None] = {}

    def _prospect_of(self, patient: int) -> _Prospect:
        fees = self.fees[patient]
        takes_a_bed = fees.keys() != {self.outpatient_room}
        as_outpatient = fees.get(self.outpatient_room, 0)
        return _Prospect(self.people[patient].service, takes_a_bed, self.best_fee[patient], as_outpatient)

    def _look_of(self, person: Person) -> tuple[str, str]:
        kind = person.service if person.role is Role.PATIENT else person.code
        return kind, person.at if person.settled else ""

    def _yet_to_work(self, role: Role) -> list[int]:
        return [index for index in self.crowd.by_role[role] if not self.people[index].worked]

    def _rooms_to_work_in(self, doctor: Person, stops: Iterable[str]) -> set[str]:
        rooms = set(stops).difference(doctor.barred)
        for expansion in self.crowd.expansions:
            rooms -= {room for room in rooms - {OUTSIDE} if expansion.spoils(self.position, self.clinic, doctor, room)}
        return rooms

    def _fees_by_room(self, patient: int) -> dict[str, int]:
        rooms = [room for room in self.crowd.stops[patient] if room in self.clinic.modules]
        return {room: fee(self.position, self.clinic, room, self.people[patient].level) for room in rooms}

    def _search_order(self, patient: int) -> tuple[int, bool]:
        """Put the dearest patients first, and among equals those who are inside."""
        return -self.best_fee[patient], self.people[patient].at == OUTSIDE

    def _demands(self, cures: tuple[Cure, ...]) -> Iterator[tuple[Role, dict[int, str], dict[str, int]]]:
        """Yield each role, with the places that the cures fix for its people and the numbers that rooms need."""
        nurses = dict(self.tired_nurses)
        for cure in cures:
            nurses[cure.room] = nurses.get(cure.room, 0) + cure.nurses
        # Patients come first, since they are the likeliest not to fit.
        yield Role.PATIENT, {cure.patient: cure.room for cure in cures}, {}
        yield Role.ORDERLY, {}, {}
        yield Role.NURSE, {}, {room: number for room, number in nurses.items() if number}
        yield Role.DOCTOR, {cure.doctor: cure.room for cure in cures}, {}

    def has_place_for_everyone(self, cures: tuple[Cure, ...]) -> bool:
        return all(self.crowd.can_settle(role, fixed, needed) for role, fixed, needed in self._demands(cures))

    def place_everyone(self, cures: tuple[Cure, ...]) -> Suggestion | None:
        """Return the quickest walks that allow these cures, or None if someone would be left without a place."""
        ends: dict[int, str] = {}
        for role, fixed, needed in self._demands(cures):
            # Many sets of cures ask the same of one role.
            demand = role, frozenset(fixed.items()), frozenset(needed.items())
            if demand not in self._placed:
                self._placed[demand] = self.crowd.settle(role, fixed, needed, self.worth)
            places = self._placed[demand]
            if places is None:
                return None
            ends |= places
        return Suggestion(ends, cures, sum(cure.fee for cure in cures), self.crowd.time(ends))

    def net_time(self, suggestion: Suggestion) -> int:
        """Return a suggestion's time, less the worth of any doctor that it leaves in the laboratory."""
        return suggestion.time - sum(self.worth.get(place, 0) for place in suggestion.ends.values())

    def most_income(self, branch: _Branch) -> int:
        """Return the most that a branch could come to earn, if nurses were no limit."""
        beds = dict(self.beds)
        outpatient_room_is_free = True
        for cure in branch.cures:
            if cure.room == self.outpatient_room:
                outpatient_room_is_free = False
            else:
                beds[self.people[cure.patient].service] -= 1

        undecided = self._prospects[branch.decided :]
        fees = []
        someone_needs_outpatient = False
        for service, takes_a_bed, best_fee, outpatient_fee in undecided:
            if takes_a_bed and beds.get(service, 0) > 0:
                beds[service] -= 1
                fees.append(best_fee)
            elif outpatient_fee:
                someone_needs_outpatient = True
        if someone_needs_outpatient and outpatient_room_is_free:
            # Any of them might be the outpatient, to free a bed, but none is worth more there than the dearest.
            fees.append(max([prospect.outpatient_fee for prospect in undecided]))
        fees.sort(reverse=True)
        return branch.income + sum(fees[: len(branch.free_doctors)])

    def least_net_time(self, branch: _Branch) -> int:
        """Return the least net time that a branch could come to take."""
        stops = self.crowd.stops
        walked = sum(stops[cure.patient][cure.room] + stops[cure.doctor][cure.room] for cure in branch.cures)
        return walked - sum(self.worth.values())

    def what_is_left(self, branch: _Branch) -> Hashable:
        """Return a key that is the same for two branches that can go on to earn the same."""
        cured = {cure.patient for cure in branch.cures}
        passed_over = [patient for patient in self.patients[: branch.decided] if patient not in cured]
        needing_beds = [self._looks[patient] for patient in passed_over if self.people[patient].at != OUTSIDE]
        doctors = [self._looks[doctor] for doctor in branch.free_doctors]
        rooms = [(cure.room, cure.nurses if cure.room in self.distinct_rooms else 0) for cure in branch.cures]
        nurses = sum(cure.nurses for cure in branch.cures)
        return branch.decided, tuple(sorted(doctors)), tuple(sorted(rooms)), nurses, tuple(sorted(needing_beds))


class _Vacancies:
    """The places and nurses that some cures leave for the next one."""

    def __init__(self, ward: _Ward, cures: tuple[Cure, ...]) -> None:
        self._crowd = ward.crowd
        self._taken = dict(ward.settled)
        self._posted_nurses = dict(ward.posted_nurses)
        self._free_nurses = ward.free_nurses
        for cure in cures:
            self._take_place(cure.room, ward.people[cure.patient])
            self._take_place(cure.room, ward.people[cure.doctor])
            self._take_nurses(cure.room, cure.nurses)

    def _take_place(self, room: str, person: Person) -> None:
        if not person.settled:
            self._taken[room, person.role] = self._taken.get((room, person.role), 0) + 1

    def _take_nurses(self, room: str, number: int) -> None:
        """Nurses who have settled in the room work first, and free ones make up the number."""
        posted = self._posted_nurses.get(room, 0)
        self._posted_nurses[room] = max(0, posted - number)
        self._free_nurses -= max(0, number - posted)

    def is_full(self, room: str, role: Role) -> bool:
        return self._taken.get((room, role), 0) >= self._crowd.capacity(room, role)

    def nurses_for(self, room: str) -> int:
        return self._free_nurses + self._posted_nurses.get(room, 0)


class _Search(ABC):
    """One pass of the search, which tries to better the best that it has found so far."""

    def __init__(self, ward: _Ward, steps: int) -> None:
        self.ward = ward
        self.steps_left = steps

    @abstractmethod
    def _is_promising(self, branch: _Branch) -> bool: ...

    @abstractmethod
    def _keep_if_better(self, branch: _Branch) -> None: ...

    @abstractmethod
    def _rooms_in_order(self, patient: int) -> list[str]: ...

    @abstractmethod
    def _likeness(self, cure: Cure) -> Hashable:
        """Return a key that is the same for two cures of one patient that this pass need not tell apart."""

    def _explore_all(self) -> None:
        self._explore(_Branch(decided=0, cures=(), free_doctors=self.ward.doctors, income=0))

    def _explore(self, branch: _Branch) -> None:
        self.steps_left -= 1
        if self.steps_left < 0 or not self._is_promising(branch):
            return
        if branch.decided == len(self.ward.patients) or not branch.free_doctors:
            self.steps_left -= _STEPS_TO_SETTLE
            self._keep_if_better(branch)
            return
        for cure in self._next_cures(branch):
            self._explore(branch.curing(cure))
        self._explore(branch.passing_over())

    def _next_cures(self, branch: _Branch) -> Iterator[Cure]:
        """Yield each different way to cure the branch's next patient, the most promising first."""
        ward = self.ward
        patient = ward.patients[branch.decided]
        vacancies = _Vacancies(ward, branch.cures)
        tried = set()
        for room in self._rooms_in_order(patient):
            if not ward.people[patient].settled and vacancies.is_full(room, Role.PATIENT):
                continue
            for cure in self._cures_in(room, patient, branch.free_doctors, vacancies):
                likeness = self._likeness(cure)
                if likeness not in tried:
                    tried.add(likeness)
                    yield cure

    def _cures_in(self, room: str, patient: int, doctors: list[int], vacancies: _Vacancies) -> list[Cure]:
        """Return a cure for each doctor who could give it there: the fewest nurses first, and then the nearest."""
        ward = self.ward
        piece = ward.clinic.modules[room]
        full = vacancies.is_full(room, Role.DOCTOR)
        nurses_at_hand = vacancies.nurses_for(room)
        cures = []
        for doctor in doctors:
            if room not in ward.rooms_of[doctor] or (full and not ward.people[doctor].settled):
                continue
            nurses = nurses_needed(piece, ward.people[doctor], ward.people[patient])
            if nurses <= nurses_at_hand:
                cures.append(Cure(patient, doctor, room, ward.fees[patient][room], nurses))
        return sorted(cures, key=lambda cure: (cure.nurses, ward.crowd.stops[cure.doctor][room]))


class _IncomeSearch(_Search):
    def __init__(self, ward: _Ward, steps: int) -> None:
        super().__init__(ward, steps)
        self._cures: tuple[Cure, ...] = ()
        self._income = 0
        self._best_income_by_what_is_left: dict[Hashable, int] = {}

    def run(self) -> Takings:
        self._explore_all()
        return Takings(self._cures, self._income, proven=self.steps_left >= 0)

    def _is_promising(self, branch: _Branch) -> bool:
        if self.ward.most_income(branch) <= self._income:
            return False
        # Of two branches that leave the same to work with, only the richer can lead to the best income.
        left = self.ward.what_is_left(branch)
        if branch.income <= self._best_income_by_what_is_left.get(left, -1):
            return False
        self._best_income_by_what_is_left[left] = branch.income
        return True

    def _keep_if_better(self, branch: _Branch) -> None:
        if branch.income > self._income and self.ward.has_place_for_everyone(branch.cures):
            self._cures = branch.cures
            self._income = branch.income

    def _rooms_in_order(self, patient: int) -> list[str]:
        """Return a patient's rooms, the dearest first."""
        fees = self.ward.fees[patient]
        return sorted(fees, key=fees.__getitem__, reverse=True)

    def _likeness(self, cure: Cure) -> Hashable:
        if cure.room in self.ward.distinct_rooms:
            return cure.room, self.ward.people[cure.doctor]
        return self.ward.clinic.modules[cure.room], cure.fee, self.ward.codes[cure.doctor]


class _TimeSearch(_Search):
    def __init__(self, ward: _Ward, steps: int, best: Suggestion) -> None:
        super().__init__(ward, steps)
        self._best = best
        self._net_time = ward.net_time(best)

    def run(self) -> Suggestion:
        self._explore_all()
        return self._best

    def _is_promising(self, branch: _Branch) -> bool:
        return self.ward.least_net_time(branch) < self._net_time and self.ward.most_income(branch) >= self._best.income

    def _keep_if_better(self, branch: _Branch) -> None:
        suggestion = self.ward.place_everyone(branch.cures)
        if suggestion is None:
            return
        net_time = self.ward.net_time(suggestion)
        richer = suggestion.income > self._best.income
        quicker = suggestion.income == self._best.income and net_time < self._net_time
        if richer or quicker:
            self._best = suggestion
            self._net_time = net_time

    def _rooms_in_order(self, patient: int) -> list[str]:
        """Return a patient's rooms, the dearest first, and the nearest first among equals."""
        fees = self.ward.fees[patient]
        times = self.ward.crowd.stops[patient]
        return sorted(fees, key=lambda room: (-fees[room], times[room]))

    def _likeness(self, cure: Cure) -> Hashable:
        return cure.room, self.ward.people[cure.doctor]
