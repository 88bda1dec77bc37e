"""The cards and staff of a hospital, as both its picture and its text form show them."""

from typing import NamedTuple

from games.dice_hospital.box import NURSE
from games.dice_hospital.rules.activation import free_workers
from games.dice_hospital.state import Hospital, View


class HeldCard(NamedTuple):
    key: str
    used: bool
    just_gained: bool


def free_nurses(view: View, hospital: Hospital) -> int:
    return free_workers(view, hospital).count(NURSE)


def held_cards(view: View, hospital: Hospital) -> list[HeldCard]:
    """Return the departments and specialists. Of two copies, the first is used first and the last is the newer."""
    keys = [*view.box.starting_departments, *hospital.improvements]
    used = [placement.worker for placement in hospital.placed]
    used += [placement.department for placement in hospital.placed]
    cards = []
    for index, key in enumerate(keys):
        earlier_copies = keys[:index].count(key)
        is_last_copy = key not in keys[index + 1 :]
        just_gained = key == hospital.news.gained and is_last_copy
        cards.append(HeldCard(key, used=earlier_copies < used.count(key), just_gained=just_gained))
    return cards


def administrators_shown(view: View, seat: int) -> tuple[str, ...]:
    """Everyone sees an appointed administrator. Until set-up ends, only its owner sees the one that was kept."""
    hospital = view.hospitals[seat]
    if hospital.administrator:
        return (hospital.administrator,)
    if seat == view.seat and not hospital.appointing:
        return view.hand
    return ()
