"""The items that the stores hold, and their names."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from engine.wording import listed

Item = TypeVar("Item", bound=str)

PILLS = ("white", "blue", "orange")
DRUGS = ("green", "yellow")
IV = "iv"
SYRINGE = "syringe"
BLOOD = "blood"
ORGANS = ("heart", "lung", "liver", "bone")
MEDICINE = (*PILLS, *DRUGS, IV, SYRINGE)
"""What a nurse stores."""
INJECTED = (*DRUGS, BLOOD)
GIVABLE = (*PILLS, *DRUGS, IV, BLOOD, *ORGANS)
"""What a patient can be given, in the order in which it is listed."""
ITEMS = (*MEDICINE, BLOOD, *ORGANS)

_NAMES = {pill: f"{pill} pill" for pill in PILLS} | {drug: f"{drug} drug" for drug in DRUGS} | {IV: "IV bag"}


def name_of(item: str) -> str:
    return _NAMES.get(item, item)


def plural_of(item: str) -> str:
    return BLOOD if item == BLOOD else f"{name_of(item)}s"


def spelled(items: Iterable[str] | Mapping[str, int]) -> str:
    """List items in full, as in "2 white pills and 1 IV bag"."""
    return listed(
        f"{number} {name_of(item) if number == 1 else plural_of(item)}" for item, number in Counter(items).items()
    )


def brief(items: Iterable[str] | Mapping[str, int]) -> str:
    """List items for a line of the panel, as in "2 white, IV"."""
    if isinstance(items, Mapping):
        return _brief_counts(items)
    return _brief_items(tuple(items))


@lru_cache(maxsize=1024)
def _brief_items(items: tuple[str, ...]) -> str:
    return _brief_counts(Counter(items))


def _brief_counts(counts: Mapping[str, int]) -> str:
    entries = []
    for item, number in counts.items():
        name = "IV" if item == IV else item
        if number > 1 and item in (SYRINGE, *ORGANS):
            name = plural_of(item)
        entries.append(f"{number} {name}" if number > 1 else name)
    return ", ".join(entries)


def in_order(items: Iterable[Item]) -> list[Item]:
    return sorted(items, key=GIVABLE.index)


def without(items: Iterable[str], others: Iterable[str]) -> list[str]:
    """Return the items that are left when each of the others cancels one of its kind."""
    left = list(items)
    for item in others:
        if item in left:
            left.remove(item)
    return left


def with_syringes(items: Iterable[str]) -> list[str]:
    """Add a syringe for each kind of drug or blood, which is what giving the items in one action uses."""
    given = list(items)
    return given + [SYRINGE for kind in INJECTED if kind in given]
