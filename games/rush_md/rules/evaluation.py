"""The Patient Evaluation Phase. Each step yields its verdicts one by one, because the game stops at once at 0 MP."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine import Event, IllegalMove, who
from engine.goals import NO_GOAL
from engine.wording import listed, signed
from games.rush_md.box import CONDITIONS, CRITICAL, HOSPITALIZED, deck_of
from games.rush_md.hooks import Expansion, Question
from games.rush_md.items import brief, without
from games.rush_md.lineup import in_play
from games.rush_md.moves import Move
from games.rush_md.rules import needs, research
from games.rush_md.rules.needs import full_name
from games.rush_md.state import Patient, Position, State, Verdict

DIED = "died: "
DISCHARGED = "discharged"
WORSENED = "now "


def has_medical_error(position: Position, patient: Patient) -> bool:
    """Return whether the patient would have a Medical Error now. Nobody has more than one a round."""
    if any(expansion.protects(patient) for expansion in in_play(position)):
        return False
    if needs.lacks_anything(position, patient):
        return True
    return position.has_epidemic(patient.ward) and not needs.is_ready(position, patient)


def medical_error(position: Position, patient: Patient) -> str:
    """Return why the patient would have a Medical Error now, if they would."""
    if not has_medical_error(position, patient):
        return ""
    if needs.lacks_anything(position, patient):
        return f"lacked {needs.needs_in_words(position, patient)}"
    return "caught the epidemic"


def _remove(state: State, patient: Patient) -> None:
    """Put each of the patient's cards under its deck, and free the bed."""
    del state.patients[patient.number]
    state.put_under(patient.pile, patient.card)
    cards = list(patient.diagnoses)
    if patient.number in state.face_down:
        cards += state.face_down.pop(patient.number).cards
    for expansion in in_play(state):
        cards += expansion.cards_of(patient)
    for card in cards:
        state.put_under(deck_of(card), card)


def death_verdict(position: Position, patient: Patient, cause: str, rule: str = "") -> Verdict:
    cost = position.box.numbers.errors.value[CRITICAL]
    return Verdict(full_name(position, patient), f"{DIED}{cause}", points=-cost, rule=rule)


def die(state: State, patient: Patient, cause: str, rule: str = "death") -> Verdict:
    _remove(state, patient)
    return death_verdict(state, patient, cause, rule)


def _take_back_surplus(state: State, patient: Patient, surplus: needs.Surplus) -> Verdict:
    state.change(
        patient.number,
        given=tuple(without(patient.given, surplus.bedside)),
        operated=tuple(without(patient.operated, surplus.surgery)),
    )
    cost = len(surplus.items) * state.box.numbers.overtreatment.value
    words = f"overtreated, and stays: surplus {brief(surplus.items)}"
    return Verdict(full_name(state, patient), words, points=-cost, rule="overtreatment")


def _worsen(state: State, patient: Patient, error: str) -> Verdict:
    if patient.condition == CRITICAL:
        return die(state, patient, error)
    state.change(patient.number, condition=patient.condition + 1)
    cost = state.box.numbers.errors.value[patient.condition]
    words = f"{WORSENED}{CONDITIONS[patient.condition + 1].title()}: {error}"
    return Verdict(full_name(state, patient), words, points=-cost, rule="error")


def _evaluate_unready(state: State, patient: Patient) -> Iterator[Verdict]:
    # The error is judged first, because a patient can become ready by losing the surplus.
    error = medical_error(state, patient)
    surplus = needs.surplus(state, patient)
    if surplus.items:
        yield _take_back_surplus(state, patient, surplus)
    if error:
        yield _worsen(state, patient, error)


def _discharge(state: State, patient: Patient) -> Verdict:
    _remove(state, patient)
    if patient.pile == HOSPITALIZED:
        state.discharged += 1
    if state.goal != NO_GOAL:
        state.gone_home += (replace(patient, charts={}),)
    reputation = needs.worth(state, patient)
    state.earn(f"{patient.pile.title()} Patients", reputation)
    return Verdict(full_name(state, patient), DISCHARGED, reputation, rule="discharge")


def _verdicts(state: State) -> Iterator[Verdict]:
    for expansion in in_play(state):
        yield from expansion.checks(state)
    ready = [patient for patient in state.patients.values() if needs.is_ready(state, patient)]
    unready = [patient for patient in state.patients.values() if patient not in ready]
    for patient in unready:
        yield from _evaluate_unready(state, patient)
    for patient in ready:
        yield _discharge(state, patient)
    if state.research:
        yield research.judge_task(state, ready)


def _last_verdicts(state: State) -> Iterator[Verdict]:
    for expansion in in_play(state):
        yield from expansion.after_discharges(state)


def verdict_words(verdict: Verdict) -> str:
    figures = []
    if verdict.reputation:
        figures.append(f"{signed(verdict.reputation)} Reputation")
    if verdict.points:
        figures.append(f"{signed(verdict.points)} MP")
    words = f"{verdict.subject} {verdict.words}"
    return f"{words} ({listed(figures)})" if figures else words


def _report(state: State, verdicts: Iterator[Verdict]) -> list[Event]:
    events = []
    for verdict in verdicts:
        state.report += (verdict,)
        if state.goal != NO_GOAL:
            state.rulings += (verdict.rule,)
        state.lose_points(-verdict.points)
        events.append(Event(verdict_words(verdict), rule=verdict.rule))
        if state.over:
            break
    return events


def _questions(position: Position) -> Iterator[tuple[Expansion, Question]]:
    for expansion in in_play(position):
        if question := expansion.question(position):
            yield expansion, question


def open_question(position: Position) -> Question:
    """Return the question that the evaluation is waiting on."""
    _, question = next(_questions(position))
    return question


def _ask_or_finish(state: State, seat: int) -> list[Event]:
    if not state.over and any(_questions(state)):
        state.deciding = seat
        return []
    state.deciding = None
    events = [] if state.over else _report(state, _last_verdicts(state))
    return [*events, Event(f"The team has {state.reputation} Reputation and {state.points} MP.")]


def evaluate(state: State, seat: int) -> list[Event]:
    """Evaluate the round as far as the team's first choice. That is put to the seat that ended the round."""
    state.report = ()
    state.evaluated = state.round
    events = [Event(f"Evaluation of round {state.round}", heading=True), *_report(state, _verdicts(state))]
    return events + _ask_or_finish(state, seat)


def settle(state: State, seat: int, move: Move) -> list[Event]:
    """Play the answer to the open question, and go on with the evaluation."""
    expansion, question = next(_questions(state))
    if seat != state.deciding:
        assert state.deciding is not None
        raise IllegalMove(f"The round is over, and {who(state.deciding)} is choosing for the team. {question.prompt}")
    ways = {way.move: way for way in question.ways}
    if move not in ways:
        answers = listed((f"“{answer}”" for answer in ways), "or")
        raise IllegalMove(f"The round is over. {question.prompt} Answer with {answers}.")
    events = [Event(f"chose for the team: {ways[move].label}", seat), *_report(state, expansion.settle(state, move))]
    return events + _ask_or_finish(state, seat)
