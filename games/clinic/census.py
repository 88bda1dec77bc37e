"""Accounting for every piece, person, car and dollar."""

from collections import Counter

from games.clinic import pieces
from games.clinic.hooks import in_play
from games.clinic.pieces import Role
from games.clinic.rules.business import doomed
from games.clinic.rules.placement import built
from games.clinic.rules.setup import STARTING_PIECES
from games.clinic.state import Phase, Pool, Position, Task


def _undrawn(pool: Pool) -> int:
    return len(pool.bag) - pool.fills * sum(pool.mix)


def census(position: Position) -> dict[str, int]:
    """Each total stays the same from the start to the end."""
    found = Counter(position.supply)
    found["patients"] = _undrawn(position.patients) + sum(map(len, position.book))
    found["doctors"] = _undrawn(position.doctors) + sum(level is not None for level in position.university)
    for clinic in position.clinics:
        placed = Counter(built(clinic))
        found.update(placed | Counter(STARTING_PIECES) if clinic.task is Task.LAYOUT else placed)
        found["patients"] += (
            len(clinic.everyone(Role.PATIENT)) + clinic.cured + clinic.died + clinic.tally("dismissed patient")
        )
        found["doctors"] += len(clinic.everyone(Role.DOCTOR)) + clinic.tally("dismissed doctor") or 1
        found[Role.ORDERLY.value] += len(clinic.everyone(Role.ORDERLY)) + clinic.tally("dismissed orderly")
        for expansion in in_play(position):
            found.update(expansion.pieces(position, clinic))
        found["dollars"] += clinic.money + clinic.spent - clinic.earned
        cars_chosen = position.phase is Phase.MOVE and clinic.task in (Task.BUSINESS, Task.NONE)
        drivers = len(clinic.people) - clinic.carless - len(doomed(position, clinic)) * cars_chosen
        found["spare cars"] += abs(len(clinic.cars) + clinic.to_park - clinic.to_leave - drivers)
    del found[pieces.UPGRADE]
    return dict(found)
