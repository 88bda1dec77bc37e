"""The best Move and Care from here: the most income, and then the least time.

A depth-first search gives each patient a room and a doctor, or neither. Its first pass treats rooms and doctors that
earn alike as one, and finds the best income. Its second tells them apart, and looks for a quicker way to that income.
Both count their steps, not seconds, so that every process suggests the same.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from games.clinic.hooks import in_play
from games.clinic.pieces import LABORATORY, OUTPATIENT, OUTSIDE, Role
from games.clinic.rules.care import fee, nurses_needed
from games.clinic.rules.rooms import room_services
from games.clinic.rules.stops import Crowd
from games.clinic.state import Clinic, Position

INCOME_STEPS = 9_000
TIME_STEPS = 2_000
_STEPS_TO_SETTLE = 40
_LABORATORY_WORTH = 6
"""In time. A doctor there earns a popularity, which is 3 time, and levels besides."""


class Cure(NamedTuple):
    patient: int
    doctor: int
    room: str
    fee: int
    nurses: int


class Suggestion(NamedTuple):
    ends: dict[int, str]
    """By each person's place in `clinic.people`."""
    cures: tuple[Cure, ...]
    income: int
    time: int
    proven: bool = True
    """No other step earns more."""


class _Search:
    def __init__(self, position: Position, clinic: Clinic) -> None:
        self.crowd = crowd = Crowd(position, clinic)
        self.clinic, self.people, self.stops = clinic, clinic.people, crowd.stops
        self.doctors = [n for n in crowd.by_role[Role.DOCTOR] if not self.people[n].worked]
        self.fees = {
            n: {
                room: fee(position, clinic, room, self.people[n].level)
                for room in self.stops[n]
                if room in clinic.modules
            }
            for n in crowd.by_role[Role.PATIENT]
            if not self.people[n].worked
        }
        self.useless = {
            (n, room)
            for n in self.doctors
            for room in self.stops[n]
            if room in self.people[n].barred
            or (
                room != OUTSIDE and any(one.spoils(position, clinic, self.people[n], room) for one in in_play(position))
            )
        }
        self.patients = sorted(
            (n for n, fees in self.fees.items() if fees),
            key=lambda n: (-max(self.fees[n].values()), self.people[n].at == OUTSIDE),
        )
        self.slots = Counter[str]()
        for room, service in room_services(position, clinic).items():
            self.slots[service] += crowd.capacity(room, Role.PATIENT)
        self.outpatient = next((room for room, piece in clinic.modules.items() if piece == OUTPATIENT), "")
        nurses = [self.people[n] for n in crowd.by_role[Role.NURSE]]
        self.free_nurses = sum(not nurse.settled for nurse in nurses)
        self.posted_nurses = Counter(nurse.at for nurse in nurses if nurse.settled and not nurse.worked)
        self.tired_nurses = Counter(nurse.at for nurse in nurses if nurse.worked)
        self.taken = Counter((person.at, person.role) for person in self.people if person.settled)
        self.pinned_rooms = {room for room, _ in self.taken} | {room for _, room in self.useless}
        labs = [] if position.last_round else [room for room, piece in clinic.modules.items() if piece == LABORATORY]
        self.worth = dict.fromkeys(labs, _LABORATORY_WORTH)
        self.seen: dict[object, int] = {}
        self.steps, self.by_time = 0, False
        first = self.complete(())
        assert first is not None, "every walk leaves a legal place for everyone"
        self.best, self.best_cost = first

    def complete(self, cures: tuple[Cure, ...]) -> tuple[Suggestion, int] | None:
        """Everyone else goes where they must, or stays."""
        self.steps -= _STEPS_TO_SETTLE
        fixed = {n: cure.room for cure in cures for n in (cure.patient, cure.doctor)}
        needed = self.tired_nurses + Counter(cure.room for cure in cures for _ in range(cure.nurses))
        ends: dict[int, str] = {}
        for role in reversed(Role):
            found = self.crowd.settle(role, fixed, needed if role is Role.NURSE else {}, self.worth)
            if found is None:
                return None
            ends |= found
        time = self.crowd.time(ends)
        suggestion = Suggestion(ends, cures, sum(cure.fee for cure in cures), time)
        return suggestion, time - sum(self.worth.get(place, 0) for place in ends.values())

    def _ways(self, n: int, cures: tuple[Cure, ...], doctors: list[int]) -> Iterator[Cure]:
        people, stops, patient = self.people, self.stops, self.people[n]
        taken, posted, spare_nurses = self.taken.copy(), self.posted_nurses.copy(), self.free_nurses
        for cure in cures:
            taken[cure.room, Role.PATIENT] += not people[cure.patient].settled
            taken[cure.room, Role.DOCTOR] += not people[cure.doctor].settled
            spare_nurses -= max(0, cure.nurses - posted[cure.room])
            posted[cure.room] = max(0, posted[cure.room] - cure.nurses)
        tried = set()
        for room in sorted(self.fees[n], key=lambda room: (-self.fees[n][room], stops[n][room] * self.by_time)):
            piece, paid = self.clinic.modules[room], self.fees[n][room]
            if not patient.settled and taken[room, Role.PATIENT] >= self.crowd.capacity(room, Role.PATIENT):
                continue
            full = taken[room, Role.DOCTOR] >= self.crowd.capacity(room, Role.DOCTOR)
            able = [
                m
                for m in doctors
                if room in stops[m] and (people[m].settled or not full) and (m, room) not in self.useless
            ]
            for nurses, _, m in sorted((nurses_needed(piece, people[m], patient), stops[m][room], m) for m in able):
                alike = (
                    (room, people[m]) if self.by_time or room in self.pinned_rooms else (piece, paid, people[m].code)
                )
                if nurses <= spare_nurses + posted[room] and alike not in tried:
                    tried.add(alike)
                    yield Cure(n, m, room, paid, nurses)

    def _ceiling(self, place: int, cures: tuple[Cure, ...], doctors: int) -> int:
        """The most that the patients still to come could earn, were nurses no limit."""
        slots, fees, spare = dict(self.slots), [], 0
        for cure in cures:
            if cure.room != self.outpatient:
                slots[self.people[cure.patient].service] -= 1
        for n in self.patients[place:]:
            if slots.get(service := self.people[n].service, 0) > 0 and self.fees[n].keys() != {self.outpatient}:
                slots[service] -= 1
                fees.append(max(self.fees[n].values()))
            else:
                spare = max(spare, self.fees[n].get(self.outpatient, 0))
        if spare and not any(cure.room == self.outpatient for cure in cures):
            # Any of them might be the outpatient, to free a slot, but none is worth more there than the dearest.
            fees.append(max(self.fees[n].get(self.outpatient, 0) for n in self.patients[place:]))
        return sum(sorted(fees, reverse=True)[:doctors])

    def _hopeless(self, place: int, cures: tuple[Cure, ...], doctors: list[int], income: int) -> bool:
        ceiling = income + self._ceiling(place, cures, len(doctors))
        if self.by_time:
            walked = sum(self.stops[n][cure.room] for cure in cures for n in (cure.patient, cure.doctor))
            return ceiling < self.best.income or walked - sum(self.worth.values()) >= self.best_cost
        if ceiling <= self.best.income:
            return True
        cured = {cure.patient for cure in cures}
        staying = (self.people[n] for n in self.patients[:place] if n not in cured and self.people[n].at != OUTSIDE)
        key = (
            place,
            tuple(sorted((self.people[m].code, self.people[m].at * self.people[m].settled) for m in doctors)),
            tuple(sorted((cure.room, cure.nurses * (cure.room in self.pinned_rooms)) for cure in cures)),
            sum(cure.nurses for cure in cures),
            tuple(sorted((one.service, one.at * one.settled) for one in staying)),
        )
        if self.seen.get(key, -1) >= income:
            return True
        self.seen[key] = income
        return False

    def explore(self, place: int, cures: tuple[Cure, ...], doctors: list[int], income: int) -> None:
        self.steps -= 1
        if self.steps < 0 or self._hopeless(place, cures, doctors, income):
            return
        if place == len(self.patients) or not doctors:
            found = self.complete(cures)
            if found and (income, -found[1]) > (self.best.income, -self.best_cost):
                self.best, self.best_cost = found
            return
        for cure in self._ways(self.patients[place], cures, doctors):
            self.explore(place + 1, (*cures, cure), [m for m in doctors if m != cure.doctor], income + cure.fee)
        self.explore(place + 1, cures, doctors, income)


def suggest(position: Position, clinic: Clinic) -> Suggestion:
    """Those who have been settled stay as they are."""
    search = _Search(position, clinic)
    search.steps = INCOME_STEPS
    search.explore(0, (), search.doctors, 0)
    proven = search.steps >= 0
    search.steps, search.by_time = TIME_STEPS, True
    search.explore(0, (), search.doctors, 0)
    return search.best._replace(proven=proven)
