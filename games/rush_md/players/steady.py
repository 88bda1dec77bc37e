"""A player with rules of thumb: the worst-off patient first, and no more admitted than there is time for."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from games.rush_md.box import HOSPITALIZED
from games.rush_md.hooks import Staff, actions_of, in_play
from games.rush_md.items import DRUGS, IV, PILLS, SYRINGE, name_of, with_syringes
from games.rush_md.moves import Move
from games.rush_md.rules import fetching, needs, placing, rounds
from games.rush_md.rules.admission import Admit
from games.rush_md.rules.stores import stocking
from games.rush_md.rules.treating import GIVINGS, Giving
from games.rush_md.state import WARDS, Patient, Position
from games.rush_md.ui.summary import by_urgency, outlook

Reasoned = tuple[Move, str]
_PER_OUTPATIENT, _PER_BED, _PER_SIGN = 3, 4, 2.5
"""Placements, roughly."""


def is_theirs(patient: Patient, seat: int) -> bool:
    return patient.marked_by not in (None, seat)


def ways(position: Position, seat: int, move: Move, doctor_first: bool = False) -> list[Move]:
    """The legal ones of the move and, where either may do it, the doctor's."""
    either = actions_of(position)[move.verb].staff_for(position, move) is Staff.EITHER
    both = [move, replace(move, doctor=True)][:: -1 if doctor_first else 1] if either else [move]
    return [one for one in both if not placing.why_not(position, seat, one)]


def procedures(position: Position, patient: Patient) -> list[Move]:
    """What is due other than items, the least harmful first: a clean ward, the other board, fewer placements."""
    actions, sick = actions_of(position), [one.bed for one in position.epidemics.values()]
    moves = [
        move
        for action in actions.values()
        if action.on_a_patient and not isinstance(action, Giving) and action.suits(position, patient)
        for move in action.candidates(position)
        if move.patient == patient.number
    ]

    def harm(move: Move) -> tuple[bool, ...]:
        ward = move.words[0] if move.words else ""
        return (
            bool(placing.tolls(position, move)),
            any(one.caution(position, patient, move.verb) for one in in_play(position)),
            ward in sick,
            bool(ward)
            and len(position.free_beds(WARDS[ward])) < max(len(position.free_beds(b)) for b in WARDS.values()),
            actions[move.verb].placements > 1,
        )

    return sorted(moves, key=harm)


def reserved(position: Position, seat: int) -> Counter[str]:
    """The stock that patients marked by others need."""
    marked = (one for one in (*position.patients.values(), *position.epidemics.values()) if is_theirs(one, seat))
    return Counter(item for one in marked for item in fetching.items_due(position, one))


def deliveries(position: Position, patient: Patient, kept: Counter[str]) -> Iterator[Move]:
    """Stock and treatment, once the exams are in. What is `kept` for others is made good first."""
    if needs.signs_due(position, patient):
        return
    for step in fetching.steps_for(position, patient):
        action = next((one for one in GIVINGS if one.key == step.verb), None)
        used = Counter(with_syringes(action.due(position, patient)) if action else ())
        short = [item for item in used if kept[item] and position.stores[item] < used[item] + kept[item]]
        yield from map(stocking, short) if short else [step]


def reason(position: Position, patient: Patient, move: Move) -> str:
    name, (_, fate, cost) = needs.called(position, patient), outlook(position, patient)
    step = (
        f"is ready for the next step, {actions_of(position)[move.verb].title}" if move.patient else "needs more stock"
    )
    return f"{name} {step}" + f". Left unfinished, they {fate} at evaluation, for {cost} MP" * bool(cost)


def placements_ahead(position: Position) -> int:
    """The team's, to the end of the round."""
    later = (position.minutes - position.minute) * position.box.numbers.placements.value
    return sum(
        one.placements * (not one.passed) + (later - one.owed) * (one.passed != "round") for one in position.medics
    )


def _admission(position: Position) -> str:
    backlog = sum(
        (_PER_BED if one.pile == HOSPITALIZED else _PER_OUTPATIENT) + _PER_SIGN * len(needs.signs_due(position, one))
        for one in position.patients.values()
        if needs.lacks_anything(position, one)
    )
    room, mix = placements_ahead(position) - backlog - 1, ""
    beds = sum(map(len, WARDS.values())) - sum(one.pile == HOSPITALIZED for one in position.patients.values())
    for _ in range(3):
        if beds > mix.count("H") and mix.count("H") < 2 and room >= _PER_BED + 2 * _PER_SIGN and position.minute < 3:
            mix, room = mix + "H", room - _PER_BED - 2 * _PER_SIGN
        elif room >= _PER_OUTPATIENT:
            mix, room = "R" + mix, room - _PER_OUTPATIENT
    return mix


def _wishes(position: Position, seat: int) -> Iterator[Reasoned]:
    if mix := _admission(position):
        yield Move(Admit.key, 0, (mix,)), "There is time for them this round"
    kept = reserved(position, seat)
    for patient in by_urgency(position):
        if not is_theirs(patient, seat):
            for move in (*procedures(position, patient), *deliveries(position, patient, kept)):
                yield move, reason(position, patient, move)
    for item in (*PILLS, SYRINGE, *DRUGS, IV):
        if position.stores[item] < 2:
            yield stocking(item), f"The stores are low on {name_of(item, 2)}"


def steady_move(position: Position, seat: int) -> Reasoned:
    for move, why in _wishes(position, seat):
        if legal := ways(position, seat, move):
            return legal[0], why
    return rounds.PASSES[0], "Nothing useful is left this minute"
