"""The Intensive Care Unit: patients who must be stabilized before a ward can take them."""

from collections.abc import Iterable, Iterator, Mapping

from engine import Event
from games.rush_md.box import HOSPITALIZED, Box, deck_of
from games.rush_md.hooks import Action, Expansion
from games.rush_md.icu.stabilizing import (
    BEDS,
    ECG,
    PIDS,
    STABILITY,
    STABILIZED,
    Stabilize,
    has_pole,
    pids_are_wrong,
    procedure_words,
)
from games.rush_md.moves import Move
from games.rush_md.rules.admission import ToWard, take_ward_bed
from games.rush_md.rules.evaluation import CRITICAL, death, dies, error_of
from games.rush_md.rules.needs import called, is_ready
from games.rush_md.rules.placing import was_first
from games.rush_md.state import WARDS, Patient, Position, State, Verdict

ICU = "icu"
_WRONG_PIDS, _NO_BED = "wrong PIDs", "no ward bed"


def _is_detached(position: Position, patient: Patient) -> bool:
    return bool(patient.has(STABILIZED)) and pids_are_wrong(position, patient)


def _leaves(position: Position, patient: Patient) -> bool:
    """Before the ICU is emptied, if the round ended now."""
    dying = patient.condition == CRITICAL and bool(error_of(position, patient))
    return dying or _is_detached(position, patient) or is_ready(position, patient)


def _return_ecg(state: State, number: int) -> None:
    for card in state.patients[number].has(ECG):
        state.put_under(ECG, card)
    state.keep(number, ECG)


class Accept(Action):
    key, title, slot = "accept", "Accept to the ICU", "hospitalize"

    def about(self, box: Box) -> str:
        return "A doctor moves a waiting ICU Patient to one of the ICU's two beds. It uses a Hospitalize slot."

    def suits(self, position: Position, patient: Patient) -> bool:
        return deck_of(patient.card) == ICU and not patient.bed

    def why_not(self, position: Position, move: Move) -> str:
        return "" if position.free_beds(BEDS) else f"The ICU has no free bed{was_first(position, 'unit')}"

    def play(self, state: State, seat: int, move: Move) -> list[Event]:
        state.last_taken["unit"], patient = seat, state.change(move.patient, bed=state.free_beds(BEDS)[0])
        return [Event(f"accepted {called(state, patient)} to {patient.bed}", seat)]


class Transfer(ToWard):
    key, title, slot = "transfer", "Transfer", ICU

    def about(self, box: Box) -> str:
        return (
            "A doctor moves a stabilized patient from the ICU to a ward, with token and PIDs. That frees the ICU bed, "
            "and lets you examine and treat them this round. Otherwise they move at evaluation."
        )

    def suits(self, position: Position, patient: Patient) -> bool:
        return patient.bed in BEDS and bool(patient.has(STABILITY))

    def slot_for(self, position: Position, move: Move) -> str:
        return f"{self.slot} {position.find(move.patient).bed}"

    def why_not(self, position: Position, move: Move) -> str:
        patient = position.find(move.patient)
        poleless = bool(patient.has(PIDS)) and not has_pole(position, patient, move.words[0])
        return super().why_not(position, move) or "No IV pole could follow the patient there" * poleless

    def play(self, state: State, seat: int, move: Move) -> list[Event]:
        _return_ecg(state, move.patient)
        return super().play(state, seat, move)


def _exit(state: State, patient: Patient) -> Iterator[Verdict]:
    """To a ward with no epidemic if there is one, and then the emptier."""
    sick = [one.bed for one in state.epidemics.values()]
    wards = [ward for ward, beds in WARDS.items() if state.free_beds(beds)]
    if wards:
        ward = max(wards, key=lambda ward: (ward not in sick, len(state.free_beds(WARDS[ward]))))
        _return_ecg(state, patient.number)
        events = take_ward_bed(state, patient.number, ward)
        words = f"left the ICU for bed {state.patients[patient.number].bed}" + ", with an epidemic" * len(events)
        yield Verdict(called(state, patient), words, rule="exit")
    elif not state.last_round:
        yield dies(state, patient, _NO_BED, "no bed")


class Unit(Expansion):
    title, objectives, beds = "ICU", ICU, tuple(BEDS)
    rules = ("shock", "slow shock", "ecg", "hung", "stabilized", "detached", "wrong pids", "exit", "no bed")

    def is_on(self, options: Mapping[str, str]) -> bool:
        return options[ICU] == "on"

    def about(self, box: Box) -> str:
        return (
            "ICU Patients come from the Hospitalized deck, and count as Hospitalized. All are Critical: Accept and "
            "Stabilize one in the round that they arrive, or they die. Only in a ward can they be examined and "
            f"treated. An action on one with wrong or missing PIDs costs {box.numbers.detached_pids.value} MP, and "
            "wrong PIDs kill at evaluation. After discharges, those still in the ICU take a ward bed, or die if there "
            "is none. The ICU has its own Objectives."
        )

    def actions(self, options: Mapping[str, str]) -> Iterable[Action]:
        return Accept(), Stabilize(), Transfer()

    def decks(self, options: Mapping[str, str]) -> Mapping[str, str]:
        return {ICU: HOSPITALIZED, ECG: ECG}

    def bars_from_ward(self, patient: Patient) -> bool:
        return deck_of(patient.card) == ICU

    def missing(self, position: Position, patient: Patient) -> list[str]:
        if deck_of(patient.card) != ICU:
            return []
        if not patient.has(STABILIZED):
            return [*["an ICU bed"] * (not patient.bed), f"stabilizing ({procedure_words(position, patient)})"]
        return ["the right PIDs"] * pids_are_wrong(position, patient) + ["a ward bed"] * (not patient.ward)

    def protects(self, patient: Patient) -> bool:
        return bool(patient.has(STABILITY))

    def toll(self, position: Position, patient: Patient, verb: str) -> Verdict | None:
        if verb == Stabilize.key or not _is_detached(position, patient):
            return None
        cost = position.box.numbers.detached_pids.value
        return Verdict(called(position, patient), "has the wrong PIDs", points=-cost, rule="detached")

    def foresees(self, position: Position, patient: Patient) -> Verdict | None:
        if _is_detached(position, patient):
            return death(position, patient, _WRONG_PIDS, "")
        if patient.bed not in BEDS or position.last_round:
            return None
        staying = [one for one in position.patients.values() if one.bed and not _leaves(position, one)]
        queue, free = (
            [one for one in staying if not one.ward],
            sum(map(len, WARDS.values())) - sum(bool(one.ward) for one in staying),
        )
        return death(position, patient, _NO_BED, "") if patient in queue[free:] else None

    def checks(self, state: State) -> Iterator[Verdict]:
        for patient in [one for one in state.patients.values() if _is_detached(state, one)]:
            yield dies(state, patient, _WRONG_PIDS, "wrong pids")

    def after_discharges(self, state: State) -> Iterator[Verdict]:
        for patient in [one for one in state.patients.values() if one.bed in BEDS]:
            yield from _exit(state, patient)
        for number in [number for number, one in state.patients.items() if one.has(STABILITY)]:
            state.keep(number, STABILITY)

    def notes(self, position: Position, patient: Patient) -> list[str]:
        hung = [f"PIDs {' '.join(patient.has(PIDS))}"] if patient.has(PIDS) else []
        return ["Stability token"] * self.protects(patient) + hung

    def cards_of(self, patient: Patient) -> Iterable[str]:
        return patient.has(ECG)
