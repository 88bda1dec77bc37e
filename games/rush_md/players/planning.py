"""The hard player, who plans the team's round and makes the most pressing move of that schedule."""

from collections import Counter
from collections.abc import Iterator

from games.rush_md.box import HOSPITALIZED, REGULAR
from games.rush_md.items import BLOOD, MEDICINE, ORGANS, plural_of, with_syringes
from games.rush_md.lineup import actions_of, in_play
from games.rush_md.players import care
from games.rush_md.players.care import Idea
from games.rush_md.players.schedule import Schedule, mix_to_admit, plan_round
from games.rush_md.players.workload import urgent_work
from games.rush_md.rules import fetching, placing
from games.rush_md.rules.admission import ADMIT, MOST_ADMITTED
from games.rush_md.rules.forecast import epidemics_to_end
from games.rush_md.rules.stores import bank_is_full, batch_size, stocking_move
from games.rush_md.state import NURSE, Patient, View

_TYPICAL_DECKS = (REGULAR, HOSPITALIZED, "cultures", "x-ray")
"""These decks stand for the cards that are still to come."""


def _procedure_ideas(view: View, patient: Patient) -> Iterator[Idea]:
    return care.explained(view, patient, care.procedure_moves(view, patient))


def _is_in_a_full_unit(view: View, patient: Patient) -> bool:
    return any(patient.bed in part.beds and not view.free_beds(part.beds) for part in in_play(view))


def _life_saving_ideas(view: View, patients: list[Patient]) -> Iterator[Idea]:
    """Yield the urgent procedures, and those that clear a full unit while an urgent patient waits for a bed."""
    urgent = [patient for patient in patients if urgent_work(view, patient).doctor]
    bed_is_wanted = any(not patient.bed for patient in urgent)
    for patient in patients:
        if patient in urgent or (bed_is_wanted and _is_in_a_full_unit(view, patient)):
            yield from _procedure_ideas(view, patient)


def _treatment_ideas(view: View, patients: list[Patient], reserved: Counter[str]) -> Iterator[Idea]:
    """Yield the treatments, the worst-off patient's first, and then stocking for those who await an exam too."""
    for patient in sorted(patients, key=lambda patient: -patient.condition):
        yield from care.explained(view, patient, care.treatment_moves(view, patient, reserved))
    for patient in patients:
        stocking = [move for move in fetching.steps_for(view, patient) if not move.patient]
        yield from care.explained(view, patient, stocking)


def _spare_stock_ideas(view: View, schedule: Schedule) -> Iterator[Idea]:
    """Yield the items to store for coming cards, beginning with the one that is scarcest for its demand."""
    cards = [view.box.cards[card] for deck in _TYPICAL_DECKS for card in view.box.decks[deck]]
    demand = Counter(item for card in cards for item in with_syringes(card.items + card.surgery))
    items = [*MEDICINE, BLOOD]
    if not bank_is_full(view.box, view.stores):
        items += ORGANS

    def supply(item: str) -> float:
        left = view.stores[item] - schedule.work.items.count(item)
        return (left + batch_size(view.box, item) / 2) / demand[item]

    for item in sorted((item for item in items if demand[item]), key=supply):
        why = f"{care.WHY_STOCK}. Coming patients are likely to need {plural_of(item)}"
        yield Idea(stocking_move(item), why)


def _ideas(view: View, seat: int) -> Iterator[Idea]:
    """Yield what the player would like to do, the best first."""
    schedule = plan_round(view)
    reserved = care.reserved_stock(view, seat)
    to_finish = [patient for patient in schedule.to_finish if not care.is_marked_by_another(patient, seat)]
    postponed = [patient for patient in schedule.postponed if not care.is_marked_by_another(patient, seat)]

    yield from _life_saving_ideas(view, to_finish + postponed)
    for patient in view.patients.values():
        for epidemic in epidemics_to_end(view, patient):
            if not care.is_marked_by_another(epidemic, seat):
                yield from care.explained(view, epidemic, care.treatment_moves(view, epidemic, reserved))
    for patient in sorted(to_finish, key=lambda patient: bool(patient.ward)):
        yield from _procedure_ideas(view, patient)

    # A large admission needs the time, so it comes before the treatments. A small one can wait until after them.
    mix = mix_to_admit(view, schedule)
    admission = Idea(ADMIT.move(mix), care.WHY_ADMIT)
    if len(mix) == MOST_ADMITTED or "H" in mix:
        yield admission
    yield from _treatment_ideas(view, to_finish, reserved)
    if mix:
        yield admission

    for patient in postponed:
        yield from care.care_ideas(view, patient, reserved)
    for epidemic in view.epidemics.values():
        threatens = any(patient.ward == epidemic.bed for patient in schedule.postponed)
        if threatens and not care.is_marked_by_another(epidemic, seat):
            yield from care.explained(view, epidemic, care.treatment_moves(view, epidemic, reserved))
    yield from _spare_stock_ideas(view, schedule)


def _legal_ideas(view: View, seat: int, prefer_doctor: bool) -> Iterator[Idea]:
    for move, why in _ideas(view, seat):
        if ways := care.legal_staffings(view, seat, move):
            yield Idea(ways[-1] if prefer_doctor else ways[0], why)


def planned_move(view: View, seat: int) -> Idea:
    if view.deciding is not None:
        return care.answer_for_the_team(view)
    medic = view.medics[seat]
    nurses = placing.uses_left(view, NURSE)
    team_placements = sum(teammate.placements for teammate in view.medics if not teammate.passed)
    # Where nurses are short, a placement that the doctor could have made is wasted on one.
    prefer_doctor = team_placements > nurses and medic.doctor > 0
    ideas = _legal_ideas(view, seat, prefer_doctor)

    teammates_need_the_nurses = team_placements - medic.placements >= nurses - 1
    if not (prefer_doctor and teammates_need_the_nurses and medic.placements <= medic.doctor):
        return next(ideas, care.NOTHING_USEFUL)
    legal = list(ideas)
    for idea in legal:
        if placing.by_doctor(view, actions_of(view)[idea.move.verb], idea.move):
            return idea
    return legal[0] if legal else care.NOTHING_USEFUL
