"""What a patient still needs, has had too much of, and is worth."""

from functools import lru_cache
from typing import NamedTuple

from games.rush_md.box import EPIDEMIC, HOSPITALIZED, REGULAR, Card
from games.rush_md.hooks import Action
from games.rush_md.items import brief, in_order, without
from games.rush_md.lineup import actions_of, in_play
from games.rush_md.state import Patient, Position


class Surplus(NamedTuple):
    """The items that a patient was given beyond what their cards list."""

    bedside: list[str]
    surgery: list[str]

    @property
    def items(self) -> list[str]:
        return self.bedside + self.surgery


class _Balance(NamedTuple):
    """A patient's cards, set against what has been done for them. Every field is empty once the two agree."""

    signs_due: tuple[str, ...]
    medicine_due: tuple[str, ...]
    surgery_due: tuple[str, ...]
    bedside_surplus: tuple[str, ...]
    surgery_surplus: tuple[str, ...]

    @property
    def has_dues(self) -> bool:
        return bool(self.signs_due or self.medicine_due or self.surgery_due)


def full_name(position: Position, patient: Patient) -> str:
    name = f"#{patient.number} {position.card(patient).name}"
    return f"{name} epidemic" if patient.pile == EPIDEMIC else name


def cards_of(position: Position, patient: Patient) -> list[Card]:
    """Return the patient's own card, and then their diagnoses."""
    return [position.box.cards[card] for card in (patient.card, *patient.diagnoses)]


def worth(position: Position, patient: Patient) -> int:
    return sum(card.reputation for card in cards_of(position, patient))


def waits_for_bed(patient: Patient) -> bool:
    return patient.pile == HOSPITALIZED and not patient.bed


def is_within_reach(patient: Patient) -> bool:
    """Return whether the patient is where exams and treatment are given: with the outpatients, or in a ward."""
    return patient.pile == REGULAR or bool(patient.ward)


def is_barred_from_ward(position: Position, patient: Patient) -> bool:
    return any(expansion.bars_from_ward(patient) for expansion in in_play(position))


def medicine_listed(position: Position, patient: Patient) -> list[str]:
    return in_order(item for card in cards_of(position, patient) for item in card.items)


def surgery_listed(position: Position, patient: Patient) -> list[str]:
    """Return all that the patient's Surgery Folders list."""
    return in_order(item for card in cards_of(position, patient) for item in card.surgery)


@lru_cache(maxsize=2048)
def _balance(
    examined: tuple[str, ...], given: tuple[str, ...], operated: tuple[str, ...], card: Card, *diagnoses: Card
) -> _Balance:
    """Most patients are the same from one move to the next, and each is asked about many times."""
    medicine = in_order(item for each in (card, *diagnoses) for item in each.items)
    surgery = in_order(item for each in (card, *diagnoses) for item in each.surgery)
    return _Balance(
        signs_due=tuple(without(card.signs, examined)),
        medicine_due=tuple(without(medicine, given)),
        surgery_due=tuple(without(surgery, operated)),
        bedside_surplus=tuple(without(given, medicine)),
        surgery_surplus=tuple(without(operated, surgery)),
    )


def _balance_of(position: Position, patient: Patient) -> _Balance:
    cards = position.box.cards
    diagnoses = [cards[key] for key in patient.diagnoses] if patient.diagnoses else ()
    return _balance(patient.examined, patient.given, patient.operated, cards[patient.card], *diagnoses)


def medicine_due(position: Position, patient: Patient) -> list[str]:
    return list(_balance_of(position, patient).medicine_due)


def surgery_due(position: Position, patient: Patient) -> list[str]:
    return list(_balance_of(position, patient).surgery_due)


def signs_due(position: Position, patient: Patient) -> list[str]:
    return list(_balance_of(position, patient).signs_due)


def extras_due(position: Position, patient: Patient) -> list[str]:
    """Return what the expansions require beyond exams and items, in words."""
    return [need for expansion in in_play(position) for need in expansion.missing(position, patient)]


def exams_for(position: Position, patient: Patient, sign: str) -> list[Action]:
    return [action for action in actions_of(position).values() if action.examines(patient, sign)]


def surplus(position: Position, patient: Patient) -> Surplus:
    balance = _balance_of(position, patient)
    return Surplus(list(balance.bedside_surplus), list(balance.surgery_surplus))


def lacks_anything(position: Position, patient: Patient) -> bool:
    return _balance_of(position, patient).has_dues or bool(extras_due(position, patient))


def is_ready(position: Position, patient: Patient) -> bool:
    return not any(_balance_of(position, patient)) and not extras_due(position, patient)


def needs_in_order(position: Position, patient: Patient) -> list[str]:
    """List all that the patient lacks, in the order in which it can be done."""
    balance = _balance_of(position, patient)
    exams = [" or ".join(exam.title for exam in exams_for(position, patient, sign)) for sign in balance.signs_due]
    extras = extras_due(position, patient)
    if is_barred_from_ward(position, patient):
        needs = [*extras, *exams]
    elif waits_for_bed(patient):
        needs = ["a bed", *exams, *extras]
    else:
        needs = [*exams, *extras]
    needs.append(brief(balance.medicine_due))
    if surgery := balance.surgery_due:
        needs.append(f"surgery ({brief(surgery)})")
    return [need for need in needs if need]


def needs_in_words(position: Position, patient: Patient) -> str:
    return ", ".join(needs_in_order(position, patient))
