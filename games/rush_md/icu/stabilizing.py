"""Stabilize: Defibrillation, the ECG and PIDs, in one action."""

from collections import Counter

from engine import Event
from engine.wording import count, listed
from games.rush_md.box import Box
from games.rush_md.icu.puzzles import Ecg, Pids
from games.rush_md.moves import Move
from games.rush_md.rules.needs import called
from games.rush_md.rules.procedures import Procedure, patient_of, task_of
from games.rush_md.state import Patient, Position, Puzzle, State

BEDS = ["ICU1", "ICU2"]
DEFIBRILLATION, ECG, PIDS = "defibrillation", "ecg", "pids"
STABILIZED, STABILITY = "stabilized", "stability"
"""Has ever been; and has the token, which lasts until evaluation."""
_NAMES = {DEFIBRILLATION: "Defibrillation", ECG: "ECG", PIDS: "PIDs"}


def pids_are_wrong(position: Position, patient: Patient) -> bool:
    return set(patient.has(PIDS)) != set(position.card(patient).pids)


def procedures_due(position: Position, patient: Patient) -> list[str]:
    """One that has been completed stands, even if the action was then lost."""
    listed_on_card = () if patient.has(STABILIZED) else position.card(patient).procedures
    due = [one for one in (DEFIBRILLATION, ECG) if one in listed_on_card and not patient.has(one)]
    return due + [PIDS] * pids_are_wrong(position, patient)


def procedure_words(position: Position, patient: Patient) -> str:
    return listed(_NAMES[one] for one in procedures_due(position, patient))


def has_pole(position: Position, patient: Patient, ward: str) -> bool:
    """Two patients in the ICU, or in one ward, may share one. `ward` is empty for the ICU."""
    busy = [medic.task.patient for medic in position.medics if medic.task and medic.task.verb == Stabilize.key]
    others = Counter(
        one.ward
        for one in position.patients.values()
        if one.number != patient.number and (one.has(PIDS) or (one.number in busy and position.card(one).pids))
    )
    others[ward] += 1
    return sum(-(-number // 2) for number in others.values()) <= position.box.numbers.poles.value


def _defibrillate(state: State, seat: int, patient: Patient) -> Event:
    numbers, medic, failed = state.box.numbers, state.medics[seat], 0
    while state.chance.below(6) >= numbers.normal_rhythm_sides.value:
        failed += 1
    cost = failed // numbers.failed_rolls.value
    now = min(cost, medic.placements)
    medic.placements, medic.owed = medic.placements - now, medic.owed + cost - now
    state.keep(patient.number, DEFIBRILLATION, "done")
    slow = f", which cost {count(cost, 'placement')}" * bool(cost)
    words = f"“Clear!” {called(state, patient)} had a normal rhythm after {count(failed + 1, 'shock')}{slow}"
    return Event(words, seat, rule="slow shock" if cost else "shock")


class Stabilize(Procedure):
    key, title, slot = "stabilize", "Stabilize", "icu"

    def __init__(self) -> None:
        super().__init__(Ecg(), Pids())

    def about(self, box: Box) -> str:
        n = box.numbers
        return (
            "A doctor does every procedure on the card of a patient in the ICU. Defibrillation rolls a die until one "
            f"of {n.normal_rhythm_sides.value} sides shows, and every {n.failed_rolls.value} failed rolls cost a "
            "placement. The ECG is four traces to put in order. PIDs are colours to hang on one of "
            f"{n.poles.value} poles, which two neighbours can share. The patient then has a Stability token, and no "
            "Medical Error this round. Stabilize again, in a ward too, to rehang wrong PIDs."
        )

    def suits(self, position: Position, patient: Patient) -> bool:
        if patient.has(STABILIZED):
            return pids_are_wrong(position, patient)
        return patient.bed in BEDS

    def slot_for(self, position: Position, move: Move) -> str:
        patient = position.find(move.patient)
        return f"ward {patient.ward}" if patient.ward else f"{self.slot} {patient.bed}"

    def why_not(self, position: Position, move: Move) -> str:
        due = procedures_due(position, patient := position.find(move.patient))
        if PIDS in due and not has_pole(position, patient, patient.ward):
            return "There is no IV pole to use or share, so the PIDs cannot be hung"
        return "No ECG card is left" * (ECG in due and not position.piles[ECG])

    def effect(self, position: Position, move: Move) -> str:
        return procedure_words(position, position.find(move.patient))

    def deal(self, state: State, seat: int, card: str) -> tuple[Puzzle, tuple[str, ...]]:
        if card:
            return Ecg().from_card(state.chance, state.box.cards[card]), ()
        return Puzzle(PIDS, tuple(state.chance.shuffled(state.card(patient_of(state, seat)).pids)), ()), ()

    def _go_on(self, state: State, seat: int, number: int, hung: bool = False) -> list[Event]:
        due = procedures_due(state, patient := state.patients[number])
        if DEFIBRILLATION in due:
            return [_defibrillate(state, seat, patient), *self._go_on(state, seat, number)]
        if due and not hung:
            self.open(state, seat, number, ECG * (ECG in due))
            return []
        if patient.has(STABILIZED):
            return []
        state.keep(number, STABILIZED, "yes")
        state.keep(number, STABILITY, "token")
        return [Event(f"stabilized {called(state, patient)}", seat, rule="stabilized")]

    def play(self, state: State, seat: int, move: Move) -> list[Event]:
        return self._go_on(state, seat, move.patient)

    def succeed(self, state: State, seat: int) -> list[Event]:
        number = task_of(state, seat).patient
        state.keep(number, ECG, self.close(state, seat, won=True))
        return [Event(f"matched the ECG of #{number}", seat, rule="ecg"), *self._go_on(state, seat, number)]

    def answer(self, state: State, seat: int, answer: str) -> list[Event]:
        if (task := task_of(state, seat)).pile:
            return super().answer(state, seat, answer)
        self.close(state, seat)
        state.keep(task.patient, PIDS, *answer.split())
        wrong = pids_are_wrong(state, state.patients[task.patient])
        hung = Event(
            f"hung {listed(answer.split())} PIDs for #{task.patient}{', which is wrong' * wrong}", seat, rule="hung"
        )
        return [hung, *self._go_on(state, seat, task.patient, hung=True)]
