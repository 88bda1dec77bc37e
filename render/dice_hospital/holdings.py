"""The cards and staff of a hospital, as both its picture and its text form show them."""

from typing import NamedTuple

from games.dice_hospital.box import NURSE
from games.dice_hospital.rules.activation import free_workers
from games.dice_hospital.state import Hospital, View


class HeldCard(NamedTuple):
    key: str
    partner: str = ""
    """This is the worker in a department, or the department that a specialist is in."""
    used: bool = False
    """A card has a partner and is not used if the partner is of the round that has ended."""
    just_gained: bool = False


def free_nurses(view: View, hospital: Hospital) -> int:
    return free_workers(view, hospital).count(NURSE)


def held_cards(view: View, hospital: Hospital) -> list[HeldCard]:
    """Return the departments and then the specialists.

    Of two copies, the first is used first and the last is the newer. Until new patients come, the departments keep the
    workers of the round that has ended.
    """
    keys = [*view.box.starting_departments, *hospital.improvements]
    pairs = [(department, worker) for worker, department in hospital.placed + hospital.news.placed]
    pairs += hospital.placed
    cards = []
    for index, key in enumerate(keys):
        partners = [partner for card, partner in pairs if card == key]
        earlier_copies = keys[:index].count(key)
        partner = partners[earlier_copies] if earlier_copies < len(partners) else ""
        is_last_copy = key not in keys[index + 1 :]
        just_gained = key == hospital.news.gained and is_last_copy
        cards.append(HeldCard(key, partner, used=bool(partner and hospital.placed), just_gained=just_gained))
    return sorted(cards, key=lambda card: card.key in view.box.specialists)


def administrators_shown(view: View, seat: int) -> tuple[str, ...]:
    """Everyone sees an appointed administrator. Until set-up ends, only its owner sees the one that was kept."""
    hospital = view.hospitals[seat]
    if hospital.administrator:
        return (hospital.administrator,)
    if seat == view.seat and not hospital.appointing:
        return view.hand
    return ()
