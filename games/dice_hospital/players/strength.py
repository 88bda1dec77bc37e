"""How much healing a hospital's cards give in a usual round, judged from what they say. Tuned by self-play."""

from games.dice_hospital.box import Box
from games.dice_hospital.cards import Department, Specialist

_SICK = 3
"""Cards that heal only up to this value compete for the same few patients."""
_SICK_LEFT = 0.67
"""The share of those patients that one such card leaves for the next."""
_STARTING_USE = 0.88
_STAFFED = 0.7
"""What is left of a department's use for each worker that the hospital lacks."""
_PLAIN_STEPS = 1.25
"""For each worker in a department. More than one, as treatment also averts neglect."""


def _use(card: Department | Specialist) -> float:
    """How much of its full effect a card is worth, given how often it finds patients."""
    if isinstance(card, Department):
        if card.highest <= _SICK:
            return 0.65 if card.patients == 1 else 0.35
        return 0.3 if card.pattern else 1.05
    if card.colour:
        return {"again": 0.45, "another": 0.6, "matching": 0.5}[card.heals]
    if card.highest <= _SICK:
        return 0.45 if card.patients == 1 else 0.7
    return 0.85


def _extra_steps(card: Department | Specialist) -> float:
    """Beyond the one step that any worker can heal in a starting department."""
    return (card.patients * card.steps - isinstance(card, Department)) * _use(card)


def capacity(box: Box, improvements: tuple[str, ...]) -> float:
    """In steps a round."""
    cards = sorted((box.improvements[key] for key in improvements), key=_extra_steps, reverse=True)
    workers = box.numbers.nurses.value + sum(isinstance(card, Specialist) for card in cards)
    departments = _STARTING_USE * len(box.starting) + sum(_use(card) for card in cards if isinstance(card, Department))
    # Each needs the other, so this is a smooth minimum of the two.
    steps: float = _PLAIN_STEPS * workers * departments / (workers**4 + departments**4) ** 0.25
    sick, unstaffed = 1.0, -workers
    for card in cards:
        extra = _extra_steps(card)
        if card.highest <= _SICK:
            extra, sick = extra * sick, sick * _SICK_LEFT
        if isinstance(card, Department):
            unstaffed += 1
            extra *= _STAFFED ** max(0, unstaffed)
        steps += extra
    return steps


def gain(box: Box, improvements: tuple[str, ...], card: str) -> float:
    return capacity(box, (*improvements, card)) - capacity(box, improvements)
