"""The Maternity Clinic's patients, and its two checks at evaluation."""

from collections.abc import Iterable, Iterator, Mapping
from importlib.resources import files

from engine import BadSetup, Option
from engine.lessons import read_lesson
from engine.saving import Saved
from engine.wording import count
from games.rush_md.box import HOSPITALIZED, REGULAR, Box, deck_of
from games.rush_md.hooks import Action, Expansion
from games.rush_md.maternity_dental.components import (
    BABY_TOKENS,
    MATERNITY,
    MaternityCard,
    MaternityChart,
    MaternityNumbers,
    babies_in_beds,
)
from games.rush_md.maternity_dental.delivery import Delivery, expected_babies
from games.rush_md.maternity_dental.goals import MATERNITY_GOALS
from games.rush_md.maternity_dental.labor import LaborMonitoring
from games.rush_md.maternity_dental.prenatal import PrenatalUltrasound, sexes_in_words
from games.rush_md.rules.needs import full_name
from games.rush_md.state import Patient, Position, State, Verdict
from games.rush_md.work import NO_WORK, Work

_WRONG_BABY = "was given the wrong baby"
REGULAR_MOTHERS = "maternity-regular"
HOSPITALIZED_MOTHERS = "maternity-hospitalized"
_REPUTATION_SOURCE = "Maternity checks"
_LABOR_MONITORING = LaborMonitoring()
_ULTRASOUND = PrenatalUltrasound()


def _awaits_delivery(patient: Patient) -> bool:
    return deck_of(patient.card) == HOSPITALIZED_MOTHERS and not patient.chart(MaternityChart).babies


def _has_unchecked_babies(patient: Patient) -> bool:
    chart = patient.chart(MaternityChart)
    return bool(chart.labor_card and chart.babies)


def _check_scan(state: State, mother: Patient) -> Verdict:
    """Turn the scan's card over, score the reading, and put it right."""
    (card,) = state.face_down.pop(mother.number).deal(1, state.chance)
    state.put_under(deck_of(card), card)
    sexes = state.box.card_as(MaternityCard, card).sexes
    reading = mother.chart(MaternityChart).sexes
    state.change_chart(mother.number, MaternityChart, sexes=tuple(sorted(sexes)), scan_unchecked=False)

    name = full_name(state, mother)
    if sorted(reading) != sorted(sexes):
        cost = state.box.numbers_as(MaternityNumbers).wrong_sexes.value
        return Verdict(name, f"had a wrong scan: it showed {sexes_in_words(sexes)}", points=-cost, rule="wrong scan")
    reputation = state.box.cards[card].reputation
    state.earn(_REPUTATION_SOURCE, reputation)
    return Verdict(name, "had a right scan", reputation, rule="right scan")


def _wrong_baby_verdict(position: Position, mother: Patient) -> Verdict | None:
    if not _has_unchecked_babies(mother):
        return None
    if set(mother.chart(MaternityChart).babies) == set(expected_babies(position, mother)):
        return None
    cost = position.box.numbers_as(MaternityNumbers).wrong_babies.value
    return Verdict(full_name(position, mother), _WRONG_BABY, points=-cost, rule="wrong baby")


def _check_babies(state: State, mother: Patient) -> Verdict:
    """Judge a mother's babies, give her the right ones, and put her card back."""
    card = mother.chart(MaternityChart).labor_card
    verdict = _wrong_baby_verdict(state, mother)
    if verdict is None:
        reputation = state.box.cards[card].reputation
        verdict = Verdict(full_name(state, mother), "had the right baby", reputation, rule="right baby")
    state.change_chart(mother.number, MaternityChart, babies=expected_babies(state, mother), labor_card="")
    state.put_under(deck_of(card), card)
    return verdict


class Maternity(Expansion):
    title = "Maternity Clinic"
    lesson = read_lesson(files(__package__).joinpath("maternity_lesson.toml").read_text("utf-8"))
    options = (Option(MATERNITY, "Maternity", "Scans, labor and deliveries."),)
    rules = (
        "complication", "wrong bear", "monitored", "delivered", "twins",
        "right scan", "wrong scan", "right baby", "wrong baby",
    )  # fmt: skip
    goals = MATERNITY_GOALS
    chart_type = MaternityChart
    number_fields = MaternityNumbers
    card_fields = MaternityCard
    signs = (MATERNITY,)
    slots = (MATERNITY,)
    example_moves = ("deliver #7",)

    def check_cards(self, box: Box) -> None:
        for card in box.decks.get(_ULTRASOUND.pile, ()):
            if not box.card_as(MaternityCard, card).sexes:
                raise BadSetup(f"The components cannot be used: {card} needs one or two sexes.")

    def is_on(self, options: Mapping[str, str]) -> bool:
        return options[MATERNITY] == "on"

    def about(self, box: Box) -> str:
        return (
            "A Regular mother stays with the outpatients and needs a Prenatal Ultrasound. A Hospitalized one needs a "
            "ward bed, Labor Monitoring and a Delivery. The two exams share one doctor slot. Scans and babies are "
            "checked once, before patients are evaluated, and a wrong one does not stop a discharge."
        )

    def actions(self, options: Mapping[str, str]) -> Iterable[Action]:
        return _LABOR_MONITORING, _ULTRASOUND, Delivery()

    def decks(self, options: Mapping[str, str]) -> Mapping[str, str]:
        return {
            REGULAR_MOTHERS: REGULAR,
            HOSPITALIZED_MOTHERS: HOSPITALIZED,
            _LABOR_MONITORING.pile: _LABOR_MONITORING.pile,
            _ULTRASOUND.pile: _ULTRASOUND.pile,
        }

    def missing(self, position: Position, patient: Patient) -> list[str]:
        return [Delivery.title] if _awaits_delivery(patient) else []

    def checks(self, state: State) -> Iterator[Verdict]:
        for patient in list(state.patients.values()):
            if patient.chart(MaternityChart).scan_unchecked:
                yield _check_scan(state, patient)
        # All are put right before the first verdict can end the game, since two mothers may hold each other's babies.
        mothers = [patient for patient in state.patients.values() if _has_unchecked_babies(patient)]
        verdicts = [_check_babies(state, mother) for mother in mothers]
        for verdict in verdicts:
            state.earn(_REPUTATION_SOURCE, verdict.reputation)
            yield verdict

    def foresees(self, position: Position, patient: Patient) -> Verdict | None:
        if patient.chart(MaternityChart).scan_unchecked:
            cost = position.box.numbers_as(MaternityNumbers).wrong_sexes.value
            return Verdict(full_name(position, patient), f"has a scan that costs {cost} MP if it is wrong")
        return _wrong_baby_verdict(position, patient)

    def notes(self, position: Position, patient: Patient) -> list[str]:
        chart = patient.chart(MaternityChart)
        if _wrong_baby_verdict(position, patient):
            return ["Wrong baby"]
        if chart.babies:
            return [count(len(chart.babies), "baby", "babies")]
        if chart.sexes:
            return [" and ".join(chart.sexes).capitalize()]
        return []

    def further_work(self, position: Position, patient: Patient) -> Work:
        return Work(doctor=1) if _awaits_delivery(patient) else NO_WORK

    def cards_of(self, patient: Patient) -> Iterable[str]:
        card = patient.chart(MaternityChart).labor_card
        return [card] if card else []

    def face_down_pile(self, patient: Patient) -> str:
        return _ULTRASOUND.pile if patient.chart(MaternityChart).scan_unchecked else ""

    def census(self, position: Position) -> Mapping[str, int]:
        # A baby that lay in two beds would be counted twice here, and only once in `babies_in_beds`.
        in_beds = sum(len(patient.chart(MaternityChart).babies) for patient in position.patients.values())
        on_the_table = BABY_TOKENS - len(babies_in_beds(position))
        return {"babies": in_beds + on_the_table}

    def chart_from_tokens(self, tokens: Mapping[str, list[str]]) -> Saved:
        return {
            "labor_card": "".join(tokens.get("labor", [])),
            "babies": [int(baby) for baby in tokens.get("babies", [])],
            "sexes": tokens.get("sexes", []),
            "scan_unchecked": bool(tokens.get("unchecked")),
        }
