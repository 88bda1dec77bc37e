"""A player who plans the team's round: whom there is time to finish, in what order, and how many more to admit."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from games.rush_md.box import HOSPITALIZED
from games.rush_md.hooks import actions_of
from games.rush_md.icu.stabilizing import BEDS
from games.rush_md.items import BLOOD, MEDICINE, ORGANS, name_of, with_syringes
from games.rush_md.moves import Move
from games.rush_md.players.steady import Reasoned, deliveries, is_theirs, procedures, reason, reserved, ways
from games.rush_md.players.workload import Budget, Work, newcomer, shortage, stabilizing, work_for
from games.rush_md.rules import needs, placing, rounds
from games.rush_md.rules.admission import MIXES, PILES, Admit
from games.rush_md.rules.fetching import steps_for
from games.rush_md.rules.scoring import objective
from games.rush_md.rules.stores import bank_is_full, batch, stocking
from games.rush_md.state import NURSE, WARDS, Patient, Position
from games.rush_md.ui.summary import outlook

_LEFTOVERS = 0.5
"""Placements of stocking that go to waste on cards not yet seen."""
_MARGIN, _MARGIN_A_BED = 0.5, 0.3
"""Placements kept in hand when admitting."""
_PLACEMENT_WORTH, _OBJECTIVE_WORTH = 0.4, 3
"""In Reputation: a spare placement, which can stock for next round; a Hospitalized discharge that is wanted."""


class Schedule(NamedTuple):
    finished: list[Patient]
    """Those whom there is time for, the most pressing first."""
    others: list[Patient]
    work: Work
    budget: Budget


def _schedule(position: Position) -> Schedule:
    """By what each is worth, and would cost if left, for each placement."""
    budget, everyone = (
        Budget.of(position),
        [one for one in position.patients.values() if needs.lacks_anything(position, one)],
    )
    works = {one.number: work_for(position, one) for one in everyone}
    point = 0.3 if position.last_round and position.points > 8 else 1 if position.points > 8 else 3

    def merit(patient: Patient) -> float:
        work = works[patient.number]
        gain = work.worth + point * outlook(position, patient).cost + 2 * (patient.pile == HOSPITALIZED)
        return gain / (work.placements + sum(shortage(position, work.known).values()) + 0.1)

    total, finished, others = Work(), list[Patient](), list[Patient]()
    for patient in sorted(everyone, key=merit, reverse=True):
        fits = budget.spare(position, total.plus(works[patient.number]), 0) >= -0.7
        (finished if fits else others).append(patient)
        total = total.plus(works[patient.number] if fits else stabilizing(position, patient))
    return Schedule(finished, others, total, budget)


def _admission(position: Position, plan: Schedule) -> str:
    """The mix that is expected to earn most beyond the placements that it takes."""
    waiting = sum(one.pile == HOSPITALIZED for one in position.patients.values())
    beds = sum(map(len, WARDS.values())) - waiting
    behind = objective(position).hospitalized - position.discharged - waiting
    rounds_left = position.box.numbers.rounds.value - position.round
    urge = _OBJECTIVE_WORTH * (behind > rounds_left * objective(position).hospitalized / 4)
    best = "", 0.0
    for mix in () if plan.others else MIXES:
        if mix.count("H") > beds:
            continue
        added = Work(nurse=1)
        for letter in mix:
            added = added.plus(newcomer(position, PILES[letter]))
        margin = _MARGIN + _MARGIN_A_BED * mix.count("H")
        gain = added.worth + urge * mix.count("H") - _PLACEMENT_WORTH * added.placements
        if gain > best[1] and plan.budget.spare(position, plan.work.plus(added), _LEFTOVERS) >= margin:
            best = mix, gain
    return best[0]


def _spare_stock(position: Position, plan: Schedule) -> list[str]:
    """By how much the coming cards are expected to want each, against what will be left."""
    cards = [
        position.box.cards[key]
        for deck in ("regular", "hospitalized", "cultures", "x-ray")
        for key in position.box.decks[deck]
    ]
    wanted = Counter(item for card in cards for item in with_syringes(card.items + card.surgery))
    items = (*MEDICINE, BLOOD, *ORGANS * (not bank_is_full(position.box, position.stores)))
    left = {item: position.stores[item] - plan.work.known.count(item) + batch(position.box, item) / 2 for item in items}
    return sorted((item for item in items if wanted[item]), key=lambda item: left[item] / wanted[item])


def _wishes(position: Position, seat: int, plan: Schedule) -> Iterator[Reasoned]:
    kept = reserved(position, seat)
    finished, others = ([one for one in some if not is_theirs(one, seat)] for some in (plan.finished, plan.others))
    blocked = any(stabilizing(position, one).doctor and not one.bed for one in (*finished, *others))
    for patient in (*finished, *others):
        if stabilizing(position, patient).doctor or (blocked and patient.bed in BEDS and not position.free_beds(BEDS)):
            yield from ((move, reason(position, patient, move)) for move in procedures(position, patient))
    for patient in sorted(finished, key=lambda one: bool(one.ward)):
        yield from ((move, reason(position, patient, move)) for move in procedures(position, patient))
    mix = _admission(position, plan)
    admit = Move(Admit.key, 0, (mix,)), "The team has placements to spare this round, enough for these on average"
    if len(mix) == 3 or "H" in mix:
        yield admit
    for patient in sorted(finished, key=lambda one: -one.condition):
        yield from ((move, reason(position, patient, move)) for move in deliveries(position, patient, kept))
    for patient in finished:
        for move in steps_for(position, patient):
            if not move.patient:
                yield move, reason(position, patient, move)
    if mix:
        yield admit
    for patient in others:
        for move in (*procedures(position, patient), *deliveries(position, patient, kept)):
            yield move, reason(position, patient, move)
    for epidemic in position.epidemics.values():
        if any(one.ward == epidemic.bed for one in plan.others) and not is_theirs(epidemic, seat):
            yield from ((move, reason(position, epidemic, move)) for move in deliveries(position, epidemic, kept))
    for item in _spare_stock(position, plan):
        yield stocking(item), f"Nothing is more pressing, and coming patients are likely to need {name_of(item, 2)}"


def planned_move(position: Position, seat: int) -> Reasoned:
    plan, medic = _schedule(position), position.medics[seat]
    nurses = placing.uses_left(position, NURSE)
    hands = sum(one.placements for one in position.medics if not one.passed)
    # Where nurses are short, a placement that the doctor could have made is wasted on one.
    thrifty = hands > nurses and medic.doctor > 0
    legal = (
        (found[0], why) for move, why in _wishes(position, seat, plan) if (found := ways(position, seat, move, thrifty))
    )
    if thrifty and medic.placements <= medic.doctor and hands - medic.placements >= nurses - 1:
        listed = list(legal)
        legal = (
            one
            for one in sorted(
                listed, key=lambda one: not placing.by_doctor(position, actions_of(position)[one[0].verb], one[0])
            )
        )
    return next(legal, (rounds.PASSES[0], "Nothing useful is left this minute"))
