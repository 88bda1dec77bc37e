"""The Intensive Care Unit: patients who must be stabilized before a ward can take them."""

from collections.abc import Iterable, Iterator, Mapping
from importlib.resources import files

from engine import BadSetup, Option
from engine.lessons import read_lesson
from engine.saving import Saved
from games.rush_md.box import CRITICAL, HOSPITALIZED, Box
from games.rush_md.hooks import Action, Expansion, Question
from games.rush_md.icu import leaving
from games.rush_md.icu.beds import Accept, Transfer, is_icu_patient
from games.rush_md.icu.components import (
    BEDS,
    DEFIBRILLATION,
    ECG,
    ICU,
    WAVES_ON_A_CARD,
    IcuCard,
    IcuChart,
    IcuNumbers,
)
from games.rush_md.icu.goals import ICU_GOALS
from games.rush_md.icu.stabilizing import Stabilize, pids_are_wrong, procedure_words, procedures_due
from games.rush_md.moves import Move
from games.rush_md.rules.evaluation import death_verdict, die, medical_error
from games.rush_md.rules.needs import full_name, is_ready
from games.rush_md.state import WARD_BEDS, Patient, Position, State, Verdict
from games.rush_md.work import MISSES, NO_WORK, Work

_WRONG_PIDS = "wrong PIDs"
_SLOW_SHOCKS = 0.42
"""Placements lost to each Defibrillation, on average."""


def _is_detached(position: Position, patient: Patient) -> bool:
    """Return whether a stabilized patient is without the right PIDs."""
    return patient.chart(IcuChart).stabilized and pids_are_wrong(position, patient)


def _would_free_bed(position: Position, patient: Patient) -> bool:
    """Return whether the patient would die or go home before the ICU is emptied, if the round ended now."""
    if patient.condition == CRITICAL and medical_error(position, patient):
        return True
    return _is_detached(position, patient) or is_ready(position, patient)


def _foresee_no_bed(position: Position, patient: Patient) -> Verdict | None:
    """Return the death of a patient who would find no ward bed. Of two who want the last, it is told of the later."""
    staying = [other for other in position.patients.values() if other.bed and not _would_free_bed(position, other)]
    queue = [other for other in staying if not other.ward]
    free_beds = len(WARD_BEDS) - sum(1 for other in staying if other.ward)
    if patient not in queue[free_beds:]:
        return None
    cause = "a lack of ward beds"
    if free_beds:
        cause += f", or else #{queue[0].number} would, as the team chooses"
    return death_verdict(position, patient, cause)


class IntensiveCare(Expansion):
    title = "ICU"
    lesson = read_lesson(files(__package__).joinpath("lesson.toml").read_text("utf-8"))
    options = (Option(ICU, "ICU", "Critical patients who must be stabilized first."),)
    rules = (
        "shock", "slow shock", "ecg", "hung", "stabilized", "detached", "wrong pids", "exit", "chosen bed", "no bed",
    )  # fmt: skip
    objectives = ICU
    beds = BEDS
    goals = ICU_GOALS
    chart_type = IcuChart
    number_fields = IcuNumbers
    card_fields = IcuCard
    slots = (ICU,)
    example_moves = ("accept #7 ICU2", "stabilize #7", "transfer #7 B")
    protection = "a Stability token"

    def check_cards(self, box: Box) -> None:
        for card in box.decks.get(ECG, ()):
            if len(set(box.card_as(IcuCard, card).waves)) != WAVES_ON_A_CARD:
                raise BadSetup(f"The components cannot be used: {card} needs each of the four waves once.")

    def is_on(self, options: Mapping[str, str]) -> bool:
        return options[ICU] == "on"

    def about(self, box: Box) -> str:
        toll = box.numbers_as(IcuNumbers).detached_pids.value
        return (
            "ICU Patients come from the Hospitalized deck, and count as Hospitalized. All are Critical: Accept and "
            "Stabilize one in the round that they arrive, or they die. Only in a ward can they be examined and "
            f"treated. An action on one with wrong or missing PIDs costs {toll} MP, and "
            "wrong PIDs kill at evaluation. After discharges, those still in the ICU take a ward bed, or die if there "
            "is none. Whoever ends the round chooses for the team who gets the last bed, and the ward where an "
            "epidemic is at stake. The ICU has its own Objectives."
        )

    def actions(self, options: Mapping[str, str]) -> Iterable[Action]:
        return Accept(), Stabilize(), Transfer()

    def decks(self, options: Mapping[str, str]) -> Mapping[str, str]:
        return {ICU: HOSPITALIZED, ECG: ECG}

    def bars_from_ward(self, patient: Patient) -> bool:
        return is_icu_patient(patient)

    def missing(self, position: Position, patient: Patient) -> list[str]:
        needs: list[str] = []
        if not is_icu_patient(patient):
            return needs
        if patient.chart(IcuChart).stabilized:
            if pids_are_wrong(position, patient):
                needs.append("the right PIDs")
            if not patient.ward:
                needs.append("a ward bed")
        else:
            if not patient.bed:
                needs.append("an ICU bed")
            procedures = procedure_words(position, patient)
            needs.append(f"stabilizing ({procedures})" if procedures else "stabilizing")
        return needs

    def toll(self, position: Position, patient: Patient, verb: str) -> Verdict | None:
        if verb == Stabilize.key or not _is_detached(position, patient):
            return None
        cost = position.box.numbers_as(IcuNumbers).detached_pids.value
        return Verdict(full_name(position, patient), "has the wrong PIDs", points=-cost, rule="detached")

    def protects(self, patient: Patient) -> bool:
        return patient.chart(IcuChart).stability_token

    def checks(self, state: State) -> Iterator[Verdict]:
        for patient in list(state.patients.values()):
            if _is_detached(state, patient):
                yield die(state, patient, _WRONG_PIDS, "wrong pids")

    def question(self, position: Position) -> Question | None:
        return leaving.question(position)

    def settle(self, state: State, move: Move) -> Iterator[Verdict]:
        (ward,) = move.words
        yield leaving.leave(state, state.patients[move.patient], ward, "chosen bed")

    def after_discharges(self, state: State) -> Iterator[Verdict]:
        yield from leaving.empty_the_icu(state)
        for number in list(state.patients):
            state.change_chart(number, IcuChart, stability_token=False)

    def foresees(self, position: Position, patient: Patient) -> Verdict | None:
        if _is_detached(position, patient):
            return death_verdict(position, patient, _WRONG_PIDS)
        if patient.bed in BEDS and not position.last_round:
            return _foresee_no_bed(position, patient)
        return None

    def notes(self, position: Position, patient: Patient) -> list[str]:
        chart = patient.chart(IcuChart)
        notes = []
        if chart.stability_token:
            notes.append("Stability token")
        if chart.pids:
            notes.append(f"PIDs {' '.join(chart.pids)}")
        return notes

    def urgent_work(self, position: Position, patient: Patient) -> Work:
        if not is_icu_patient(patient):
            return NO_WORK
        due = procedures_due(position, patient)
        if patient.chart(IcuChart).stabilized and not due:
            return NO_WORK
        delays = 0.0
        if ECG in due:
            delays += MISSES
        if DEFIBRILLATION in due:
            delays += _SLOW_SHOCKS
        # One who has no bed must be accepted first.
        return Work(doctor=1 if patient.bed else 2, delays=delays)

    def cards_of(self, patient: Patient) -> Iterable[str]:
        card = patient.chart(IcuChart).ecg_card
        return [card] if card else []

    def chart_from_tokens(self, tokens: Mapping[str, list[str]]) -> Saved:
        return {
            "defibrillated": bool(tokens.get("defibrillation")),
            "ecg_card": "".join(tokens.get("ecg", [])),
            "pids": tokens.get("pids", []),
            "stabilized": bool(tokens.get("stabilized")),
            "stability_token": bool(tokens.get("stability")),
        }
