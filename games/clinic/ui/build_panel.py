"""The panel's steps for placing pieces and cars."""

from collections import Counter
from typing import NamedTuple

from engine import Choice, Menu, Step
from engine.wording import count, listed
from games.clinic import pieces
from games.clinic.hooks import in_play
from games.clinic.moves import Build, Done, Park, Rearrange
from games.clinic.pieces import FIXTURES, SERVICES, Person, Role, name_of
from games.clinic.plot import floor_of, place_words
from games.clinic.rules import building, parking
from games.clinic.rules.placement import with_piece
from games.clinic.rules.rooms import buildings, functional_rooms, lacks, triage_works
from games.clinic.rules.routes import Route, routes
from games.clinic.state import Clinic, Task, View
from games.clinic.ui.summary import floors_of, numbered, tracks_line
from games.clinic.ui.warnings import bill_warning
from games.clinic.wording import opening_a_sentence


def build_step(view: View, seat: int, path: str) -> Step:
    """Ask what to build, or where to put the piece that is free or that the path names."""
    clinic = view.clinics[seat]
    sites = building.sites(view, clinic)
    piece = clinic.free_pieces[0] if clinic.free_pieces else path
    if piece in sites:
        return _places_step(view, seat, piece, sites[piece])
    return _pieces_step(view, seat, sites)


# Which piece


def _liftable_words(view: View) -> str:
    for expansion in in_play(view):
        if words := expansion.liftable_words():
            return words
    return "all your cars"


def _purpose(view: View, piece: str) -> str:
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


def _piece_choice(view: View, clinic: Clinic, piece: str, places: list[str]) -> Choice:
    costs = {building.price(view, clinic, piece, place) for place in places}
    price = f"from ${min(costs)}" if len(costs) > 1 else f"${min(costs)}"
    return Choice(f"{name_of(piece).capitalize()} · {price}", detail=_purpose(view, piece), opens=piece)


def _pieces_step(view: View, seat: int, sites: dict[str, list[str]]) -> Step:
    clinic = view.clinics[seat]
    facts = [tracks_line(clinic)]
    if clinic.task is Task.BUILD:
        prompt = "Build"
        left = view.box.numbers.components_per_build.value - building.components_used(view, clinic.done)
        facts.append(f"{count(left, 'component')} left.")
    else:
        prompt = "Rearrange your cars, or not"

    menus = []
    if sites:
        choices = tuple(_piece_choice(view, clinic, piece, places) for piece, places in sites.items())
        menus.append(Menu("What to build", choices))
    if clinic.may_rearrange:
        menus.append(Menu("Cars", (Choice("Rearrange the cars", str(Rearrange())),), buttons=True))
    return Step(
        prompt,
        facts=tuple(facts),
        menus=tuple(menus),
        warnings=bill_warning(view, clinic),
        finish=(Choice("Done", str(Done())),),
        subjects=floors_of(seat, clinic.modules),
        hint="A treatment room allows a supply room besides." if sites else "",
    )


# Where


class _Effects(NamedTuple):
    """What building a piece at one place would do, as phrases."""

    gains: list[str]
    drawbacks: list[str]

    def rank(self) -> tuple[bool, int]:
        """Put places that gain something first, and then those with the fewest drawbacks."""
        return not self.gains, len(self.drawbacks)

    def sentence(self) -> str:
        return opening_a_sentence("; ".join(self.gains + self.drawbacks))


def _effects(view: View, before: Clinic, piece: str, place: str) -> _Effects:
    after = with_piece(before, piece, place)
    gains, drawbacks = [], []

    already_functional = functional_rooms(view, before)
    made_functional = [room for room in functional_rooms(view, after) if room not in already_functional]
    if made_functional:
        gains.append(_functional_words(view, made_functional, place))
    elif piece == pieces.TREATMENT:
        drawbacks.append(f"needs {listed(lacks(view, after, place))}")

    if piece == pieces.GARDEN:
        rooms = [space for space in view.plot.adjacent[place] if before.modules.get(space) == pieces.TREATMENT]
        if rooms:
            gains.append(f"+${view.box.business.garden_fee.value} a patient in {listed(rooms)}")
    if triage_works(after) and not triage_works(before):
        gains.append("makes triage work")
    gains += _better_ways(view, before, after)

    if piece not in FIXTURES and before.entrances:
        route = _ways_in(view, after).get(place)
        drawbacks.append(f"{route.time} time from outside" if route else "no way in yet")
        if len(buildings(view.plot, after)) > len(buildings(view.plot, before)):
            drawbacks.append("a new building")
    return _Effects(gains, drawbacks)


def _functional_words(view: View, rooms: list[str], new_module: str) -> str:
    names = listed("this room" if room == new_module else room for room in rooms)
    points = sum(view.box.score.rooms.value[floor_of(room)] for room in rooms)
    if points:
        return f"makes {names} functional (+{points} at the end)"
    return f"makes {names} functional"


def _ways_in(view: View, clinic: Clinic) -> dict[str, Route]:
    """Return the routes that a new member of staff would take from outside."""
    return routes(view, clinic, Person(Role.NURSE))


def _better_ways(view: View, before: Clinic, after: Clinic) -> list[str]:
    old, new = _ways_in(view, before), _ways_in(view, after)
    if opened := [room for room in before.modules if room in new and room not in old]:
        return [f"opens a way to {listed(opened)}"]
    if quicker := [room for room in old if new[room].time < old[room].time]:
        return [f"a quicker way to {listed(quicker)}"]
    return []


def _places_step(view: View, seat: int, piece: str, places: list[str]) -> Step:
    clinic = view.clinics[seat]
    # The picture shows a space under its own name, and an entrance under a number.
    marks = numbered(places) if piece == pieces.ENTRANCE else {place: place for place in places}
    effects = {place: _effects(view, clinic, piece, place) for place in places}
    choices = []
    for place in sorted(places, key=lambda place: effects[place].rank()):
        label = f"{marks[place]}: {place_words(place)}" if piece == pieces.ENTRANCE else place
        if cost := building.price(view, clinic, piece, place):
            label += f" · ${cost}"
        choices.append(Choice(label, str(Build(piece, place)), effects[place].sentence()))
    return Step(
        f"Place the {name_of(piece)}",
        facts=(tracks_line(clinic),),
        menus=(Menu("Where", tuple(choices)),),
        subjects=floors_of(seat, places),
        hint=f"{_purpose(view, piece)}.",
        marks=tuple(marks.items()),
    )


# Parking


def _parking_choice(view: View, clinic: Clinic, place: str, number: str) -> Choice:
    blocked = parking.newly_blocked(view, clinic, place)
    detail = f"Blocks building at {listed(blocked)}" if blocked else "Blocks nothing more"
    if note := parking.parking_note(view, clinic, place, parking.new_cars(clinic)):
        detail += f"; {note}"
    return Choice(f"{number}: {parking.where_parked(clinic, place)}", str(Park(place)), detail)


def proposal_notes(view: View, clinic: Clinic) -> str:
    """Sum up what the expansions say of the places proposed for the waiting cars, or return "" if they say nothing."""
    places = parking.proposed_places(view, clinic)
    notes = Counter(parking.parking_note(view, clinic, place, parking.new_cars(clinic)) for place in places)
    phrases = []
    for note, cars in notes.items():
        if note:
            phrases.append(f"1 car {note}" if cars == 1 else f"{cars} cars, each {note}")
    return "; ".join(phrases)


def parking_step(view: View, seat: int, path: str) -> Step:
    clinic = view.clinics[seat]
    marks = numbered(parking.ranked_places(view, clinic))
    best, *others = [_parking_choice(view, clinic, place, number) for place, number in marks.items()]
    proposals = [Choice("Park at 1", best.move)]
    if Park(parking.ALL) in parking.moves(view, clinic):
        detail = opening_a_sentence(proposal_notes(view, clinic))
        proposals.append(Choice(f"Park all {clinic.to_park} for me", str(Park(parking.ALL)), detail))
    menus = [Menu("Proposal", tuple(proposals), buttons=True)]
    if others:
        menus.append(Menu("Somewhere else", tuple(others)))
    return Step(
        "Park a car" if clinic.to_park == 1 else f"Park {clinic.to_park} cars",
        facts=(f"Best is {best.label}. {best.detail}.",),
        menus=tuple(menus),
        subjects=floors_of(seat),
        hint="No module can be built beside a car.",
        marks=tuple(marks.items()),
    )
