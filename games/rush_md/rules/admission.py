"""Admitting patients, and giving them beds."""

import re
from collections.abc import Iterable
from itertools import combinations_with_replacement

from engine import Event, IllegalMove
from engine.notation import expect_end, take_name
from engine.wording import count, listed
from games.rush_md.box import CONDITIONS, EPIDEMIC, HOSPITALIZED, REGULAR, Box
from games.rush_md.hooks import Action, Staff, in_play
from games.rush_md.items import spelled
from games.rush_md.moves import Move
from games.rush_md.rules.needs import called
from games.rush_md.rules.placing import was_first
from games.rush_md.state import WARDS, Patient, Position, State

PILES = {"R": REGULAR, "H": HOSPITALIZED}
MIXES = ["".join(mix) for size in (1, 2, 3) for mix in combinations_with_replacement(PILES, size)]


def start_epidemic(state: State, ward: str) -> list[Event]:
    if not state.piles[EPIDEMIC]:
        return []
    state.numbered += 1
    state.epidemics[state.numbered] = epidemic = Patient(state.numbered, state.draw(EPIDEMIC), EPIDEMIC, bed=ward)
    needs = spelled(state.card(epidemic).items)
    return [Event(f"☣ Ward {ward} has {called(state, epidemic)}, which needs {needs}", rule="epidemic")]


def take_ward_bed(state: State, number: int, ward: str) -> list[Event]:
    """Gives what follows from it."""
    patient = state.change(number, bed=state.free_beds(WARDS[ward])[0])
    return start_epidemic(state, ward) if state.card(patient).contagious else []


class Admit(Action):
    key, title, slot, staff, on_a_patient = "admit", "Admit", "admit", Staff.NURSE, False

    def about(self, box: Box) -> str:
        return (
            "A nurse draws 1 to 3 patients, from the Regular and Hospitalized decks in a mix that you name first. "
            "Everyone admitted is evaluated, with a bed or without."
        )

    def candidates(self, position: Position) -> Iterable[Move]:
        return (Move(self.key, 0, (mix,)) for mix in MIXES)

    def why_not(self, position: Position, move: Move) -> str:
        for letter, pile in PILES.items():
            if move.words[0].count(letter) > position.piles[pile]:
                return f"The {pile.title()} deck has {count(position.piles[pile], 'card')}{was_first(position, pile)}"
        return ""

    def play(self, state: State, seat: int, move: Move) -> list[Event]:
        admitted = []
        for pile in (PILES[letter] for letter in move.words[0]):
            state.numbered, state.last_taken[pile], card = state.numbered + 1, seat, state.draw(pile)
            patient = Patient(state.numbered, card, pile, CONDITIONS.index(state.box.cards[card].condition))
            state.patients[patient.number], state.news = patient, (*state.news, patient.number)
            admitted.append(called(state, patient))
        return [Event(f"admitted {listed(admitted)}", seat)]

    def read(self, words: list[str]) -> tuple[str, ...]:
        text, mix = " ".join(words), ""
        while found := re.match(r"([1-3]?) ?(?:(r)(?:eg[a-z]*)?|(h)(?:osp[a-z]*)?) ?", text):
            mix, text = mix + (found[2] or found[3]).upper() * int(found[1] or 1), text[found.end() :]
        if text or (mix := "".join(sorted(mix, reverse=True))) not in MIXES:
            raise IllegalMove(
                "Admit 1 to 3 patients, with R for each Regular and H for each Hospitalized: “admit RRH”."
            )
        return (mix,)

    def label(self, position: Position, move: Move) -> str:
        mix = move.words[0]
        return listed(f"{mix.count(letter)} {pile.title()}" for letter, pile in PILES.items() if letter in mix)

    def effect(self, position: Position, move: Move) -> str:
        free = sum(len(position.free_beds(beds)) for beds in WARDS.values())
        waiting = sum(one.pile == HOSPITALIZED and not one.bed for one in position.patients.values())
        return "⚠️ More than the free ward beds" * ("H" in move.words[0] and move.words[0].count("H") + waiting > free)


class ToWard(Action):
    """Any action that ends with the patient in the first free bed of a named ward."""

    def candidates(self, position: Position) -> Iterable[Move]:
        return (Move(self.key, one.patient, (ward,)) for one in super().candidates(position) for ward in WARDS)

    def why_not(self, position: Position, move: Move) -> str:
        ward = move.words[0]
        return "" if position.free_beds(WARDS[ward]) else f"Ward {ward} has no free bed{was_first(position, ward)}"

    def play(self, state: State, seat: int, move: Move) -> list[Event]:
        state.last_taken[move.words[0]] = seat
        events, patient = take_ward_bed(state, move.patient, move.words[0]), state.find(move.patient)
        return [Event(f"moved {called(state, patient)} to bed {patient.bed}", seat), *events]

    def read(self, words: list[str]) -> tuple[str, ...]:
        words = [word.rstrip("123") for word in words if word not in ("ward", "to", "in")]
        ward = take_name(words, "ward", [ward.lower() for ward in WARDS])
        expect_end(words)
        return (ward.upper(),)

    def label(self, position: Position, move: Move) -> str:
        return f"{self.title} to ward {move.words[0]}"

    def effect(self, position: Position, move: Move) -> str:
        if position.card(position.find(move.patient)).contagious:
            return "⚠️ Starts an epidemic there"
        return "⚠️ That ward has an epidemic" * any(one.bed == move.words[0] for one in position.epidemics.values())


class Hospitalize(ToWard):
    key, title, slot = "hospitalize", "Hospitalize", "hospitalize"

    def about(self, box: Box) -> str:
        return (
            "A doctor gives one waiting Hospitalized Patient a free ward bed. Exams and treatment need that bed. A "
            "Contagious patient starts an epidemic in the ward."
        )

    def suits(self, position: Position, patient: Patient) -> bool:
        waiting = patient.pile == HOSPITALIZED and not patient.bed
        return waiting and not any(one.bars_from_ward(patient) for one in in_play(position))
