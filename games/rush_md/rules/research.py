"""Research Tasks: a goal for each round's discharges."""

from collections.abc import Callable
from typing import NamedTuple

from engine.wording import count
from games.rush_md.box import HOSPITALIZED, REGULAR, RESEARCH, Card
from games.rush_md.rules.exams import IMAGING_SIGNS, LAB_SIGNS
from games.rush_md.state import Patient, Position, State, Verdict


class _Group(NamedTuple):
    """The patients that a Research Task asks for."""

    singular: str
    plural: str
    includes: Callable[[Patient], bool]


def _patients(description: str, includes: Callable[[Patient], bool]) -> _Group:
    return _Group(f"patient {description}", f"patients {description}", includes)


def _had_exam_for(signs: tuple[str, ...]) -> Callable[[Patient], bool]:
    return lambda patient: any(sign in signs for sign in patient.examined)


_GROUPS = {
    "any": _Group("patient", "patients", lambda patient: True),
    REGULAR: _Group("Regular Patient", "Regular Patients", lambda patient: patient.pile == REGULAR),
    HOSPITALIZED: _Group("Hospitalized Patient", "Hospitalized Patients", lambda patient: patient.pile == HOSPITALIZED),
    "worse": _Group(
        "Serious or Critical patient", "Serious or Critical patients", lambda patient: patient.condition > 0
    ),
    "surgery": _patients("who had surgery", lambda patient: bool(patient.operated)),
    "lab": _patients("with an Infection or Autoimmune sign", _had_exam_for(LAB_SIGNS)),
    "imaging": _patients("with a Physical or Neuropsych sign", _had_exam_for(IMAGING_SIGNS)),
    "two-signs": _patients("with two signs", lambda patient: len(patient.examined) > 1),
}


def _group_of(card: Card) -> _Group:
    return _GROUPS[card.asks or "any"]


def _wanted(position: Position, card: Card) -> str:
    group = _group_of(card)
    return count(card.discharges[position.seats - 1], group.singular, group.plural)


def task_words(position: Position) -> str:
    card = position.box.cards[position.research]
    return f"{card.name}: discharge {_wanted(position, card)} this round, for {card.reputation} Reputation"


def short_task_words(position: Position) -> str:
    card = position.box.cards[position.research]
    return f"Discharge {_wanted(position, card)} this round: +{card.reputation}★"


def show_next_task(state: State) -> None:
    if state.research:
        state.put_under(RESEARCH, state.research)
    state.research = state.draw(RESEARCH) if state.piles.get(RESEARCH) else ""


def judge_task(state: State, discharged: list[Patient]) -> Verdict:
    card = state.box.cards[state.research]
    done = sum(1 for patient in discharged if _group_of(card).includes(patient))
    wanted = card.discharges[state.seats - 1]
    if done < wanted:
        return Verdict(card.name, f"missed, with {done} of {wanted}")
    state.earn("Research Tasks", card.reputation)
    return Verdict(card.name, f"met, with {done} of {wanted}", card.reputation, rule="research")
