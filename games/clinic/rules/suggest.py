"""Suggest: the best Move and Care from here, which earns the most income and then takes the least time.

A depth-first search gives each patient a room and a doctor, or neither. Its first pass treats rooms and doctors that
earn alike as one, and finds the best income. Its second tells them apart, and looks for a quicker way to that income.
Both count their steps, not seconds, so that every process suggests the same.

A person is known here by their index in `clinic.people`.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from games.clinic.hooks import in_play
from games.clinic.pieces import LABORATORY, OUTPATIENT, OUTSIDE, Person, Role
from games.clinic.rules.care import fee, nurses_needed
from games.clinic.rules.rooms import room_services, spaces_with
from games.clinic.rules.stops import Crowd
from games.clinic.state import Clinic, Position

INCOME_STEPS = 9_000
TIME_STEPS = 2_000
_STEPS_TO_SETTLE = 40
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


def suggest(position: Position, clinic: Clinic) -> Suggestion:
    """Return the best walks and cures. Those who have walked already stay where they are."""
    ward = _Ward(position, clinic)
    for_income = _search_for_income(ward, INCOME_STEPS)
    for_time = _Search(ward, for_income, TIME_STEPS, for_time=True)
    for_time.run()
    return for_time.best._replace(proven=for_income.proven)


def best_income(position: Position, clinic: Clinic, steps: int) -> Suggestion:
    """Return the cures that earn most, as far as this many steps can tell, without looking for the quickest walks."""
    return _search_for_income(_Ward(position, clinic), steps)


def _search_for_income(ward: "_Ward", steps: int) -> Suggestion:
    curing_nobody = ward.place_everyone(())
    assert curing_nobody is not None, "every walk leaves a legal place for everyone"
    search = _Search(ward, curing_nobody, steps, for_time=False)
    search.run()
    return search.best._replace(proven=search.steps_left >= 0)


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


class _Ward:
    """All that the search needs to know of a clinic, worked out once."""

    def __init__(self, position: Position, clinic: Clinic) -> None:
        self.position = position
        self.clinic = clinic
        self.people = clinic.people
        self.crowd = Crowd(position, clinic)

        self.doctors = self._yet_to_work(Role.DOCTOR)
        self.rooms_of = {doctor: self._rooms_to_work_in(doctor) for doctor in self.doctors}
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
            self.distinct_rooms |= self.crowd.stops[doctor].keys() - self.rooms_of[doctor]

        self.beds = Counter[str]()
        """Each service's rooms hold this many patients."""
        for room, service in room_services(position, clinic).items():
            self.beds[service] += self.crowd.capacity(room, Role.PATIENT)
        self.outpatient_room = next(iter(spaces_with(clinic, OUTPATIENT)), "")
        laboratories = [] if position.last_round else spaces_with(clinic, LABORATORY)
        self.worth = dict.fromkeys(laboratories, _LABORATORY_WORTH)

    def _yet_to_work(self, role: Role) -> list[int]:
        return [index for index in self.crowd.by_role[role] if not self.people[index].worked]

    def _rooms_to_work_in(self, doctor: int) -> set[str]:
        return {room for room in self.crowd.stops[doctor] if self._is_of_use(self.people[doctor], room)}

    def _is_of_use(self, doctor: Person, room: str) -> bool:
        if room in doctor.barred:
            return False
        if room == OUTSIDE:
            return True
        expansions = in_play(self.position)
        return not any(expansion.spoils(self.position, self.clinic, doctor, room) for expansion in expansions)

    def _fees_by_room(self, patient: int) -> dict[str, int]:
        rooms = [room for room in self.crowd.stops[patient] if room in self.clinic.modules]
        return {room: fee(self.position, self.clinic, room, self.people[patient].level) for room in rooms}

    def _search_order(self, patient: int) -> tuple[int, bool]:
        """Put the dearest patients first, and among equals those who are inside."""
        return -self.best_fee[patient], self.people[patient].at == OUTSIDE

    def place_everyone(self, cures: tuple[Cure, ...]) -> Suggestion | None:
        """Return the quickest walks that allow these cures, or None if someone would be left without a place."""
        fixed = {}
        nurses_by_room = self.tired_nurses.copy()
        for cure in cures:
            fixed[cure.patient] = fixed[cure.doctor] = cure.room
            nurses_by_room[cure.room] += cure.nurses
        ends: dict[int, str] = {}
        # Patients come first, since they are the likeliest not to fit.
        for role in reversed(Role):
            needed = nurses_by_room if role is Role.NURSE else {}
            places = self.crowd.settle(role, fixed, needed, self.worth)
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

        undecided = self.patients[branch.decided :]
        fees = []
        someone_needs_outpatient = False
        for patient in undecided:
            service = self.people[patient].service
            if beds.get(service, 0) > 0 and self.fees[patient].keys() != {self.outpatient_room}:
                beds[service] -= 1
                fees.append(self.best_fee[patient])
            elif self.fees[patient].get(self.outpatient_room):
                someone_needs_outpatient = True
        if someone_needs_outpatient and outpatient_room_is_free:
            # Any of them might be the outpatient, to free a bed, but none is worth more there than the dearest.
            fees.append(max(self.fees[patient].get(self.outpatient_room, 0) for patient in undecided))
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
        passed_over = [self.people[patient] for patient in self.patients[: branch.decided] if patient not in cured]
        needing_beds = [(patient.service, _settled_at(patient)) for patient in passed_over if patient.at != OUTSIDE]
        doctors = [(self.people[doctor].code, _settled_at(self.people[doctor])) for doctor in branch.free_doctors]
        rooms = [(cure.room, cure.nurses if cure.room in self.distinct_rooms else 0) for cure in branch.cures]
        nurses = sum(cure.nurses for cure in branch.cures)
        return branch.decided, tuple(sorted(doctors)), tuple(sorted(rooms)), nurses, tuple(sorted(needing_beds))


def _settled_at(person: Person) -> str:
    return person.at if person.settled else ""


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


class _Search:
    """One pass of the search, which tries to better the best suggestion so far."""

    def __init__(self, ward: _Ward, best: Suggestion, steps: int, for_time: bool) -> None:
        self.ward = ward
        self.best = best
        self.best_net_time = ward.net_time(best)
        self.steps_left = steps
        self.for_time = for_time
        self._best_income_by_what_is_left: dict[Hashable, int] = {}

    def run(self) -> None:
        self._explore(_Branch(decided=0, cures=(), free_doctors=self.ward.doctors, income=0))

    def _explore(self, branch: _Branch) -> None:
        self.steps_left -= 1
        if self.steps_left < 0 or not self._is_promising(branch):
            return
        if branch.decided == len(self.ward.patients) or not branch.free_doctors:
            self._keep_if_better(branch.cures)
            return
        for cure in self._next_cures(branch):
            self._explore(branch.curing(cure))
        self._explore(branch.passing_over())

    def _is_promising(self, branch: _Branch) -> bool:
        most_income = self.ward.most_income(branch)
        if self.for_time:
            return most_income >= self.best.income and self.ward.least_net_time(branch) < self.best_net_time
        if most_income <= self.best.income:
            return False
        # Of two branches that leave the same to work with, only the richer can lead to the best income.
        left = self.ward.what_is_left(branch)
        if branch.income <= self._best_income_by_what_is_left.get(left, -1):
            return False
        self._best_income_by_what_is_left[left] = branch.income
        return True

    def _keep_if_better(self, cures: tuple[Cure, ...]) -> None:
        self.steps_left -= _STEPS_TO_SETTLE
        suggestion = self.ward.place_everyone(cures)
        if suggestion is None:
            return
        net_time = self.ward.net_time(suggestion)
        richer = suggestion.income > self.best.income
        quicker = suggestion.income == self.best.income and net_time < self.best_net_time
        if richer or quicker:
            self.best = suggestion
            self.best_net_time = net_time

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

    def _rooms_in_order(self, patient: int) -> list[str]:
        """Return a patient's rooms, the dearest first. The pass for time puts the nearest first among equals."""
        fees = self.ward.fees[patient]
        if not self.for_time:
            return sorted(fees, key=lambda room: -fees[room])
        times = self.ward.crowd.stops[patient]
        return sorted(fees, key=lambda room: (-fees[room], times[room]))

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

    def _likeness(self, cure: Cure) -> Hashable:
        """Return a key that is the same for two cures of one patient that this pass need not tell apart."""
        doctor = self.ward.people[cure.doctor]
        if self.for_time or cure.room in self.ward.distinct_rooms:
            return cure.room, doctor
        return self.ward.clinic.modules[cure.room], cure.fee, doctor.code
