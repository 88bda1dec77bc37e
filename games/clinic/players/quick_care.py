"""A quick guess at one round's care. Suggest is exact, but too slow for a search that needs thousands."""

from functools import lru_cache
from typing import NamedTuple

from games.clinic.pieces import RED
from games.clinic.players.estimates import Bed, Case, Ward

_ANY_NURSES = RED
"""No cure needs more nurses than this, which bridges white and red."""


class Care(NamedTuple):
    fees: int
    time: int
    cures: int
    left: tuple[Case, ...]


@lru_cache(maxsize=1024)
def quick_care(ward: Ward, cases: tuple[Case, ...]) -> Care:
    """Return what a ward makes of these cases, which are sorted with the worst first."""
    worst_first = _greedy_care(ward, cases, nurse_limits=(_ANY_NURSES,))
    if not worst_first.left or not ward.nurses:
        return worst_first
    sparing_nurses = _greedy_care(ward, cases, nurse_limits=(1, _ANY_NURSES))
    return max(worst_first, sparing_nurses, key=lambda care: (care.fees, -care.time))


def _greedy_care(ward: Ward, cases: tuple[Case, ...], nurse_limits: tuple[int, ...]) -> Care:
    """Go through the cases once for each limit, giving no cure more nurses than that."""
    shift = _Shift(ward)
    left = list(cases)
    for most_nurses in nurse_limits:
        for case in tuple(left):
            if shift.doctors and shift.try_to_cure(case, most_nurses):
                left.remove(case)
    fees = shift.fees
    if ward.outpatient and shift.doctors and left:
        level, _service = left.pop(0)
        fees += ward.fees[level] // 2
    return Care(fees, shift.time, len(cases) - len(left), tuple(left))


class _Shift:
    """The beds and staff of a ward that are still free, and what the others have earned."""

    def __init__(self, ward: Ward) -> None:
        self.fee_by_level = ward.fees
        self.beds = list(ward.beds)
        self.theatre = ward.theatre
        self.doctors = list(ward.doctors)
        self.nurses = ward.nurses
        self.fees = 0
        self.time = 0

    def try_to_cure(self, case: Case, most_nurses: int) -> bool:
        level, service = case
        theatre = self.theatre if self.nurses else None
        nurses_at_hand = min(self.nurses, most_nurses)
        if not service and not theatre:
            # A case with no service yet may take any level, so it takes the highest that can be cured.
            level = min(RED, self.doctors[-1] + nurses_at_hand)
        nurses_needed, nearest_doctor = min([(abs(doctor - level), doctor) for doctor in self.doctors])
        bed = self._bed_for(service)

        # The operating room takes one nurse and any doctor, so it is kept for a case that would need more.
        if theatre and service in (theatre.service, "") and (nurses_needed > 1 or not bed):
            self.theatre = None
            self._cure(level, theatre, self.doctors[0], nurses=1)
            return True
        if bed and nurses_needed <= nurses_at_hand:
            self.beds.remove(bed)
            self._cure(level, bed, nearest_doctor, nurses_needed)
            return True
        return False

    def _bed_for(self, service: str) -> Bed | None:
        for bed in self.beds:
            if service in (bed.service, ""):
                return bed
        return None

    def _cure(self, level: int, bed: Bed, doctor: int, nurses: int) -> None:
        self.doctors.remove(doctor)
        self.nurses -= nurses
        self.fees += self.fee_by_level[level] + bed.extra
        self.time += bed.time
