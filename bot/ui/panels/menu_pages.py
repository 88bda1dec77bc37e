"""Dealing a step's menus into pages that each fit a message, so that no choice is lost."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.ui import limits
from bot.ui.card import Card
from engine import Menu

AddMenu = Callable[[Card, Menu], None]

_EMPTY_ROOM = Card().room
_EMPTY_SPARE_BYTES = Card().spare_bytes


class Room(NamedTuple):
    """This is an amount of each thing that a message can run out of."""

    components: int
    bytes: int
    choices: int
    """These are buttons and menu entries together."""

    def holds(self, other: "Room") -> bool:
        return all(spare >= 0 for spare in self.less(other))

    def less(self, other: "Room") -> "Room":
        return Room(self.components - other.components, self.bytes - other.bytes, self.choices - other.choices)


def add_page(card: Card, menus: Sequence[Menu], room: Room, add_menu: AddMenu, page: int) -> int:
    """Add one page of the menus to the card, and return how many pages there are. The pages go round."""
    # Most steps have one page, and then the card that measures it need not be built again.
    whole = card.continuation()
    for menu in menus:
        add_menu(whole, menu)
    if room.holds(_size_of(whole, sum(len(menu.choices) for menu in menus))):
        card.extend(whole)
        return 1
    pages = paginate(menus, room, add_menu)
    for menu in pages[page % len(pages)]:
        add_menu(card, menu)
    return len(pages)


def paginate(menus: Sequence[Menu], room: Room, add_menu: AddMenu) -> list[list[Menu]]:
    """Return the menus of each page. `add_menu` is what will put them on a card, and is used to measure them."""
    pages: list[list[Menu]] = [[]]
    left = room
    for menu in menus:
        for part, size in _split(menu, room, add_menu):
            if pages[-1] and not left.holds(size):
                pages.append([])
                left = room
            pages[-1].append(part)
            left = left.less(size)
    return pages


def _split(menu: Menu, room: Room, add_menu: AddMenu) -> list[tuple[Menu, Room]]:
    """Split a menu into the longest parts that each fit a page, and return each with its size."""
    most = limits.SELECT_OPTIONS
    while True:
        parts = [
            replace(menu, title=title, choices=tuple(choices))
            for title, choices in limits.split_select(menu.title, menu.choices, most)
        ]
        sized = [(part, _size(part, add_menu)) for part in parts]
        if all(room.holds(size) for _, size in sized):
            return sized
        if menu.buttons:
            menu = replace(menu, buttons=False)
        elif menu.pick > 1 or most == 1:
            # Choices that are picked together must stay in one select. The card shortens their words.
            return sized
        else:
            largest = max(size.bytes for _, size in sized)
            most = max(1, min(most - 1, most * room.bytes // largest))


def _size(menu: Menu, add_menu: AddMenu) -> Room:
    card = Card()
    add_menu(card, menu)
    return _size_of(card, len(menu.choices))


def _size_of(card: Card, choices: int) -> Room:
    return Room(_EMPTY_ROOM - card.room, _EMPTY_SPARE_BYTES - card.spare_bytes, choices)
