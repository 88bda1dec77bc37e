"""The panel's steps for placing pieces and cars."""

from copy import copy

from engine import Choice, Menu, Step
from engine.wording import count, listed
from games.clinic import pieces
from games.clinic.moves import Build, Done, Park, Rearrange
from games.clinic.pieces import FIXTURES, SERVICES, Person, Role, name_of
from games.clinic.plot import floor_of, place_words
from games.clinic.rules import building, parking
from games.clinic.rules.placement import put
from games.clinic.rules.rooms import buildings, functional_rooms, lacks, triage_works
from games.clinic.rules.routes import routes
from games.clinic.state import Clinic, Task, View
from games.clinic.ui.summary import floors_of, tracks_line
from games.clinic.ui.warnings import bill_warning


def purpose(view: View, piece: str) -> str:
    numbers = view.box.numbers
    return {
        pieces.TREATMENT: "Two patients, once beside a hub and a supply room",
        pieces.SUPPLY: "Makes treatment rooms work; holds an orderly",
        pieces.OPERATING: "One doctor and one nurse treat any colour",
        pieces.OUTPATIENT: "One doctor treats anyone, for half the fee",
        pieces.LABORATORY: f"Its doctor rises {count(numbers.laboratory_levels.value, 'level')} a round",
        pieces.TRIAGE: f"With an entrance, saves {numbers.triage_time.value} time a round",
        pieces.ENTRANCE: f"A way in, and {numbers.queue_points_per_entrance.value} more queue points",
        pieces.HELIPAD: f"A way in from above, and {numbers.queue_points_per_entrance.value} more queue points",
        pieces.CONVEYOR: "From one conveyor to another takes no time",
        pieces.GARDEN: f"+${view.box.business.garden_fee.value} on each fee in a treatment room beside it",
        pieces.LOT: f"Holds {numbers.lot_cars.value} cars, and lets you rearrange them all",
        pieces.UPGRADE: f"The lot holds {numbers.upgraded_lot_cars.value}, and you may rearrange",
    }.get(
        piece,
        f"Treatment rooms beside it treat {piece}" if piece in SERVICES else "Treatment rooms need one beside them",
    )


def achievements(view: View, clinic: Clinic, piece: str, place: str) -> tuple[list[str], list[str]]:
    """What building there gains, and what it still lacks."""
    put(after := copy(clinic), piece, place)
    gains, wants = [], []
    if rooms := [room for room in functional_rooms(view, after) if room not in functional_rooms(view, clinic)]:
        points = sum(view.box.score.rooms.value[floor_of(room)] for room in rooms)
        names = listed("this room" if room == place else room for room in rooms)
        gains.append(f"makes {names} functional" + (f" (+{points} at the end)" if points else ""))
    elif piece == pieces.TREATMENT:
        wants.append(f"needs {listed(lacks(view, after, place))}")
    if piece == pieces.GARDEN and (
        near := [one for one in view.plot.adjacent[place] if clinic.modules.get(one) == pieces.TREATMENT]
    ):
        gains.append(f"+${view.box.business.garden_fee.value} a patient in {listed(near)}")
    if triage_works(after) and not triage_works(clinic):
        gains.append("makes triage work")
    before, now = (routes(view, one, Person(Role.NURSE)) for one in (clinic, after))
    if opened := [room for room in clinic.modules if room in now and room not in before]:
        gains.append(f"opens a way to {listed(opened)}")
    elif quicker := [room for room in before if now[room].time < before[room].time]:
        gains.append(f"a quicker way to {listed(quicker)}")
    if piece not in FIXTURES and clinic.entrances:
        wants.append(f"{now[place].time} time from outside" if place in now else "no way in yet")
        if len(buildings(view.plot, after)) > len(buildings(view.plot, clinic)):
            wants.append("a new building")
    return gains, wants


def _places_step(view: View, seat: int, piece: str, places: list[str]) -> Step:
    clinic = view.clinics[seat]
    effects = {place: achievements(view, clinic, piece, place) for place in places}
    labels = {place: str(number) if piece == pieces.ENTRANCE else place for number, place in enumerate(places, 1)}
    choices = []
    for place in sorted(places, key=lambda place: (not effects[place][0], len(effects[place][1]))):
        cost, detail = building.price(view, clinic, piece, place), "; ".join(effects[place][0] + effects[place][1])
        label = f"{labels[place]}: {place_words(place)}" if piece == pieces.ENTRANCE else place
        choices.append(
            Choice(label + (f" · ${cost}" if cost else ""), str(Build(piece, place)), detail[:1].upper() + detail[1:])
        )
    return Step(
        f"Place the {name_of(piece)}",
        (tracks_line(clinic),),
        (Menu("Where", tuple(choices)),),
        subjects=floors_of(seat, places),
        hint=f"{purpose(view, piece)}.",
        marks=tuple(labels.items()),
    )


def build_step(view: View, seat: int, path: str) -> Step:
    clinic = view.clinics[seat]
    sites = building.sites(view, clinic)
    if (piece := clinic.free_pieces[0] if clinic.free_pieces else path) in sites:
        return _places_step(view, seat, piece, sites[piece])
    choices = []
    for piece, places in sites.items():
        costs = {building.price(view, clinic, piece, place) for place in places}
        label = f"{name_of(piece).capitalize()} · {'from ' * (len(costs) > 1)}${min(costs)}"
        choices.append(Choice(label, detail=purpose(view, piece), opens=piece))
    menus = [Menu("What to build", tuple(choices))] if choices else []
    if clinic.may_rearrange:
        menus.append(Menu("Cars", (Choice("Rearrange the cars", str(Rearrange())),), buttons=True))
    left = view.box.numbers.components_per_build.value - building.components_used(view, clinic.done)
    return Step(
        "Build" if clinic.task is Task.BUILD else "Rearrange your cars, or not",
        (tracks_line(clinic), *([f"{count(left, 'component')} left."] if clinic.task is Task.BUILD else [])),
        tuple(menus),
        bill_warning(view, clinic),
        (Choice("Done", str(Done())),),
        floors_of(seat, clinic.modules),
        "A treatment room allows a supply room besides." if choices else "",
    )


def parking_step(view: View, seat: int, path: str) -> Step:
    clinic = view.clinics[seat]
    places = parking.ranked_places(view, clinic)

    def choice(number: int, place: str) -> Choice:
        blocked = parking.newly_blocked(view, clinic, place)
        detail = f"Blocks building at {listed(blocked)}" if blocked else "Blocks nothing more"
        return Choice(f"{number}: {parking.spoken(clinic, place)}", str(Park(place)), detail)

    best, *others = (choice(number, place) for number, place in enumerate(places, 1))
    proposals = [Choice("Park at 1", best.move)]
    if Park(parking.ALL) in parking.parkings(view, clinic):
        proposals.append(Choice(f"Park all {clinic.to_park} for me", str(Park(parking.ALL))))
    return Step(
        f"Park {'a car' if clinic.to_park == 1 else count(clinic.to_park, 'car')}",
        (f"Best is {best.label}. {best.detail}.",),
        (
            Menu("Proposal", tuple(proposals), buttons=True),
            *([Menu("Somewhere else", tuple(others))] if others else []),
        ),
        subjects=floors_of(seat, ()),
        hint="No module can be built beside a car.",
        marks=tuple((place, str(number)) for number, place in enumerate(places, 1)),
    )
