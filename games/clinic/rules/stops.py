"""Where each person may end the Move, and finding a place for everyone.

A person is known here by their index in `clinic.people`, since several may look alike.
"""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from games.clinic import pieces
from games.clinic.hooks import in_play
from games.clinic.pieces import HUB, OUTSIDE, Person, Role, kind_of
from games.clinic.rules.matching import IMPOSSIBLE, cheapest
from games.clinic.rules.rooms import room_services
from games.clinic.rules.routes import routes
from games.clinic.state import Clinic, Position

ANY = 99
_HOLDS = {
    Role.PATIENT: {pieces.TREATMENT: 2, pieces.OPERATING: 1, pieces.OUTPATIENT: 1},
    Role.DOCTOR: {HUB: ANY, pieces.TREATMENT: 2, pieces.OPERATING: 1, pieces.OUTPATIENT: 1, pieces.LABORATORY: 1},
    Role.NURSE: {HUB: ANY, pieces.TREATMENT: ANY, pieces.OPERATING: 1},
    Role.ORDERLY: {pieces.SUPPLY: 1},
}

# When places are shared out, filling a needed place matters most, then getting staff inside, and then time.
_NEEDED_PLACE_WORTH = 100_000
_STAFF_OUTSIDE_COST = 10_000
_TIME_WEIGHT = 20
"""Leaving one's place costs 1 against this, so that between equal times nobody moves for nothing."""


class _Slot(NamedTuple):
    """Room for one person at a place, and how much time it is worth to fill it."""

    place: str
    worth: int


class Crowd:
    """A clinic's people, with where each could stop."""

    def __init__(self, position: Position, clinic: Clinic) -> None:
        self.position = position
        self.clinic = clinic
        self.people = clinic.people
        self.expansions = in_play(position)
        self.services = room_services(position, clinic)
        self._capacities: dict[tuple[str, Role], int] = {}
        for expansion in self.expansions:
            self._capacities.update(expansion.limits(clinic))
        stops = {person: self._stops_of(person) for person in set(self.people)}
        self.stops = [stops[person] for person in self.people]
        """Each person could stop at these places, for this much time."""
        self.by_role: dict[Role, list[int]] = {role: [] for role in Role}
        for index, person in enumerate(self.people):
            self.by_role[person.role].append(index)

    def capacity(self, place: str, role: Role) -> int:
        """Return how many people of a role may stop at a place."""
        capacity = self._capacities.get((place, role))
        if capacity is None:
            capacity = self._capacities[place, role] = self._usual_capacity(place, role)
        return capacity

    def _usual_capacity(self, place: str, role: Role) -> int:
        if place == OUTSIDE:
            return ANY
        piece = self.clinic.modules.get(place, "")
        if piece in _HOLDS[role]:
            return _HOLDS[role][piece]
        return _HOLDS[role].get(kind_of(piece), 0)

    def time(self, ends: Mapping[int, str]) -> int:
        """Return the time that it takes to walk these people to these places."""
        return sum(self.stops[index][place] for index, place in ends.items())

    def destinations(self, index: int) -> list[str]:
        """Return where a person may be sent, leaving a legal place for everyone else. Staff are not sent outside."""
        role = self.people[index].role
        others = Counter(self.people[other].at for other in self.by_role[role] if other != index)
        others_can_stay = self._within_capacity(others, role)
        places = []
        for place in self.stops[index]:
            if place == OUTSIDE and role is not Role.PATIENT:
                continue
            displaces_nobody = others_can_stay and others[place] < self.capacity(place, role)
            if displaces_nobody or self.can_settle(role, {index: place}):
                places.append(place)
        return places

    def can_settle(self, role: Role, fixed: Mapping[int, str], needed: Mapping[str, int] = {}) -> bool:
        """Return whether `settle` would find places. First come, first served usually shows it, and is far quicker."""
        return self._first_come_fits(role, fixed, needed) or self.settle(role, fixed, needed) is not None

    def _first_come_fits(self, role: Role, fixed: Mapping[int, str], needed: Mapping[str, int]) -> bool:
        """Fill the rooms that need people, and then give each of the rest the first place that has room."""
        ends, unplaced = self._placed_and_unplaced(role, fixed)
        taken: dict[str, int] = {}
        for place in ends.values():
            taken[place] = taken.get(place, 0) + 1
        for place, number in needed.items():
            missing = max(number - taken.get(place, 0), 0)
            sent = [index for index in unplaced if place in self.stops[index]][:missing]
            if len(sent) < missing:
                return False
            taken[place] = taken.get(place, 0) + missing
            unplaced = [index for index in unplaced if index not in sent]
        for index in unplaced:
            for place in self.stops[index]:
                if taken.get(place, 0) < self.capacity(place, role):
                    taken[place] = taken.get(place, 0) + 1
                    break
            else:
                return False
        return self._within_capacity(taken, role)

    def _placed_and_unplaced(self, role: Role, fixed: Mapping[int, str]) -> tuple[dict[int, str], list[int]]:
        ends = {}
        unplaced = []
        for index in self.by_role[role]:
            if index in fixed:
                ends[index] = fixed[index]
            elif self.people[index].settled:
                ends[index] = self.people[index].at
            else:
                unplaced.append(index)
        return ends, unplaced

    def settle(
        self, role: Role, fixed: Mapping[int, str], needed: Mapping[str, int] = {}, worth: Mapping[str, int] = {}
    ) -> dict[int, str] | None:
        """Return the quickest places for everyone of a role, or None if they cannot all have one.

        Those who are `fixed` have their places already. A room gets at least as many people as it has `needed`, and a
        room that is `worth` some time is filled if that takes no longer.
        """
        ends, unplaced = self._placed_and_unplaced(role, fixed)
        taken = Counter(ends.values())
        if not self._within_capacity(taken, role):
            return None

        slots = self._open_slots(role, unplaced, taken, needed, worth)
        chosen = cheapest([self._costs(index, slots) for index in unplaced])
        if chosen is None:
            return None
        for index, column in zip(unplaced, chosen, strict=True):
            ends[index] = slots[column].place

        filled = Counter(ends.values())
        if any(filled[place] < number for place, number in needed.items()):
            return None
        return ends

    def _stops_of(self, person: Person) -> dict[str, int]:
        if person.settled:
            return {person.at: 0}
        reachable = routes(self.position, self.clinic, person)
        return {place: route.time for place, route in reachable.items() if self._may_stop(person, place)}

    def _may_stop(self, person: Person, place: str) -> bool:
        is_patient = person.role is Role.PATIENT
        if place == OUTSIDE:
            # A patient goes back out only from ground that has been taken for something else.
            return not is_patient or person.at == OUTSIDE or person.at in self.clinic.reserved
        if self.capacity(place, person.role) <= 0:
            return False
        if is_patient and self.clinic.modules.get(place) in (pieces.TREATMENT, pieces.OPERATING):
            return self.services.get(place) == person.service
        return all(expansion.may_stop(self.clinic, person, place) for expansion in self.expansions)

    def _within_capacity(self, numbers: Mapping[str, int], role: Role) -> bool:
        return all(number <= self.capacity(place, role) for place, number in numbers.items())

    def _open_slots(
        self, role: Role, unplaced: list[int], taken: Counter[str], needed: Mapping[str, int], worth: Mapping[str, int]
    ) -> list[_Slot]:
        """Return the room that is left at each place, up to the number of people who could stop there."""
        could_stop = Counter(place for index in unplaced for place in self.stops[index])
        slots = []
        for place, people in could_stop.items():
            place_worth = worth.get(place, 0)
            if place == OUTSIDE and role is not Role.PATIENT:
                place_worth -= _STAFF_OUTSIDE_COST
            most = min(taken[place] + people, self.capacity(place, role))
            for already_there in range(taken[place], most):
                if already_there < needed.get(place, 0):
                    slots.append(_Slot(place, place_worth + _NEEDED_PLACE_WORTH))
                else:
                    slots.append(_Slot(place, place_worth))
        return slots

    def _costs(self, index: int, slots: list[_Slot]) -> list[int]:
        """Return what it costs to give this person each slot."""
        times = self.stops[index]
        here = self.people[index].at
        costs = []
        for place, worth in slots:
            if place not in times:
                costs.append(IMPOSSIBLE)
            elif place == here:
                costs.append(_TIME_WEIGHT * (times[place] - worth))
            else:
                costs.append(_TIME_WEIGHT * (times[place] - worth) + 1)
        return costs
