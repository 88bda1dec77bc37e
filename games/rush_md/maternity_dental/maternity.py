"""The Maternity Clinic's patients, and its two checks at evaluation."""

from collections.abc import Iterable, Iterator, Mapping

from engine.wording import count, listed
from games.rush_md.box import HOSPITALIZED, REGULAR, Box, deck_of
from games.rush_md.hooks import Action, Expansion
from games.rush_md.maternity_dental.delivery import LOOKS, Delivery, expected
from games.rush_md.maternity_dental.labor import BABIES, LABOR, MATERNITY, LaborMonitoring, babies_in_beds
from games.rush_md.maternity_dental.prenatal import SEXES, UNCHECKED, PrenatalUltrasound
from games.rush_md.rules.needs import called
from games.rush_md.state import Patient, Position, State, Verdict

_MOTHERS, _SOURCE = "maternity-hospitalized", "Maternity checks"
_EXAMS = LaborMonitoring(), PrenatalUltrasound()


def _verify_ultrasound(state: State, mother: Patient) -> Verdict:
    key = state.face_down.pop(mother.number).deal(1, state.chance)[0]
    card = state.box.cards[key]
    state.put_under(deck_of(key), key)
    state.keep(mother.number, UNCHECKED)
    state.keep(mother.number, SEXES, *sorted(card.sexes))
    if sorted(card.sexes) == sorted(mother.has(SEXES)):
        return Verdict(
            called(state, mother), "had a right scan", state.earn(_SOURCE, card.reputation), rule="right scan"
        )
    words = f"had a wrong scan: it showed {listed(f'a {sex}' for sex in card.sexes)}"
    return Verdict(called(state, mother), words, points=-state.box.numbers.wrong_sexes.value, rule="wrong scan")


def _wrong_baby(position: Position, mother: Patient) -> Verdict | None:
    if not (mother.has(LABOR) and mother.has(BABIES)) or {*map(int, mother.has(BABIES))} == {
        *expected(position, mother)
    }:
        return None
    cost = position.box.numbers.wrong_babies.value
    return Verdict(called(position, mother), "was given the wrong baby", points=-cost, rule="wrong baby")


def _identify_newborns(state: State) -> list[Verdict]:
    """All are put right before any is scored, since two mothers may hold each other's."""
    verdicts, mothers = [], [one for one in state.patients.values() if one.has(LABOR) and one.has(BABIES)]
    for mother in mothers:
        key, name = mother.has(LABOR)[0], called(state, mother)
        state.keep(mother.number, BABIES, *map(str, expected(state, mother)))
        state.keep(mother.number, LABOR)
        state.put_under(deck_of(key), key)
        right = Verdict(name, "had the right baby", state.box.cards[key].reputation, rule="right baby")
        verdicts.append(_wrong_baby(state, mother) or right)
    return verdicts


class Maternity(Expansion):
    title = "Maternity Clinic"
    rules = (
        *("complication", "wrong bear", "monitored", "delivered", "twins"),
        *("right scan", "wrong scan", "right baby", "wrong baby"),
    )

    def is_on(self, options: Mapping[str, str]) -> bool:
        return options[MATERNITY] == "on"

    def about(self, box: Box) -> str:
        return (
            "A Regular mother stays with the outpatients and needs a Prenatal Ultrasound. A Hospitalized one needs a "
            "ward bed, Labor Monitoring and a Delivery. The two exams share one doctor slot. Scans and babies are "
            "checked once, before patients are evaluated, and a wrong one does not stop a discharge."
        )

    def actions(self, options: Mapping[str, str]) -> Iterable[Action]:
        return (*_EXAMS, Delivery())

    def decks(self, options: Mapping[str, str]) -> Mapping[str, str]:
        return {"maternity-regular": REGULAR, _MOTHERS: HOSPITALIZED} | {exam.pile: exam.pile for exam in _EXAMS}

    def missing(self, position: Position, patient: Patient) -> list[str]:
        return ["Delivery"] * (deck_of(patient.card) == _MOTHERS and not patient.has(BABIES))

    def foresees(self, position: Position, patient: Patient) -> Verdict | None:
        return _wrong_baby(position, patient)

    def checks(self, state: State) -> Iterator[Verdict]:
        yield from (_verify_ultrasound(state, one) for one in list(state.patients.values()) if one.has(UNCHECKED))
        for verdict in _identify_newborns(state):
            state.earn(_SOURCE, verdict.reputation)
            yield verdict

    def notes(self, position: Position, patient: Patient) -> list[str]:
        if patient.has(BABIES):
            wrong = _wrong_baby(position, patient)
            return ["Wrong baby" if wrong else count(len(patient.has(BABIES)), "baby", "babies")]
        return [" and ".join(patient.has(SEXES)).capitalize()] * bool(patient.has(SEXES))

    def cards_of(self, patient: Patient) -> Iterable[str]:
        return patient.has(LABOR)

    def face_down_pile(self, patient: Patient) -> str:
        return "".join(patient.has(UNCHECKED))

    def census(self, position: Position) -> Mapping[str, int]:
        in_beds = babies_in_beds(position)
        return {BABIES: len(in_beds) + sum(baby not in in_beds for baby in range(1, len(LOOKS) + 1))}
