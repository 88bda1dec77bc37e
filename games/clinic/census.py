"""The census, which accounts for every piece, person, car and dollar."""

from collections import Counter

from games.clinic import pieces
from games.clinic.hooks import in_play
from games.clinic.pieces import Role
from games.clinic.rules.business import doomed
from games.clinic.rules.placement import built
from games.clinic.rules.setup import STARTING_PIECES
from games.clinic.state import Clinic, Phase, Pool, Position, Task


def _undrawn(pool: Pool) -> int:
    return len(pool.bag) - pool.fills * sum(pool.mix)


def _pieces(clinic: Clinic) -> Counter[str]:
    """Count the starting pieces from the outset, whether or not they have been placed."""
    placed = Counter(built(clinic))
    if clinic.task is Task.LAYOUT:
        return placed | Counter(STARTING_PIECES)
    return placed


def _taken_on(clinic: Clinic, role: Role) -> int:
    return len(clinic.everyone(role)) + clinic.dismissed.get(role, 0)


def _spare_cars(position: Position, clinic: Clinic) -> int:
    drivers = len(clinic.people) - clinic.carless
    if position.phase is Phase.MOVE and clinic.task in (Task.BUSINESS, Task.NONE):
        # The cars of patients who will die in Admin leave during Business.
        drivers -= len(doomed(position, clinic))
    return abs(len(clinic.cars) + clinic.to_park - clinic.to_leave - drivers)


def census(position: Position) -> dict[str, int]:
    """Return totals that each stay the same from the start of the game to its end."""
    totals = Counter(position.supply)
    totals["patients"] = _undrawn(position.patients) + sum(map(len, position.book))
    totals["doctors"] = _undrawn(position.doctors) + sum(level is not None for level in position.university)
    for clinic in position.clinics:
        totals.update(_pieces(clinic))
        totals["patients"] += _taken_on(clinic, Role.PATIENT) + clinic.cured + clinic.died
        # The first doctor is counted before being seated.
        totals["doctors"] += max(1, _taken_on(clinic, Role.DOCTOR))
        totals[Role.ORDERLY.value] += _taken_on(clinic, Role.ORDERLY)
        for expansion in in_play(position):
            totals.update(expansion.pieces(position, clinic))
        totals["dollars"] += clinic.money + clinic.spent - clinic.earned
        totals["spare cars"] += _spare_cars(position, clinic)
    del totals[pieces.UPGRADE]
    return dict(totals)
