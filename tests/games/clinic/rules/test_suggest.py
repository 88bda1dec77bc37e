"""Suggest and the routes against brute force, which is written here from the rules alone."""

from itertools import permutations, product
from random import Random

import pytest

from games.clinic.pieces import SERVICES, Person, Role
from games.clinic.plot import coordinates
from games.clinic.rules.placement import places_for, put
from games.clinic.rules.routes import routes
from games.clinic.rules.suggest import suggest
from tests.games.clinic.site import Site

FAR = 99
HOLDS = {
    "patient": {"treatment": 2, "operating": 1, "outpatient": 1},
    "doctor": {"treatment": 2, "operating": 1, "outpatient": 1, "laboratory": 1} | dict.fromkeys(SERVICES, FAR),
    "nurse": {"treatment": FAR, "operating": 1} | dict.fromkeys(SERVICES, FAR),
}


def touching(one, other):
    return sum(abs(a - b) for a, b in zip(coordinates(one), coordinates(other), strict=True)) == 1


def times(clinic):
    doors = {entrance[:2] for entrance in clinic.entrances} | set(clinic.helipads)

    def step(a, b):
        if a == b or {a, b} <= set(clinic.conveyors):
            return 0
        return 1 if ({a, b} & doors if "out" in (a, b) else touching(a, b)) else FAR

    places = ["out", *clinic.modules]
    best = {(a, b): step(a, b) for a in places for b in places}
    for via, a, b in product(places, repeat=3):
        best[a, b] = min(best[a, b], best[a, via] + best[via, b])
    return best


def takes(clinic, room, service):
    near = {piece: space for space, piece in clinic.modules.items() if touching(space, room)}
    hub = any(
        piece == service and touching(space, room) and space[2:] == room[2:] for space, piece in clinic.modules.items()
    )
    return {"treatment": hub and "supply" in near, "operating": hub, "outpatient": True}.get(
        clinic.modules[room], False
    )


def room_income(clinic, room, here):
    doctors, patients = ([one.level for one in here if one.role == role] for role in ("doctor", "patient"))
    nurses, piece, best = sum(one.role == "nurse" for one in here), clinic.modules[room], 0
    gardens = 3 * sum(touching(room, garden) for garden in clinic.gardens)
    for size in (1, 2):
        for carers, cured in product(permutations(doctors, size), permutations(patients, size)):
            fees = sum((8, 12, 20, 32)[level] for level in cured)
            gap = sum(abs(a - b) for a, b in zip(carers, cured, strict=True))
            needed, paid = {
                "treatment": (gap, fees + size * gardens),
                "operating": (1, fees),
                "outpatient": (0, fees // 2),
            }[piece]
            best = max(best, paid * (needed <= nurses))
    return best


def brute_force(clinic):
    """The best income, and the least time for it, over every way to place everyone."""
    time, ways = times(clinic), []
    for one in clinic.people:
        rooms = [
            room for room, piece in clinic.modules.items() if piece in HOLDS[one.role] and time[one.at, room] < FAR
        ]
        if one.role == "patient":
            rooms = [room for room in rooms if takes(clinic, room, one.service)] + ["out"] * (one.at == "out")
        ways.append([one.at] if one.settled else rooms)
    best = (-1, 0)
    for ends in product(*ways):
        inside = {
            room: [one for one, end in zip(clinic.people, ends, strict=True) if end == room]
            for room in set(ends) - {"out"}
        }
        if all(
            sum(other.role == one.role for other in here) <= HOLDS[one.role][clinic.modules[room]]
            for room, here in inside.items()
            for one in here
        ):
            walks = [(one, end) for one, end in zip(clinic.people, ends, strict=True) if end != one.at]
            spent = sum(
                time[one.at, end] for one, end in walks if one.role != "patient" or clinic.modules[end] != "outpatient"
            )
            best = max(best, (sum(room_income(clinic, room, here) for room, here in inside.items()), -spent))
    return best[0], -best[1]


def small_clinic(seed):
    random = Random(seed)
    wings = ["treatment B2", "cardiology A1/1, treatment A2/1", "cardiology D1, treatment D2, supply D3", ""]
    site = Site("move", more=random.choice(wings), options={"plot": "4x3"})
    state, clinic = site.state, site.mine
    state.round = 6
    for piece in random.sample(
        ["operating", "outpatient", "garden", "garden", "entrance", "helipad", "conveyor", "conveyor"], 5
    ):
        if places := places_for(state.plot, clinic, piece):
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
        best, (income, time), walked = suggest(site.state, site.mine), brute_force(site.mine), site.mine.walked
        assert (seed, best.income, best.time, best.proven) == (seed, income, time, True)
        assert (site.play("accept").mine.fees, site.mine.walked) == (income, walked + time)
        incomes.add(income)
    assert len(incomes) > 10


def test_every_route_is_as_quick_as_any():
    for seed in range(60):
        site = small_clinic(seed)
        time = times(site.mine)
        for start in ["out", *site.mine.modules]:
            found = routes(site.state, site.mine, Person(Role.NURSE, start))
            assert {end: route.time for end, route in found.items()} == {
                b: n for (a, b), n in time.items() if a == start and n < FAR
            }
            assert all(
                sum(map(time.get, zip(one.places, one.places[1:], strict=False))) == one.time for one in found.values()
            )


def test_an_idle_doctor_is_sent_to_the_laboratory_but_not_in_the_last_round():
    site = Site("move", people="DW@B1", more="laboratory B2")
    assert suggest(site.state, site.mine).ends == {0: "B2"}
    site.state.round = 6
    assert suggest(site.state, site.mine).ends == {0: "B1"}
