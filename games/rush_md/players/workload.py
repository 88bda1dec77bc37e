"""What finishing a patient will take, with the average card standing in for each one not yet seen."""

from functools import lru_cache
from weakref import WeakKeyDictionary

from games.rush_md.box import HOSPITALIZED, REGULAR, Box, Card
from games.rush_md.items import ORGANS, with_syringes
from games.rush_md.lineup import Lineup, in_play, lineup_of
from games.rush_md.rules import needs
from games.rush_md.rules.fetching import items_due
from games.rush_md.rules.stores import batch_size
from games.rush_md.rules.treating import ADD_ORGANS, ADMINISTER, TREAT
from games.rush_md.state import Patient, View
from games.rush_md.work import MISSES, NO_WORK, Work

_NEWCOMERS: WeakKeyDictionary[Lineup, dict[str, Work]] = WeakKeyDictionary()
"""A cache of each pile's average patient, which depends only on the components and the options."""


def _mean_of_unseen(box: Box, works: list[Work]) -> Work:
    """Average the work for cards that have not been seen. Their items count only as the stocking that they take."""
    mean = NO_WORK
    for work in works:
        organs = sum(1 for item in work.items if item in ORGANS)
        stocking = sum(1 / batch_size(box, item) for item in work.items if item not in ORGANS)
        unseen = work._replace(doctor=work.doctor + organs, items=(), guessed_stocking=work.guessed_stocking + stocking)
        mean = mean.plus(unseen, share=1 / len(works))
    return mean


def _diagnosis_work(card: Card) -> Work:
    work = Work(items=tuple(with_syringes(card.items + card.surgery)), reputation=card.reputation)
    return work._replace(doctor=1, nurse=1) if card.surgery else work


@lru_cache(maxsize=256)
def _average_diagnosis(box: Box, deck: str) -> Work:
    return _mean_of_unseen(box, [_diagnosis_work(box.cards[card]) for card in box.decks[deck]])


def urgent_work(view: View, patient: Patient) -> Work:
    """Return the work without which the expansions say that the patient dies this round."""
    work = NO_WORK
    for expansion in in_play(view):
        urgent = expansion.urgent_work(view, patient)
        if urgent is not NO_WORK:
            work = work.plus(urgent)
    return work


def _treatment_work(view: View, patient: Patient) -> Work:
    """Return the work of getting the patient a ward bed and giving them their items."""
    doctor = nurse = either = 0
    if patient.pile == HOSPITALIZED and not patient.ward:
        doctor += 1
    if ADD_ORGANS.due(view, patient):
        doctor += 1
    if ADMINISTER.due(view, patient):
        nurse += 1
    # An exam that is due will probably add medicine.
    if needs.signs_due(view, patient) or TREAT.due(view, patient):
        if patient.pile == REGULAR:
            either += 1
        else:
            nurse += 1
    return Work(doctor, nurse, either, items=tuple(items_due(view, patient)), reputation=needs.worth(view, patient))


def work_for(view: View, patient: Patient) -> Work:
    work = _treatment_work(view, patient).plus(urgent_work(view, patient))
    for expansion in in_play(view):
        further = expansion.further_work(view, patient)
        if further is not NO_WORK:
            work = work.plus(further)
    for sign in needs.signs_due(view, patient):
        if exams := needs.exams_for(view, patient, sign):
            quickest = min(exams, key=lambda exam: exam.placements)
            work = work.plus(Work(doctor=1, delays=MISSES + quickest.placements - 1))
            work = work.plus(_average_diagnosis(view.box, quickest.key))
    return work


def newcomer_work(view: View, pile: str) -> Work:
    """Return the work for the average patient of a pile."""
    lineup = lineup_of(view)
    averages = _NEWCOMERS.setdefault(lineup, {})
    if pile not in averages:
        decks = [deck for deck, shuffled_into in lineup.decks.items() if shuffled_into == pile]
        patients = [Patient(0, card, pile) for deck in decks for card in view.box.decks[deck]]
        averages[pile] = _mean_of_unseen(view.box, [work_for(view, patient) for patient in patients])
    return averages[pile]
