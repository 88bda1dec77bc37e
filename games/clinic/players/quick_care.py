"""A quick guess at one round's care. Suggest is exact, but a search needs thousands."""

from functools import lru_cache
from typing import NamedTuple

from games.clinic.pieces import RED
from games.clinic.players.estimates import Case, Ward


class Rota(NamedTuple):
    fees: int
    time: int
    cures: int
    left: tuple[Case, ...]


def _greedy(ward: Ward, cases: tuple[Case, ...], gaps: tuple[int, ...]) -> Rota:
    """The worst cases go first. Each pass gives a cure at most that many nurses."""
    beds, doctors, nurses, theatre = list(ward.beds), list(ward.doctors), ward.nurses, ward.theatre
    fees = time = 0
    left = list(cases)
    for most in gaps:
        for case in tuple(left):
            if not doctors:
                break
            level, service = case
            if not service and not (theatre and nurses):
                level = min(RED, doctors[-1] + min(nurses, most))
            gap, doctor = min([(abs(one - level), one) for one in doctors])
            bed = next((one for one in beds if service in (one.service, "")), None)
            if theatre and nurses and service in (theatre.service, "") and (gap > 1 or not bed):
                bed, gap, doctor, theatre = theatre, 1, doctors[0], None
            elif bed and gap <= nurses and gap <= most:
                beds.remove(bed)
            else:
                continue
            doctors.remove(doctor)
            left.remove(case)
            fees, time, nurses = fees + ward.fees[level] + bed.extra, time + bed.time, nurses - gap
    if ward.outpatient and doctors and left:
        fees += ward.fees[left.pop(0)[0]] // 2
    return Rota(fees, time, len(cases) - len(left), tuple(left))


@lru_cache(maxsize=4096)
def rota(ward: Ward, cases: tuple[Case, ...]) -> Rota:
    """`cases` are sorted, the worst first."""
    best = _greedy(ward, cases, (RED,))
    if best.left and ward.nurses:
        return max(best, _greedy(ward, cases, (1, RED)), key=lambda one: (one.fees, -one.time))
    return best
