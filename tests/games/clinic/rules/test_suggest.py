"""Suggest and the routes against brute force, which is written here from the rules alone."""

from itertools import pairwise, permutations, product
from random import Random
from typing import NamedTuple

import pytest

from games.clinic.pieces import SERVICES, Person, Role
from games.clinic.plot import coordinates
from games.clinic.rules.placement import places_for, put
from games.clinic.rules.routes import routes
from games.clinic.rules.suggest import suggest
from tests.games.clinic.site import Site

FAR = 99
ANY = 99
FEES = (8, 12, 20, 32)
HOLDS = {
    "patient": {"treatment": 2, "operating": 1, "outpatient": 1},
    "doctor": {"treatment": 2, "operating": 1, "outpatient": 1, "laboratory": 1} | dict.fromkeys(SERVICES, ANY),
    "nurse": {"treatment": ANY, "operating": 1} | dict.fromkeys(SERVICES, ANY),
}


class Outcome(NamedTuple):
    income: int
    time: int


def touching(space, other):
    return sum(abs(a - b) for a, b in zip(coordinates(space), coordinates(other), strict=True)) == 1


def times(clinic):
    """Return the least time between every two places, by Floyd and Warshall's algorithm."""
    doors = {entrance[:2] for entrance in clinic.entrances} | set(clinic.helipads)

    def step(start, end):
        if start == end or {start, end} <= set(clinic.conveyors):
            return 0
        if "out" in (start, end):
            return 1 if {start, end} & doors else FAR
        return 1 if touching(start, end) else FAR

    places = ["out", *clinic.modules]
    best = {(start, end): step(start, end) for start, end in product(places, repeat=2)}
    for via, start, end in product(places, repeat=3):
        best[start, end] = min(best[start, end], best[start, via] + best[via, end])
    return best


def takes(clinic, room, service):
    """Return whether a room takes a patient of this service."""
    if clinic.modules[room] == "outpatient":
        return True
    adjacent = {space: piece for space, piece in clinic.modules.items() if touching(space, room)}
    has_hub = any(piece == service and space[2:] == room[2:] for space, piece in adjacent.items())
    if clinic.modules[room] == "operating":
        return has_hub
    return has_hub and "supply" in adjacent.values()


def room_income(clinic, room, here):
    """Return the most that the people in a room can earn, over every way to pair doctors with patients."""
    doctors = [person.level for person in here if person.role == "doctor"]
    patients = [person.level for person in here if person.role == "patient"]
    nurses = [person for person in here if person.role == "nurse"]
    gardens = [garden for garden in clinic.gardens if touching(room, garden)]
    best = 0
    for cures in (1, 2):
        for carers, cured in product(permutations(doctors, cures), permutations(patients, cures)):
            fees = sum(FEES[level] for level in cured)
            if clinic.modules[room] == "treatment":
                nurses_needed = sum(abs(doctor - patient) for doctor, patient in zip(carers, cured, strict=True))
                fees += cures * 3 * len(gardens)
            elif clinic.modules[room] == "operating":
                nurses_needed = 1
            else:
                nurses_needed = 0
                fees //= 2
            if nurses_needed <= len(nurses):
                best = max(best, fees)
    return best


def possible_ends(clinic, time, person):
    if person.settled:
        return [person.at]
    reached = [room for room in clinic.modules if time[person.at, room] < FAR]
    ends = [room for room in reached if clinic.modules[room] in HOLDS[person.role]]
    if person.role == "patient":
        ends = [room for room in ends if takes(clinic, room, person.service)]
        if person.at == "out":
            ends.append("out")
    return ends


def is_overfull(clinic, room, here):
    roles = [person.role for person in here]
    return any(roles.count(role) > HOLDS[role][clinic.modules[room]] for role in roles)


def walk_time(clinic, time, person, end):
    if person.role == "patient" and clinic.modules.get(end) == "outpatient":
        return 0
    return time[person.at, end]


def brute_force(clinic):
    """Return the best income, and the least time for it, over every way to place everyone."""
    time = times(clinic)
    outcomes = []
    for ends in product(*(possible_ends(clinic, time, person) for person in clinic.people)):
        walks = list(zip(clinic.people, ends, strict=True))
        rooms = {room: [person for person, end in walks if end == room] for room in set(ends) - {"out"}}
        if any(is_overfull(clinic, room, here) for room, here in rooms.items()):
            continue
        income = sum(room_income(clinic, room, here) for room, here in rooms.items())
        outcomes.append(Outcome(income, sum(walk_time(clinic, time, person, end) for person, end in walks)))
    return max(outcomes, key=lambda outcome: (outcome.income, -outcome.time))


def small_clinic(seed):
    random = Random(seed)
    wings = ["treatment B2", "cardiology A1/1, treatment A2/1", "cardiology D1, treatment D2, supply D3", ""]
    site = Site("move", more=random.choice(wings), options={"plot": "4x3"})
    clinic = site.mine
    site.state.round = 6
    extras = ["operating", "outpatient", "garden", "garden", "entrance", "helipad", "conveyor", "conveyor"]
    for piece in random.sample(extras, 5):
        if places := places_for(site.state.plot, clinic, piece):
            put(clinic, piece, random.choice(places))
    hubs = [space for space, piece in clinic.modules.items() if piece in SERVICES]
    people = [Person(Role.DOCTOR, random.choice(["out", *hubs]), random.randrange(4)) for _ in range(2)]
    people += [Person(Role.NURSE, random.choice(["out", "A1", *hubs])) for _ in range(random.randrange(3))]
    people += [Person(Role.PATIENT, "A1", random.randrange(4), "psychiatry") for _ in range(random.randrange(3))]
    people += [
        Person(Role.PATIENT, "out", random.randrange(4), random.choice(SERVICES[:2])) for _ in range(7 - len(people))
    ]
    clinic.swap(None, *people)
    clinic.cars = ("C3s",) * len(people)
    for _ in range(seed % 3):
        site.play(random.choice(site.moves("walk")))
    return site


@pytest.mark.parametrize("seeds", [range(start, start + 40) for start in (0, 40, 80)])
def test_on_small_clinics_the_suggestion_has_the_best_income_in_the_least_time(seeds):
    incomes = set()
    for seed in seeds:
        site = small_clinic(seed)
        best = suggest(site.state, site.mine)
        income, time = brute_force(site.mine)
        walked = site.mine.walked
        assert (seed, best.income, best.time, best.proven) == (seed, income, time, True)
        assert (site.play("accept").mine.fees, site.mine.walked) == (income, walked + time)
        incomes.add(income)
    assert len(incomes) > 10


def test_every_route_is_as_quick_as_any():
    for seed in range(60):
        site = small_clinic(seed)
        time = times(site.mine)
        for start in ["out", *site.mine.modules]:
            quickest = routes(site.state, site.mine, Person(Role.NURSE, start))
            expected = {end: time[start, end] for end in ["out", *site.mine.modules] if time[start, end] < FAR}
            assert {end: route.time for end, route in quickest.items()} == expected
            for route in quickest.values():
                assert sum(time[step] for step in pairwise(route.places)) == route.time


def test_an_idle_doctor_is_sent_to_the_laboratory_but_not_in_the_last_round():
    site = Site("move", people="DW@B1", more="laboratory B2")
    assert suggest(site.state, site.mine).ends == {0: "B2"}
    site.state.round = 6
    assert suggest(site.state, site.mine).ends == {0: "B1"}
