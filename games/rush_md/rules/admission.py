"""Admitting patients, and giving them beds."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement

from engine import Event, IllegalMove
from engine.notation import expect_end, take_name
from engine.wording import count, listed
from games.rush_md.box import CONDITIONS, EPIDEMIC, HOSPITALIZED, REGULAR, Box
from games.rush_md.hooks import Action, Staff
from games.rush_md.items import spelled
from games.rush_md.moves import Move
from games.rush_md.rules.needs import full_name, is_barred_from_ward, waits_for_bed
from games.rush_md.rules.placing import who_was_first
from games.rush_md.state import WARD_BEDS, WARDS, Patient, Position, State

MOST_ADMITTED = 3
PILES = {"R": REGULAR, "H": HOSPITALIZED}
MIXES = ["".join(mix) for size in range(1, MOST_ADMITTED + 1) for mix in combinations_with_replacement(PILES, size)]
"""Every mix that can be admitted, with a letter for each patient, as in "RRH"."""
_PART_OF_A_MIX = re.compile(r"(?P<number>[1-3]?) ?(?P<pile>r(?:eg[a-z]*)?|h(?:osp[a-z]*)?) ?")


def start_epidemic(state: State, carrier: Patient) -> list[Event]:
    """Start an epidemic in the ward of a patient whose card or diagnosis is Contagious."""
    if not state.piles[EPIDEMIC]:
        return []
    state.numbered += 1
    epidemic = Patient(state.numbered, state.draw(EPIDEMIC), EPIDEMIC, bed=carrier.ward)
    state.epidemics[epidemic.number] = epidemic
    needs = spelled(state.card(epidemic).items)
    outbreak = f"☣ #{carrier.number} is Contagious, so ward {carrier.ward} has {full_name(state, epidemic)}"
    return [Event(f"{outbreak}, which needs {needs}", rule="epidemic")]


def starts_epidemic(position: Position, patient: Patient) -> bool:
    """Return whether the patient would start an epidemic on taking a ward bed. It takes an Epidemic card."""
    return position.card(patient).contagious and position.piles[EPIDEMIC] > 0


def take_ward_bed(state: State, number: int, ward: str) -> list[Event]:
    """Put the patient in the ward's first free bed. A Contagious one starts an epidemic there."""
    patient = state.change(number, bed=state.free_beds(WARDS[ward])[0])
    return start_epidemic(state, patient) if state.card(patient).contagious else []


def _draw_patient(state: State, seat: int, pile: str) -> Patient:
    card = state.draw(pile)
    state.last_taken[pile] = seat
    state.numbered += 1
    patient = Patient(state.numbered, card, pile, CONDITIONS.index(state.box.cards[card].condition))
    state.patients[patient.number] = patient
    state.news += (patient.number,)
    return patient


@cache
def _mix_in_words(mix: str) -> str:
    return listed(f"{mix.count(letter)} {pile.title()}" for letter, pile in PILES.items() if letter in mix)


class Admit(Action):
    key = "admit"
    title = "Admit"
    slot = "admit"
    staff = Staff.NURSE
    on_a_patient = False

    def about(self, box: Box) -> str:
        return (
            "A nurse draws 1 to 3 patients, from the Regular and Hospitalized decks in a mix that you name first. "
            "Everyone admitted is evaluated, with a bed or without."
        )

    def move(self, mix: str) -> Move:
        return Move(self.key, words=(mix,))

    def candidates(self, position: Position) -> Iterable[Move]:
        return map(self.move, MIXES)

    def why_not(self, position: Position, move: Move) -> str:
        (mix,) = move.words
        for letter, pile in PILES.items():
            left = position.piles[pile]
            if mix.count(letter) > left:
                return f"The {pile.title()} deck has {count(left, 'card')}{who_was_first(position, pile)}"
        return ""

    def play(self, state: State, seat: int, move: Move) -> list[Event]:
        (mix,) = move.words
        admitted = [_draw_patient(state, seat, PILES[letter]) for letter in mix]
        return [Event(f"admitted {listed(full_name(state, patient) for patient in admitted)}", seat)]

    def read(self, words: list[str]) -> tuple[str, ...]:
        unread = " ".join(words)
        letters = ""
        while part := _PART_OF_A_MIX.match(unread):
            letters += part["pile"][0].upper() * int(part["number"] or 1)
            unread = unread[part.end() :]
        mix = "".join(sorted(letters, reverse=True))
        if unread or mix not in MIXES:
            raise IllegalMove(
                "Admit 1 to 3 patients, with R for each Regular and H for each Hospitalized: “admit RRH”."
            )
        return (mix,)

    def label(self, position: Position, move: Move) -> str:
        (mix,) = move.words
        return _mix_in_words(mix)

    def effect(self, position: Position, move: Move) -> str:
        arriving = move.words[0].count("H")
        waiting = sum(1 for patient in position.patients.values() if waits_for_bed(patient))
        if arriving and arriving + waiting > len(position.free_beds(WARD_BEDS)):
            return "⚠️ More than the free ward beds"
        return ""


ADMIT = Admit()


class ToWard(Action):
    """Any action that ends with the patient in the first free bed of a named ward."""

    purpose = "allows care"
    advice = "Give a ward bed early, because exams and treatment wait for it"

    def candidates(self, position: Position) -> Iterable[Move]:
        return (Move(self.key, move.patient, (ward,)) for move in super().candidates(position) for ward in WARDS)

    def why_not(self, position: Position, move: Move) -> str:
        (ward,) = move.words
        if not position.free_beds(WARDS[ward]):
            return f"Ward {ward} has no free bed{who_was_first(position, ward)}"
        return ""

    def play(self, state: State, seat: int, move: Move) -> list[Event]:
        (ward,) = move.words
        state.last_taken[ward] = seat
        epidemic = take_ward_bed(state, move.patient, ward)
        patient = state.find(move.patient)
        return [Event(f"moved {full_name(state, patient)} to bed {patient.bed}", seat), *epidemic]

    def read(self, words: list[str]) -> tuple[str, ...]:
        words = [word.rstrip("123") for word in words if word not in ("ward", "to", "in")]
        ward = take_name(words, "ward", [ward.lower() for ward in WARDS])
        expect_end(words)
        return (ward.upper(),)

    def label(self, position: Position, move: Move) -> str:
        return f"{self.title} to ward {move.words[0]}"

    def effect(self, position: Position, move: Move) -> str:
        if starts_epidemic(position, position.find(move.patient)):
            return "⚠️ Starts an epidemic there. It harms only those left uncured"
        if position.has_epidemic(move.words[0]):
            return "⚠️ That ward has an epidemic"
        return ""


class Hospitalize(ToWard):
    key = "hospitalize"
    title = "Hospitalize"
    slot = "hospitalize"

    def about(self, box: Box) -> str:
        return (
            "A doctor gives one waiting Hospitalized Patient a free ward bed. Exams and treatment need that bed. A "
            "Contagious patient starts an epidemic in the ward."
        )

    def suits(self, position: Position, patient: Patient) -> bool:
        return waits_for_bed(patient) and not is_barred_from_ward(position, patient)
