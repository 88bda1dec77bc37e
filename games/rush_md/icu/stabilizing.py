"""Stabilize: Defibrillation, the ECG and PIDs, in one action."""

from collections import Counter
from math import ceil

from engine import Event
from engine.wording import count, listed
from games.rush_md.box import Box
from games.rush_md.icu.components import (
    BEDS,
    DEFIBRILLATION,
    DIE_SIDES,
    ECG,
    ICU,
    PIDS,
    IcuCard,
    IcuChart,
    IcuNumbers,
    icu_card,
)
from games.rush_md.icu.puzzles import Ecg, Pids
from games.rush_md.moves import Move
from games.rush_md.rules.needs import full_name
from games.rush_md.rules.procedures import Procedure, patient_of, task_of
from games.rush_md.state import Desk, Patient, Position, Puzzle, State

PROCEDURE_NAMES = {DEFIBRILLATION: "Defibrillation", ECG: "ECG", PIDS: "PIDs"}
_PATIENTS_ON_A_POLE = 2


def pids_are_wrong(position: Position, patient: Patient) -> bool:
    return set(patient.chart(IcuChart).pids) != set(icu_card(position, patient).pids)


def procedures_due(position: Position, patient: Patient) -> list[str]:
    """Return the procedures that are left. One that has been completed stands, even if the action was then lost."""
    chart = patient.chart(IcuChart)
    due: list[str] = []
    if not chart.stabilized:
        on_the_card = icu_card(position, patient).procedures
        if DEFIBRILLATION in on_the_card and not chart.defibrillated:
            due.append(DEFIBRILLATION)
        if ECG in on_the_card and not chart.ecg_card:
            due.append(ECG)
    if pids_are_wrong(position, patient):
        due.append(PIDS)
    return due


def procedure_words(position: Position, patient: Patient) -> str:
    return listed(PROCEDURE_NAMES[procedure] for procedure in procedures_due(position, patient))


def _uses_a_pole(position: Position, patient: Patient) -> bool:
    """Return whether the patient has PIDs, or is being stabilized and is about to have them."""
    if patient.chart(IcuChart).pids:
        return True
    solver = position.solver_of(patient.number)
    if solver is None or task_of(position, solver).verb != Stabilize.key:
        return False
    return bool(icu_card(position, patient).pids)


def has_pole(position: Position, patient: Patient, ward: str) -> bool:
    """Return whether the patient could have a pole in a ward, or in the ICU if `ward` is empty.

    Two patients in the same room may share one.
    """
    others = [other for other in position.patients.values() if other.number != patient.number]
    users_by_room = Counter(other.ward for other in others if _uses_a_pole(position, other))
    users_by_room[ward] += 1
    poles = sum(ceil(users / _PATIENTS_ON_A_POLE) for users in users_by_room.values())
    return poles <= position.box.numbers_as(IcuNumbers).poles.value


def _defibrillate(state: State, seat: int, patient: Patient) -> Event:
    numbers = state.box.numbers_as(IcuNumbers)
    failures = 0
    while state.chance.below(DIE_SIDES) >= numbers.normal_rhythm_sides.value:
        failures += 1
    state.change_chart(patient.number, IcuChart, defibrillated=True)

    cost = failures // numbers.failed_rolls.value
    medic = state.medics[seat]
    paid = min(cost, medic.placements)
    medic.placements -= paid
    medic.owed += cost - paid

    words = f"“Clear!” {full_name(state, patient)} had a normal rhythm after {count(failures + 1, 'shock')}"
    if cost:
        return Event(f"{words}, which cost {count(cost, 'placement')}", seat, rule="slow shock")
    return Event(words, seat, rule="shock")


def _finish_stabilizing(state: State, seat: int, number: int) -> list[Event]:
    """Give the Stability token, unless the patient was only having their PIDs hung again."""
    patient = state.patients[number]
    if patient.chart(IcuChart).stabilized:
        return []
    state.change_chart(number, IcuChart, stabilized=True, stability_token=True)
    return [Event(f"stabilized {full_name(state, patient)}", seat, rule="stabilized")]


class Stabilize(Procedure):
    key = "stabilize"
    title = "Stabilize"
    slot = ICU
    purpose = "keeps them alive"
    advice = "Stabilize before anything else, because a death costs far more than any other mistake"

    def __init__(self) -> None:
        super().__init__(Ecg(), Pids())

    def about(self, box: Box) -> str:
        numbers = box.numbers_as(IcuNumbers)
        return (
            "A doctor does every procedure on the card of a patient in the ICU. Defibrillation rolls a die until one "
            f"of {numbers.normal_rhythm_sides.value} sides shows, and every {numbers.failed_rolls.value} failed rolls "
            "cost a placement. The ECG is four traces to put in order. PIDs are colours to hang on one of "
            f"{numbers.poles.value} poles, which two neighbours can share. The patient then has a Stability token, and "
            "no Medical Error this round. Stabilize again, in a ward too, to rehang wrong PIDs."
        )

    def suits(self, position: Position, patient: Patient) -> bool:
        if patient.chart(IcuChart).stabilized:
            return pids_are_wrong(position, patient)
        return patient.bed in BEDS

    def slot_for(self, position: Position, move: Move) -> str:
        patient = position.find(move.patient)
        return f"ward {patient.ward}" if patient.ward else f"{self.slot} {patient.bed}"

    def why_not(self, position: Position, move: Move) -> str:
        patient = position.find(move.patient)
        due = procedures_due(position, patient)
        if PIDS in due and not has_pole(position, patient, patient.ward):
            return "There is no IV pole to use or share, so the PIDs cannot be hung"
        if ECG in due and not position.piles[ECG]:
            return "No ECG card is left"
        return ""

    def effect(self, position: Position, move: Move) -> str:
        return procedure_words(position, position.find(move.patient))

    def deal(self, state: State, seat: int, card: str) -> Desk:
        """Deal the ECG if a card is set aside for it, and otherwise the PIDs."""
        if card:
            waves = state.box.card_as(IcuCard, card).waves
            return Desk.of(Puzzle(ECG, card=waves, tiles=tuple(state.chance.shuffled(waves))), card)
        colours = state.chance.shuffled(icu_card(state, patient_of(state, seat)).pids)
        return Desk.of(Puzzle(PIDS, card=tuple(colours), tiles=()), card)

    def _continue(self, state: State, seat: int, number: int) -> list[Event]:
        """Do the procedures that are due, as far as the next puzzle."""
        patient = state.patients[number]
        due = procedures_due(state, patient)
        events = []
        if DEFIBRILLATION in due:
            events.append(_defibrillate(state, seat, patient))
        if ECG in due:
            self.open(state, seat, number, pile=ECG)
        elif PIDS in due:
            self.open(state, seat, number, pile="")
        else:
            events += _finish_stabilizing(state, seat, number)
        return events

    def play(self, state: State, seat: int, move: Move) -> list[Event]:
        return self._continue(state, seat, move.patient)

    def succeed(self, state: State, seat: int) -> list[Event]:
        number = task_of(state, seat).patient
        card = self.close(state, seat, won=True)
        state.change_chart(number, IcuChart, ecg_card=card)
        return [Event(f"matched the ECG of #{number}", seat, rule="ecg"), *self._continue(state, seat, number)]

    def _hang_pids(self, state: State, seat: int, colours: list[str]) -> list[Event]:
        number = task_of(state, seat).patient
        self.close(state, seat)
        state.change_chart(number, IcuChart, pids=tuple(colours))
        words = f"hung {listed(colours)} PIDs for #{number}"
        if pids_are_wrong(state, state.patients[number]):
            words += ", which is wrong"
        return [Event(words, seat, rule="hung"), *_finish_stabilizing(state, seat, number)]

    def answer(self, state: State, seat: int, answer: str) -> list[Event]:
        if state.desks[seat].puzzle.kind == PIDS:
            return self._hang_pids(state, seat, answer.split())
        return super().answer(state, seat, answer)
