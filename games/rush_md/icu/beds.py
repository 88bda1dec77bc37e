"""Moving patients into the ICU, and out of it to a ward."""

from collections.abc import Iterable

from engine import Event, IllegalMove
from engine.wording import count, listed, quoted
from games.rush_md.box import Box, deck_of
from games.rush_md.hooks import Action
from games.rush_md.icu.components import BEDS, ECG, ICU, IcuChart
from games.rush_md.icu.stabilizing import has_pole
from games.rush_md.moves import Move
from games.rush_md.rules.admission import Hospitalize, ToWard
from games.rush_md.rules.needs import full_name
from games.rush_md.rules.placing import uses_left, who_was_first
from games.rush_md.state import Patient, Position, State

_LAST_TAKEN = "unit"
"""The ICU's key in `Position.last_taken`."""


def is_icu_patient(patient: Patient) -> bool:
    return deck_of(patient.card) == ICU


def return_ecg_card(state: State, number: int) -> None:
    if card := state.patients[number].chart(IcuChart).ecg_card:
        state.put_under(ECG, card)
        state.change_chart(number, IcuChart, ecg_card="")


def _slot_of(bed: str) -> str:
    return f"{ICU} {bed}"


def _free_icu_beds(position: Position) -> list[str]:
    """Return the free beds, beginning with the one whose slot has most uses left this minute."""
    return sorted(position.free_beds(BEDS), key=lambda bed: -uses_left(position, _slot_of(bed)))


class Accept(Action):
    key = "accept"
    title = "Accept to the ICU"
    slot = Hospitalize.slot
    purpose = "allows Stabilize"
    advice = "See to ICU Patients first, because they die unless they are stabilized this round"

    def about(self, box: Box) -> str:
        return (
            "A doctor moves a waiting ICU Patient to either of the ICU's two beds. It uses a Hospitalize slot. Each "
            "bed has its own slot for Stabilize and Transfer. If you name no bed, it is the one with more uses left."
        )

    def suits(self, position: Position, patient: Patient) -> bool:
        return is_icu_patient(patient) and not patient.bed

    def candidates(self, position: Position) -> Iterable[Move]:
        for move in super().candidates(position):
            for bed in _free_icu_beds(position):
                yield Move(self.key, move.patient, (bed,))

    def why_not(self, position: Position, move: Move) -> str:
        free_beds = position.free_beds(BEDS)
        first = who_was_first(position, _LAST_TAKEN)
        if not free_beds:
            return f"The ICU has no free bed{first}"
        if move.words and move.words[0] not in free_beds:
            return f"{move.words[0]} is taken, and {free_beds[0]} is free{first}"
        return ""

    def play(self, state: State, seat: int, move: Move) -> list[Event]:
        (bed,) = self.filled_in(state, move).words
        state.last_taken[_LAST_TAKEN] = seat
        patient = state.change(move.patient, bed=bed)
        return [Event(f"accepted {full_name(state, patient)} to {bed}", seat)]

    def read(self, words: list[str]) -> tuple[str, ...]:
        number = "".join(word for word in words if word not in ("to", "in", "the", "bed")).removeprefix(ICU)
        if not number:
            return ()
        bed = ICU.upper() + number
        if bed not in BEDS:
            raise IllegalMove(f"There is no ICU bed called {quoted(' '.join(words))}. Choose {listed(BEDS, 'or')}.")
        return (bed,)

    def filled_in(self, position: Position, move: Move) -> Move:
        if move.words:
            return move
        return Move(self.key, move.patient, tuple(_free_icu_beds(position)[:1]))

    def label(self, position: Position, move: Move) -> str:
        return f"Accept to {move.words[0]}"

    def effect(self, position: Position, move: Move) -> str:
        uses = uses_left(position, _slot_of(move.words[0]))
        if uses:
            return f"That bed's slot has {count(uses, 'use')} left this minute"
        if position.minute == position.minutes:
            return "⚠️ That bed's slot is spent, so they cannot be stabilized there, and would die"
        return "⚠️ That bed's slot is spent, so they cannot be stabilized until the next minute"


class Transfer(ToWard):
    key = "transfer"
    title = "Transfer"
    slot = ICU

    def about(self, box: Box) -> str:
        return (
            "A doctor moves a stabilized patient from the ICU to a ward, with token and PIDs. That frees the ICU bed, "
            "and lets you examine and treat them this round. Otherwise they move at evaluation."
        )

    def suits(self, position: Position, patient: Patient) -> bool:
        return patient.bed in BEDS and patient.chart(IcuChart).stability_token

    def slot_for(self, position: Position, move: Move) -> str:
        return _slot_of(position.find(move.patient).bed)

    def why_not(self, position: Position, move: Move) -> str:
        if reason := super().why_not(position, move):
            return reason
        patient = position.find(move.patient)
        if patient.chart(IcuChart).pids and not has_pole(position, patient, ward=move.words[0]):
            return "No IV pole could follow the patient there"
        return ""

    def play(self, state: State, seat: int, move: Move) -> list[Event]:
        return_ecg_card(state, move.patient)
        return super().play(state, seat, move)
