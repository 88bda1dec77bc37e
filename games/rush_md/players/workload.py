"""What finishing a patient will take, with the average card standing in for each one not yet seen."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from games.rush_md.box import HOSPITALIZED, REGULAR, Box, deck_of
from games.rush_md.hooks import in_play
from games.rush_md.icu.stabilizing import DEFIBRILLATION, ECG, STABILIZED, procedures_due
from games.rush_md.icu.unit import ICU
from games.rush_md.items import BLOOD, ITEMS, ORGANS, with_syringes
from games.rush_md.moves import ROUND
from games.rush_md.rules import needs, placing
from games.rush_md.rules.fetching import items_due
from games.rush_md.rules.stores import batch
from games.rush_md.rules.treating import ADD_ORGANS, ADMINISTER, TREAT
from games.rush_md.state import NURSE, Patient, Position

MISSES = 0.12
"""Placements lost to each puzzle, on average."""
_SLOW_SHOCKS = 0.42


class Work(NamedTuple):
    """In placements, by who can make them."""

    doctor: float = 0
    nurse: float = 0
    either: float = 0
    hands: float = 0
    """With no hourglass: misses and the like."""
    known: tuple[str, ...] = ()
    guessed: float = 0
    """Stocking for cards not yet seen."""
    worth: float = 0

    def plus(self, other: "Work", share: float = 1) -> "Work":
        doctor, nurse, either, hands, known, guessed, worth = other
        return Work(
            self.doctor + doctor * share,
            self.nurse + nurse * share,
            self.either + either * share,
            self.hands + hands * share,
            self.known + known,
            self.guessed + guessed * share,
            self.worth + worth * share,
        )

    @property
    def placements(self) -> float:
        return self.doctor + self.nurse + self.either + self.hands + self.guessed


def _unseen(box: Box, work: Work) -> Work:
    """Its items are not known after all."""
    organs = sum(item in ORGANS for item in work.known)
    stock = sum(1 / batch(box, item) for item in work.known if item not in ORGANS)
    return work._replace(doctor=work.doctor + organs, known=(), guessed=work.guessed + stock)


def _mean(works: list[Work]) -> Work:
    total = Work()
    for work in works:
        total = total.plus(work, 1 / len(works))
    return total


@lru_cache(maxsize=256)
def _diagnosis(box: Box, pile: str) -> Work:
    cards = [box.cards[key] for key in box.decks[pile]]
    return _mean(
        [
            _unseen(
                box,
                Work(
                    bool(one.surgery),
                    bool(one.surgery),
                    0,
                    0,
                    tuple(with_syringes(one.items + one.surgery)),
                    0,
                    one.reputation,
                ),
            )
            for one in cards
        ]
    )


def stabilizing(position: Position, patient: Patient) -> Work:
    """What keeps an ICU patient alive this round."""
    if deck_of(patient.card) != ICU or (patient.has(STABILIZED) and not procedures_due(position, patient)):
        return Work()
    due = procedures_due(position, patient)
    return Work(1 + (not patient.bed), hands=MISSES * (ECG in due) + _SLOW_SHOCKS * (DEFIBRILLATION in due))


def work_for(position: Position, patient: Patient) -> Work:
    signs, box = needs.signs_due(position, patient), position.box
    treats = bool(signs or TREAT.due(position, patient))
    work = Work(
        doctor=(patient.pile == HOSPITALIZED and not patient.ward)
        + bool(ADD_ORGANS.due(position, patient))
        + ("Delivery" in needs.procedures_due(position, patient)),
        nurse=treats * (patient.pile != REGULAR) + bool(ADMINISTER.due(position, patient)),
        either=treats * (patient.pile == REGULAR),
        known=tuple(items_due(position, patient)),
        worth=needs.worth(position, patient),
    ).plus(stabilizing(position, patient))
    for sign in signs:
        if exam := min(needs.exams_for(position, patient, sign), key=lambda one: one.placements, default=None):
            work = work.plus(Work(1, hands=MISSES + exam.placements - 1)).plus(_diagnosis(box, exam.key))
    return work


_AVERAGES: dict[tuple[Box, tuple[str, ...], str], Work] = {}


def newcomer(position: Position, pile: str) -> Work:
    """The average patient of a pile."""
    if (key := (position.box, tuple(position.options.values()), pile)) not in _AVERAGES:
        decks = [
            deck for one in in_play(position) for deck, into in one.decks(position.options).items() if into == pile
        ]
        cards = [card for deck in decks for card in position.box.decks[deck]]
        works = [_unseen(position.box, work_for(position, Patient(0, card, pile))) for card in cards]
        _AVERAGES[key] = _mean(works)
    return _AVERAGES[key]


def shortage(position: Position, items: Iterable[str]) -> dict[str, int]:
    """By item: how many times it must be stored."""
    short = {item: number - position.stores[item] for item, number in Counter(items).items()}
    return {item: ceil(number / batch(position.box, item)) for item, number in short.items() if number > 0}


class Budget(NamedTuple):
    """The team's, to the end of the round."""

    placements: float
    doctor: float
    nurse: float

    @classmethod
    def of(cls, position: Position) -> "Budget":
        numbers, later = position.box.numbers, position.minutes - position.minute
        each, uses = numbers.placements.value, numbers.doctors.value[position.seats - 1] * numbers.uses.value
        now = [one for one in position.medics if not one.passed]
        staying = [one for one in position.medics if one.passed != ROUND]
        nurses = min(placing.uses_left(position, NURSE), sum(one.placements for one in now))
        return cls(
            sum(min(one.placements, one.doctor + nurses) for one in now)
            + sum(max(0, later * each - one.owed) for one in staying),
            sum(min(one.placements, one.doctor) for one in now) + later * uses * len(staying),
            nurses + later * numbers.nurses.value * numbers.uses.value,
        )

    def spare(self, position: Position, work: Work, spread: float) -> float:
        """What is left of whichever runs out first. `spread` is the stocking that small leftovers waste."""
        short = shortage(position, work.known)
        organs, blood = sum(short.get(organ, 0) for organ in ORGANS), short.get(BLOOD, 0)
        held = sum(
            max(0, position.stores[item] - work.known.count(item)) / batch(position.box, item)
            for item in ITEMS
            if item not in ORGANS
        )
        guessed = max(0, work.guessed + min(work.guessed, spread) - min(held, 0.6 * work.guessed + spread / 2))
        doctor, nurse = work.doctor + organs, work.nurse + sum(short.values()) - organs - blood + guessed
        total = doctor + nurse + work.either + blood
        return min(
            self.placements - total - work.hands,
            self.doctor + self.nurse - total,
            self.doctor - doctor,
            self.nurse - nurse,
        )
