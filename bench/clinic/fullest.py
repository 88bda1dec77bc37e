"""The slowest that Clinic gets: clinics packed far beyond what the money of a real game can buy."""

from collections.abc import Callable
from functools import partial
from random import Random
from time import process_time

from games import CATALOG
from games.clinic import pieces
from games.clinic.moves import Accept
from games.clinic.pieces import Person, Role
from games.clinic.rules.placement import places_for, put
from games.clinic.rules.rooms import functional_rooms, room_services
from games.clinic.rules.suggest import suggest
from games.clinic.state import Clinic, Phase, State, Task

CLINICS = 40
_CROWDS = ((13, 12, 20), (13, 3, 20), (8, 6, 12), (6, 12, 20))
"""Each crowd is so many doctors, nurses and patients."""
GAME = CATALOG["clinic"]


def _best_site(state: State, clinic: Clinic, piece: str, random: Random) -> str | None:
    """Return the place that makes the most rooms functional, and that is beside a module if it can be."""

    def worth(place: str) -> float:
        trial = Clinic(0, modules=clinic.modules)
        put(trial, piece, place)
        joins_on = any(space in clinic.modules for space in state.plot.adjacent.get(place, ()))
        return len(functional_rooms(state, trial)) + (0.5 if joins_on else 0) + random.random() / 4

    return max(places_for(state.plot, clinic, piece), key=worth, default=None)


def packed(seed: int, doctors: int, nurses: int, patients: int) -> State:
    """Build about 24 modules, in a game that allows 24 components and twelve hires of each kind."""
    random = Random(seed)
    state: State = GAME.start(4, seed=seed)
    state.round = 5
    state.phase = Phase.MOVE
    state.clinics[0] = clinic = Clinic(99, task=Task.MOVE)
    wing = (pieces.TREATMENT, pieces.SUPPLY, pieces.TREATMENT)
    extras = (*pieces.SPECIALS, *[pieces.ENTRANCE, pieces.CONVEYOR, pieces.GARDEN, pieces.LOT] * 2)
    wings = [piece for service in pieces.SERVICES for piece in (service, *wing)]
    for piece in (*wings, *extras):
        if place := _best_site(state, clinic, piece, random):
            put(clinic, piece, place)
    services = sorted(set(room_services(state, clinic).values()))
    rooms = functional_rooms(state, clinic)
    hubs = [space for space, piece in clinic.modules.items() if piece in pieces.SERVICES]
    people = [Person(Role.DOCTOR, random.choice(hubs), random.randrange(4)) for _ in range(doctors)]
    people += [Person(Role.NURSE, random.choice(hubs + rooms)) for _ in range(nurses)]
    people += [
        Person(Role.PATIENT, level=random.randrange(4), service=services[number % len(services)])
        for number in range(patients)
    ]
    clinic.swap(None, *people)
    # More cars than could really park: what is timed here does not look at where they stand.
    clinic.cars = ("A1n",) * len(people)
    return state.copy()


def _seconds(work: Callable[[], object]) -> float:
    began = process_time()
    work()
    return process_time() - began


def slowest_clinic_step() -> float:
    worst: dict[str, float] = {}
    unproven = 0
    for seed in range(CLINICS):
        state = packed(seed, *_CROWDS[seed % len(_CROWDS)])
        building = GAME.copy(state)
        building.clinics[0].task = Task.BUILD
        if not suggest(state, state.clinics[0]).proven:
            unproven += 1
        steps: dict[str, Callable[[], object]] = {
            "listing the walks": partial(GAME.moves, state, 0),
            "listing the builds": partial(GAME.moves, building, 0),
            "a Build panel": partial(GAME.choices, GAME.view(building, 0), pieces.SUPPLY),
            "the Move panel, with Suggest": partial(GAME.choices, GAME.view(state, 0)),
            "accepting the suggestion": partial(GAME.apply, state, 0, Accept()),
        }
        for name, work in steps.items():
            worst[name] = max(worst.get(name, 0), _seconds(work))
    for name, seconds in worst.items():
        print(f"Clinic, worst of {CLINICS} packed clinics: {name} {seconds * 1000:,.0f} ms")
    print(f"Suggest ran out of steps before proving its income best in {unproven} of them")
    return max(worst.values())
