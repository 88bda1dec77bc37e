"""Where each person may end the Move, and finding a place for everyone."""

from collections import Counter
from collections.abc import Mapping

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
_LEFT_OUTSIDE = 10_000
_NEEDED = 100_000


class Crowd:
    """A clinic's people, by their places in `clinic.people`, with where each could stop and the time to get there."""

    def __init__(self, position: Position, clinic: Clinic) -> None:
        self.position, self.clinic, self.people = position, clinic, clinic.people
        self._limits = {key: number for one in in_play(position) for key, number in one.limits(clinic).items()}
        services = room_services(position, clinic)
        self.stops = [{one.at: 0} if one.settled else self._stops(one, services) for one in self.people]
        self.by_role = {role: [n for n, one in enumerate(self.people) if one.role is role] for role in Role}

    def capacity(self, place: str, role: Role) -> int:
        if place == OUTSIDE or (place, role) in self._limits:
            return self._limits.get((place, role), ANY)
        piece = self.clinic.modules.get(place, "")
        return _HOLDS[role].get(piece) or _HOLDS[role].get(kind_of(piece), 0)

    def _stops(self, person: Person, services: dict[str, str]) -> dict[str, int]:
        clinic, expansions = self.clinic, in_play(self.position)

        def fits(place: str) -> bool:
            if place == OUTSIDE:
                # A patient goes back out only from a place that no longer holds any.
                return person.role is not Role.PATIENT or person.at == OUTSIDE or person.at in clinic.reserved
            if person.role is Role.PATIENT and clinic.modules.get(place) in (pieces.TREATMENT, pieces.OPERATING):
                return services.get(place) == person.service and self.capacity(place, person.role) > 0
            return self.capacity(place, person.role) > 0 and all(
                one.may_stop(clinic, person, place) for one in expansions
            )

        return {place: route.time for place, route in routes(self.position, clinic, person).items() if fits(place)}

    def settle(
        self, role: Role, fixed: Mapping[int, str], needed: Mapping[str, int] = {}, worth: Mapping[str, int] = {}
    ) -> dict[int, str] | None:
        """The quickest places for everyone of a role, or None if there are none.

        `fixed` have theirs. A room gets at least as many as it has `needed`, and one `worth` that much time is filled.
        """
        ends = {n: fixed.get(n, self.people[n].at) for n in self.by_role[role] if n in fixed or self.people[n].settled}
        free, taken = [n for n in self.by_role[role] if n not in ends], Counter(ends.values())
        if any(number > self.capacity(place, role) for place, number in taken.items()):
            return None
        wanted = Counter(place for n in free for place in self.stops[n])
        slots = [
            (place, _NEEDED * (taken[place] + number < needed.get(place, 0)) + worth.get(place, 0))
            for place, seekers in wanted.items()
            for number in range(min(seekers, self.capacity(place, role) - taken[place]))
        ]
        outside = _LEFT_OUTSIDE * (role is not Role.PATIENT)

        def cost(n: int, place: str, gain: int) -> int:
            if place not in self.stops[n]:
                return IMPOSSIBLE
            # Between equal times, nobody moves for nothing.
            return 20 * (self.stops[n][place] - gain + outside * (place == OUTSIDE)) + (place != self.people[n].at)

        if (chosen := cheapest([[cost(n, *slot) for slot in slots] for n in free])) is None:
            return None
        ends |= {n: slots[column][0] for n, column in zip(free, chosen, strict=True)}
        filled = Counter(ends.values())
        return ends if all(filled[place] >= number for place, number in needed.items()) else None

    def time(self, ends: Mapping[int, str]) -> int:
        return sum(self.stops[n][place] for n, place in ends.items())

    def destinations(self, n: int) -> list[str]:
        """Where one may be sent, leaving a legal place for everyone else. Staff end inside if they can."""
        person = self.people[n]
        others = Counter(self.people[other].at for other in self.by_role[person.role] if other != n)
        tidy = all(number <= self.capacity(place, person.role) for place, number in others.items())
        return [
            place
            for place in self.stops[n]
            if (place != OUTSIDE or person.role is Role.PATIENT)
            and ((tidy and others[place] < self.capacity(place, person.role)) or self.settle(person.role, {n: place}))
        ]
