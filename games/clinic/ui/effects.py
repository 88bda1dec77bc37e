"""What each piece is for, and what building it at one place would do."""

from typing import NamedTuple

from engine.wording import count, listed
from games.clinic import pieces
from games.clinic.hooks import in_play
from games.clinic.pieces import FIXTURES, SERVICES, Person, Role
from games.clinic.plot import floor_of
from games.clinic.rules.placement import with_piece
from games.clinic.rules.rooms import buildings, functional_rooms, lacks, triage_works
from games.clinic.rules.routes import Route, routes
from games.clinic.state import Clinic, View
from games.clinic.wording import opening_a_sentence


def _liftable_words(view: View) -> str:
    for expansion in in_play(view):
        if words := expansion.liftable_words():
            return words
    return "all your cars"


def purpose(view: View, piece: str) -> str:
    """Say in a few words what a piece is for."""
    if piece in SERVICES:
        return f"Treatment rooms beside it treat {piece}"
    numbers = view.box.numbers
    cars = _liftable_words(view)
    purposes = {
        pieces.TREATMENT: "Two patients, once beside a hub and a supply room",
        pieces.SUPPLY: "Makes treatment rooms work; holds an orderly",
        pieces.OPERATING: "One doctor and one nurse treat any colour",
        pieces.OUTPATIENT: "One doctor treats anyone, for half the fee",
        pieces.LABORATORY: f"Its doctor rises {count(numbers.laboratory_levels.value, 'level')} a round",
        pieces.TRIAGE: f"With an entrance, saves up to {numbers.triage_time.value} time a round",
        pieces.ENTRANCE: f"A way in, and {numbers.queue_points_per_entrance.value} more queue points",
        pieces.HELIPAD: f"A way in from above, and {numbers.queue_points_per_entrance.value} more queue points",
        pieces.CONVEYOR: "From one conveyor to another takes no time",
        pieces.GARDEN: f"+${view.box.business.garden_fee.value} on each fee in a treatment room beside it",
        pieces.LOT: f"Holds {numbers.lot_cars.value} cars, and lets you rearrange {cars}",
        pieces.UPGRADE: f"The lot holds {numbers.upgraded_lot_cars.value}, and you may rearrange {cars}",
    }
    if piece in purposes:
        return purposes[piece]
    owner = next(expansion for expansion in in_play(view) if piece in expansion.modules)
    return owner.module_purpose(piece)


class Effects(NamedTuple):
    """What building a piece at one place would do, as phrases."""

    gains: list[str]
    drawbacks: list[str]

    def rank(self) -> tuple[bool, int]:
        """Put places that gain something first, and then those with the fewest drawbacks."""
        return not self.gains, len(self.drawbacks)

    def sentence(self) -> str:
        return opening_a_sentence("; ".join(self.gains + self.drawbacks))


def effects(view: View, before: Clinic, piece: str, place: str) -> Effects:
    after = with_piece(before, piece, place)
    gains, drawbacks = [], []

    already_functional = functional_rooms(view, before)
    made_functional = [room for room in functional_rooms(view, after) if room not in already_functional]
    if made_functional:
        gains.append(_functional_words(view, made_functional, place))
    elif piece == pieces.TREATMENT:
        missing = [f"no {need.removeprefix('a ')}" for need in lacks(view, after, place)]
        drawbacks.append(f"this room will not work: {', '.join(missing)}")

    if piece == pieces.GARDEN:
        rooms = [space for space in view.plot.adjacent[place] if before.modules.get(space) == pieces.TREATMENT]
        if rooms:
            gains.append(f"+${view.box.business.garden_fee.value} a patient in {listed(rooms)}")
        else:
            drawbacks.append("raises no fee: no treatment room beside it")
    if triage_works(after) and not triage_works(before):
        gains.append("makes triage work")
    gains += _better_ways(view, before, after)

    if piece not in FIXTURES and before.entrances:
        route = ways_in(view, after).get(place)
        drawbacks.append(f"{route.time} time from outside" if route else "no way in yet")
        if len(buildings(view.plot, after)) > len(buildings(view.plot, before)):
            drawbacks.append("a new building")
    return Effects(gains, drawbacks)


def _functional_words(view: View, rooms: list[str], new_module: str) -> str:
    names = listed("this room" if room == new_module else room for room in rooms)
    points = sum(view.box.score.rooms.value[floor_of(room)] for room in rooms)
    if points:
        return f"makes {names} work (+{points} at the end)"
    return f"makes {names} work"


def ways_in(view: View, clinic: Clinic) -> dict[str, Route]:
    """Return the routes that a new member of staff would take from outside."""
    return routes(view, clinic, Person(Role.NURSE))


def _better_ways(view: View, before: Clinic, after: Clinic) -> list[str]:
    old, new = ways_in(view, before), ways_in(view, after)
    if opened := [room for room in before.modules if room in new and room not in old]:
        return [f"opens a way to {listed(opened)}"]
    if quicker := [room for room in old if new[room].time < old[room].time]:
        return [f"a quicker way to {listed(quicker)}"]
    return []
