"""What the team can still do this round, and how much of it an amount of work leaves."""

from collections import Counter
from collections.abc import Iterable
from math import ceil
from typing import NamedTuple, Self

from games.rush_md.items import BLOOD, MEDICINE, ORGANS
from games.rush_md.moves import ROUND
from games.rush_md.rules import placing
from games.rush_md.rules.stores import batch_size
from games.rush_md.state import NURSE, View
from games.rush_md.work import Work

_USEFUL_SHARE = 0.6
"""The most of an unseen card's items that stock already held is trusted to cover."""


def batches_short(view: View, items: Iterable[str]) -> dict[str, int]:
    """Return how many times each item must be stored before all of these can be given."""
    batches = {}
    for item, number in Counter(items).items():
        if number > view.stores[item]:
            batches[item] = ceil((number - view.stores[item]) / batch_size(view.box, item))
    return batches


def _stocking_for_unseen_cards(view: View, work: Work, leftovers: float) -> float:
    """Return the guessed stocking, more by what leftovers waste, and less by the spare stock that may serve."""
    spare_batches = sum(
        max(0, view.stores[item] - work.items.count(item)) / batch_size(view.box, item) for item in (*MEDICINE, BLOOD)
    )
    guessed = work.guessed_stocking
    wasted = min(guessed, leftovers)
    covered = min(spare_batches, _USEFUL_SHARE * guessed + leftovers / 2)
    return max(0, guessed + wasted - covered)


class Budget(NamedTuple):
    """The team's placements, doctor uses and nurse uses, to the end of the round."""

    placements: float
    doctor: float
    nurse: float

    @classmethod
    def of(cls, view: View) -> Self:
        numbers = view.box.numbers
        later_minutes = view.minutes - view.minute
        playing = [medic for medic in view.medics if not medic.passed]
        returning = [medic for medic in view.medics if medic.passed != ROUND]

        nurse_now = min(placing.uses_left(view, NURSE), sum(medic.placements for medic in playing))
        doctor_now = sum(min(medic.placements, medic.doctor) for medic in playing)
        placements_now = sum(min(medic.placements, medic.doctor + nurse_now) for medic in playing)

        nurse_later = later_minutes * numbers.nurses.value * numbers.uses.value
        doctor_later = later_minutes * view.doctor_uses * len(returning)
        placements_later = sum(max(0, later_minutes * numbers.placements.value - medic.owed) for medic in returning)
        return cls(placements_now + placements_later, doctor_now + doctor_later, nurse_now + nurse_later)

    def spare_after(self, view: View, work: Work, leftovers: float = 0) -> float:
        """Return what is left of whichever runs out first. `leftovers` is the stocking that part batches waste."""
        short = batches_short(view, work.items)
        organs = sum(short.get(organ, 0) for organ in ORGANS)
        blood = short.get(BLOOD, 0)
        guessed = _stocking_for_unseen_cards(view, work, leftovers)
        doctor = work.doctor + organs
        nurse = work.nurse + sum(short.values()) - organs - blood + guessed
        hourglasses = doctor + nurse + work.either + blood
        return min(
            self.placements - hourglasses - work.delays,
            self.doctor + self.nurse - hourglasses,
            self.doctor - doctor,
            self.nurse - nurse,
        )
