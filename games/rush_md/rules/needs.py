"""What a patient still needs, has had too much of, and is worth."""

from games.rush_md.box import EPIDEMIC, Card
from games.rush_md.hooks import Action, actions_of, in_play
from games.rush_md.items import GIVEN, without
from games.rush_md.state import Patient, Position


def cards_of(position: Position, patient: Patient) -> list[Card]:
    return [position.box.cards[card] for card in (patient.card, *patient.diagnoses)]


def treatment(position: Position, patient: Patient) -> list[str]:
    return sorted((item for card in cards_of(position, patient) for item in card.items), key=GIVEN.index)


def folders(position: Position, patient: Patient) -> list[str]:
    """All that its Surgery Folders list."""
    return sorted((item for card in cards_of(position, patient) for item in card.surgery), key=GIVEN.index)


def medicine_due(position: Position, patient: Patient) -> list[str]:
    return without(treatment(position, patient), patient.given)


def surgery_due(position: Position, patient: Patient) -> list[str]:
    return without(folders(position, patient), patient.operated)


def signs_due(position: Position, patient: Patient) -> list[str]:
    return without(position.card(patient).signs, patient.examined)


def procedures_due(position: Position, patient: Patient) -> list[str]:
    return [need for one in in_play(position) for need in one.missing(position, patient)]


def surplus(position: Position, patient: Patient) -> tuple[list[str], list[str]]:
    """Given at the bedside, and in an operating room."""
    return without(patient.given, treatment(position, patient)), without(patient.operated, folders(position, patient))


def lacks_anything(position: Position, patient: Patient) -> bool:
    return any(due(position, patient) for due in (signs_due, medicine_due, surgery_due, procedures_due))


def is_ready(position: Position, patient: Patient) -> bool:
    return not lacks_anything(position, patient) and not any(surplus(position, patient))


def worth(position: Position, patient: Patient) -> int:
    return sum(card.reputation for card in cards_of(position, patient))


def called(position: Position, patient: Patient) -> str:
    return f"#{patient.number} {position.card(patient).name}" + " epidemic" * (patient.pile == EPIDEMIC)


def exams_for(position: Position, patient: Patient, sign: str) -> list[Action]:
    return [action for action in actions_of(position).values() if action.examines(patient, sign)]
