"""The Patient Evaluation Phase. Each step yields its verdicts one by one, because the game stops at once at 0 MP."""

from collections.abc import Iterator

from engine import Event
from engine.wording import listed, signed
from games.rush_md.box import CONDITIONS, HOSPITALIZED, deck_of
from games.rush_md.hooks import in_play
from games.rush_md.items import brief, without
from games.rush_md.rules import needs, research
from games.rush_md.rules.needs import called
from games.rush_md.state import Patient, Position, State, Verdict

CRITICAL = len(CONDITIONS) - 1
DIED = "died: "


def lacking(position: Position, patient: Patient) -> list[str]:
    """In words."""
    procedures = needs.procedures_due(position, patient)
    barred = any(one.bars_from_ward(patient) for one in in_play(position))
    surgery = brief(needs.surgery_due(position, patient))
    words = [
        *(procedures if barred else ["a bed"] * (patient.pile == HOSPITALIZED and not patient.bed)),
        *(
            " or ".join(exam.title for exam in needs.exams_for(position, patient, sign))
            for sign in needs.signs_due(position, patient)
        ),
        *(() if barred else procedures),
        brief(needs.medicine_due(position, patient)),
        surgery and f"surgery ({surgery})",
    ]
    return list(filter(None, words))


def error_of(position: Position, patient: Patient) -> str:
    """Why the patient would have a Medical Error now. Nobody has more than one a round."""
    if any(one.protects(patient) for one in in_play(position)) or needs.is_ready(position, patient):
        return ""
    if needs.lacks_anything(position, patient):
        return f"lacked {', '.join(lacking(position, patient))}"
    return "caught the epidemic" * any(one.bed == patient.ward for one in position.epidemics.values())


def leave(state: State, patient: Patient) -> None:
    """Every card goes under its deck, and the bed comes free."""
    state.put_under(patient.pile, state.patients.pop(patient.number).card)
    hidden = state.face_down.pop(patient.number).cards if patient.number in state.face_down else ()
    for card in (*patient.diagnoses, *hidden, *(card for one in in_play(state) for card in one.cards_of(patient))):
        state.put_under(deck_of(card), card)


def death(position: Position, patient: Patient, why: str, rule: str) -> Verdict:
    cost = position.box.numbers.errors.value[CRITICAL]
    return Verdict(called(position, patient), f"{DIED}{why}", points=-cost, rule=rule)


def dies(state: State, patient: Patient, why: str, rule: str = "death") -> Verdict:
    leave(state, patient)
    return death(state, patient, why, rule)


def _evaluate(state: State, patient: Patient) -> Iterator[Verdict]:
    name, error, numbers = called(state, patient), error_of(state, patient), state.box.numbers
    bedside, theatre = needs.surplus(state, patient)
    if extra := bedside + theatre:
        given, operated = tuple(without(patient.given, bedside)), tuple(without(patient.operated, theatre))
        patient = state.change(patient.number, given=given, operated=operated)
        cost = len(extra) * numbers.overtreatment.value
        yield Verdict(name, f"overtreated, and stays: surplus {brief(extra)}", points=-cost, rule="overtreatment")
    if error and patient.condition == CRITICAL:
        yield dies(state, patient, error)
    elif error:
        state.change(patient.number, condition=patient.condition + 1)
        words = f"now {CONDITIONS[patient.condition + 1].title()}: {error}"
        yield Verdict(name, words, points=-numbers.errors.value[patient.condition], rule="error")


def _discharge(state: State, patient: Patient) -> Verdict:
    leave(state, patient)
    state.discharged += patient.pile == HOSPITALIZED
    reputation = state.earn(f"{patient.pile.title()} Patients", needs.worth(state, patient))
    return Verdict(called(state, patient), "discharged", reputation, rule="discharge")


def _verdicts(state: State) -> Iterator[Verdict]:
    for expansion in in_play(state):
        yield from expansion.checks(state)
    ready = [one for one in state.patients.values() if needs.is_ready(state, one)]
    for patient in [one for one in state.patients.values() if one not in ready]:
        yield from _evaluate(state, patient)
    yield from (_discharge(state, patient) for patient in ready)
    yield from research.judge_task(state, ready)
    for expansion in in_play(state):
        yield from expansion.after_discharges(state)


def figures(verdict: Verdict) -> str:
    both = ((verdict.reputation, "Reputation"), (verdict.points, "MP"))
    return listed(f"{signed(number)} {unit}" for number, unit in both if number)


def verdict_words(verdict: Verdict) -> str:
    return f"{verdict.subject} {verdict.words}" + f" ({figures(verdict)})" * bool(figures(verdict))


def evaluate(state: State) -> list[Event]:
    state.report = ()
    for verdict in _verdicts(state):
        state.report += (verdict,)
        state.lose_points(-verdict.points)
        if state.over:
            break
    return [
        Event(f"Evaluation of round {state.round}", heading=True),
        *(Event(verdict_words(verdict), rule=verdict.rule) for verdict in state.report),
        Event(f"The team has {state.reputation} Reputation and {state.points} MP."),
    ]
