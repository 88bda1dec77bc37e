"""How much healing a hospital's cards give in a usual round, judged from what they say. Tuned by self-play."""

from games.dice_hospital.box import Box
from games.dice_hospital.cards import Department, Improvement, Specialist

_SICK = 3
"""Cards that heal only up to this value compete for the same few patients."""
_SICK_LEFT = 0.67
"""One such card leaves this share of those patients for the next."""
_STAFFED = 0.7
"""A department keeps this share of its use for each worker that the hospital lacks."""
_PLAIN_STEPS = 1.25
"""A worker in a department is worth more than its one step, because treatment also averts neglect."""

# A card's use is the share of its full effect that it is worth, given how often it finds patients.
_STARTING_DEPARTMENT_USE = 0.88
_DEPARTMENT_USE = {"one sick": 0.65, "several sick": 0.35, "pattern": 0.3, "other": 1.05}
_COLOURED_SPECIALIST_USE = {"again": 0.45, "another": 0.6, "matching": 0.5}
_PLAIN_SPECIALIST_USE = {"one sick": 0.45, "several sick": 0.7, "other": 0.85}


def _whom_it_heals(card: Improvement) -> str:
    if card.highest <= _SICK:
        return "one sick" if card.patients == 1 else "several sick"
    if isinstance(card, Department) and card.pattern:
        return "pattern"
    return "other"


def _use(card: Improvement) -> float:
    if not isinstance(card, Specialist):
        return _DEPARTMENT_USE[_whom_it_heals(card)]
    if card.colour_word:
        return _COLOURED_SPECIALIST_USE[card.heals]
    return _PLAIN_SPECIALIST_USE[_whom_it_heals(card)]


def _extra_steps(card: Improvement) -> float:
    """Return what the card heals beyond the one step that any worker can heal in a starting department."""
    steps = card.patients * card.steps
    if isinstance(card, Department):
        steps -= 1
    return steps * _use(card)


def _plain_steps(workers: int, departments: float) -> float:
    """Workers and departments each need the other, so this follows a smooth minimum of the two."""
    steps: float = _PLAIN_STEPS * workers * departments / (workers**4 + departments**4) ** 0.25
    return steps


def capacity(box: Box, improvements: tuple[str, ...]) -> float:
    """Return the steps that a hospital with these improvements heals in a usual round."""
    cards = sorted((box.improvements[key] for key in improvements), key=_extra_steps, reverse=True)
    tiles = [card for card in cards if isinstance(card, Department)]
    workers = box.numbers.nurses.value + len(cards) - len(tiles)
    departments = _STARTING_DEPARTMENT_USE * len(box.starting_departments) + sum(map(_use, tiles))
    steps = _plain_steps(workers, departments)
    # The strongest cards have the first call on sick patients and on workers.
    sick_left = 1.0
    tiles_counted = 0
    for card in cards:
        extra = _extra_steps(card)
        if card.highest <= _SICK:
            extra *= sick_left
            sick_left *= _SICK_LEFT
        if isinstance(card, Department):
            tiles_counted += 1
            extra *= _STAFFED ** max(0, tiles_counted - workers)
        steps += extra
    return steps


def added_capacity(box: Box, improvements: tuple[str, ...], card: str) -> float:
    return capacity(box, (*improvements, card)) - capacity(box, improvements)
