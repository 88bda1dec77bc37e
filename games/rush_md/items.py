"""What the stores hold."""

from collections import Counter
from collections.abc import Iterable, Mapping

from engine.wording import listed

PILLS = ("white", "blue", "orange")
DRUGS = ("green", "yellow")
IV, SYRINGE, BLOOD = "iv", "syringe", "blood"
ORGANS = ("heart", "lung", "liver", "bone")
MEDICINE = (*PILLS, *DRUGS, IV, SYRINGE)
"""What a nurse stores."""
INJECTED = (*DRUGS, BLOOD)
GIVEN = (*PILLS, *DRUGS, IV, BLOOD, *ORGANS)
ITEMS = (*MEDICINE, BLOOD, *ORGANS)

_NAMES = {one: f"{one} pill" for one in PILLS} | {one: f"{one} drug" for one in DRUGS} | {IV: "IV bag"}


def name_of(item: str, number: int = 1) -> str:
    return _NAMES.get(item, item) + "s" * (number != 1 and item != BLOOD)


def spelled(items: Iterable[str] | Mapping[str, int]) -> str:
    return listed(f"{number} {name_of(item, number)}" for item, number in Counter(items).items())


def brief(items: Iterable[str] | Mapping[str, int]) -> str:
    """For a line of the panel."""
    return ", ".join(
        f"{f'{number} ' * (number > 1)}{'IV' if item == IV else item}" for item, number in Counter(items).items()
    )


def without(items: Iterable[str], others: Iterable[str]) -> list[str]:
    left = list(items)
    for item in others:
        if item in left:
            left.remove(item)
    return left


def with_syringes(items: Iterable[str]) -> list[str]:
    """Each kind of drug or blood given in one action uses a syringe."""
    given = list(items)
    return given + [SYRINGE for kind in INJECTED if kind in given]
