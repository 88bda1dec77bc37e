"""Research Tasks: a goal for each round's discharges."""

from collections.abc import Callable, Iterator

from engine.wording import count
from games.rush_md.box import HOSPITALIZED, REGULAR, RESEARCH
from games.rush_md.rules.exams import IMAGING_SIGNS, LAB_SIGNS
from games.rush_md.state import Patient, Position, State, Verdict

_ASKS: dict[str, tuple[str, Callable[[Patient], bool]]] = {
    "any": ("patient{}", lambda one: True),
    REGULAR: ("Regular Patient{}", lambda one: one.pile == REGULAR),
    HOSPITALIZED: ("Hospitalized Patient{}", lambda one: one.pile == HOSPITALIZED),
    "surgery": ("patient{} who had surgery", lambda one: bool(one.operated)),
    "worse": ("Serious or Critical patient{}", lambda one: one.condition > 0),
    "lab": ("patient{} with an Infection or Autoimmune sign", lambda one: any(s in LAB_SIGNS for s in one.examined)),
    "imaging": (
        "patient{} with a Physical or Neuropsych sign",
        lambda one: any(s in IMAGING_SIGNS for s in one.examined),
    ),
    "two-signs": ("patient{} with two signs", lambda one: len(one.examined) > 1),
}


def counts_for(position: Position, patient: Patient) -> bool:
    return _ASKS[position.box.cards[position.research].asks or "any"][1](patient)


def task_words(position: Position) -> str:
    card = position.box.cards[position.research]
    whom = _ASKS[card.asks or "any"][0]
    wanted = count(card.discharges[position.seats - 1], whom.format(""), whom.format("s"))
    return f"{card.name}: discharge {wanted} this round, for {card.reputation} Reputation"


def show_task(state: State) -> None:
    if state.research:
        state.put_under(RESEARCH, state.research)
    state.research = state.draw(RESEARCH) if state.piles.get(RESEARCH) else ""


def judge_task(state: State, discharged: list[Patient]) -> Iterator[Verdict]:
    if state.research:
        card, done = state.box.cards[state.research], sum(counts_for(state, one) for one in discharged)
        met = done >= (wanted := card.discharges[state.seats - 1])
        words = f"{'met' if met else 'missed'}, with {done} of {wanted}"
        yield Verdict(card.name, words, state.earn("Research Tasks", card.reputation * met), rule="research" * met)
