"""The moves that bring a patient nearer to discharge. Both levels of computer player choose among them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from games.rush_md.box import EPIDEMIC
from games.rush_md.items import with_syringes
from games.rush_md.lineup import actions_of
from games.rush_md.moves import PASS_MINUTE, Move
from games.rush_md.rules import fetching, needs, placing
from games.rush_md.rules.evaluation import open_question
from games.rush_md.rules.forecast import outlook
from games.rush_md.rules.stores import stocking_move
from games.rush_md.rules.treating import Treatment
from games.rush_md.state import WARDS, Patient, View


class Idea(NamedTuple):
    """A move that a computer player would like to make, and its reason."""

    move: Move
    why: str


NOTHING_USEFUL = Idea(PASS_MINUTE, "Pass when nobody can be helped, and there is no time to finish a new patient")
WHY_ADMIT = "Admit as many as the team can finish this round, because only patients score. These should fit"
WHY_STOCK = "Spend spare placements on stock, because it keeps between rounds"


def answer_for_the_team(view: View) -> Idea:
    """Return the answer to the question that the evaluation is waiting on."""
    return Idea(open_question(view).ways[0].move, "Of the ways that are open, this should do the least harm")


class _Harm(NamedTuple):
    """What is wrong with a move, the worst first."""

    costs_now: bool
    costs_later: bool
    infected_ward: bool
    fuller_ward: bool
    extra_placement: bool


def is_marked_by_another(patient: Patient, seat: int) -> bool:
    return patient.marked_by not in (None, seat)


def legal_staffings(view: View, seat: int, move: Move) -> list[Move]:
    """Return the legal ways to make a move, the nurse's before the doctor's."""
    ways = placing.staffings(view, actions_of(view)[move.verb], move)
    return [way for way in ways if not placing.why_not(view, seat, way)]


def _harm(view: View, move: Move) -> _Harm:
    infected_ward = fuller_ward = False
    if move.words and move.words[0] in WARDS:
        ward = move.words[0]
        free_beds = {name: len(view.free_beds(beds)) for name, beds in WARDS.items()}
        infected_ward = view.has_epidemic(ward)
        fuller_ward = free_beds[ward] < max(free_beds.values())
    return _Harm(
        costs_now=bool(placing.tolls(view, move)),
        costs_later=bool(placing.cautions(view, move)),
        infected_ward=infected_ward,
        fuller_ward=fuller_ward,
        extra_placement=actions_of(view)[move.verb].placements > 1,
    )


def procedure_moves(view: View, patient: Patient) -> list[Move]:
    """Return the moves for what is due other than items, the least harmful first."""
    moves: list[Move] = []
    for action in actions_of(view).values():
        if action.on_a_patient and not isinstance(action, Treatment) and action.suits(view, patient):
            moves += (move for move in action.candidates(view) if move.patient == patient.number)
    return sorted(moves, key=lambda move: _harm(view, move))


def reserved_stock(view: View, seat: int) -> Counter[str]:
    """Count the items that patients marked by others need."""
    reserved: Counter[str] = Counter()
    for patient in view.patients_and_epidemics():
        if is_marked_by_another(patient, seat):
            reserved.update(fetching.items_due(view, patient))
    return reserved


def treatment_moves(view: View, patient: Patient, reserved: Counter[str]) -> Iterator[Move]:
    """Yield the stocking and treatment of a patient whose exams are in. Reserved stock is never dipped into."""
    if needs.signs_due(view, patient):
        return
    for step in fetching.steps_for(view, patient):
        action = actions_of(view)[step.verb]
        short = []
        if isinstance(action, Treatment):
            used = Counter(with_syringes(action.due(view, patient)))
            short = [item for item in used if reserved[item] and view.stores[item] < used[item] + reserved[item]]
        if short:
            yield from map(stocking_move, short)
        else:
            yield step


def explained(view: View, patient: Patient, moves: Iterable[Move]) -> Iterator[Idea]:
    """Give each of the moves for a patient its reason."""
    for move in moves:
        why = actions_of(view)[move.verb].advice
        name = needs.full_name(view, patient)
        forecast = outlook(view, patient)
        if forecast.cost:
            why += f". As it stands, {name} {forecast.words} at evaluation, for {forecast.cost} MP"
        elif patient.pile == EPIDEMIC:
            why = f"End an epidemic, because it harms all in its ward who are not ready to go home. This is for {name}"
        else:
            why += f". This is for {name}"
        yield Idea(move, why)


def care_ideas(view: View, patient: Patient, reserved: Counter[str]) -> Iterator[Idea]:
    """Yield everything that can be done for a patient."""
    yield from explained(view, patient, procedure_moves(view, patient))
    yield from explained(view, patient, treatment_moves(view, patient, reserved))
