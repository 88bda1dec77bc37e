"""The panel's steps for placing pieces and cars."""

from collections import Counter

from engine import Choice, Menu, Step
from engine.wording import count, listed
from games.clinic import pieces
from games.clinic.hooks import in_play
from games.clinic.moves import Build, Done, Park, Rearrange
from games.clinic.pieces import name_of
from games.clinic.plot import place_words
from games.clinic.rules import building, parking
from games.clinic.state import Clinic, Task, View
from games.clinic.ui.effects import effects, purpose
from games.clinic.ui.project_panel import project_choices, project_step
from games.clinic.ui.prompts import PROMPTS
from games.clinic.ui.summary import clinic_subject, numbered
from games.clinic.ui.warnings import bill_warning
from games.clinic.wording import opening_a_sentence

_PARKING_PIECES = (pieces.LOT, pieces.UPGRADE)
"""Their places have nothing to say of what they do, so their step repeats it."""


def build_step(view: View, seat: int, path: str) -> Step:
    """Ask what to build, or where to put the piece that is free or that the path names."""
    clinic = view.clinics[seat]
    if not clinic.free_pieces and (preview := project_step(view, seat, path)):
        return preview
    sites = building.sites(view, clinic)
    piece = clinic.free_pieces[0] if clinic.free_pieces else path
    if piece in sites:
        return _places_step(view, seat, piece, sites[piece])
    return _pieces_step(view, seat, sites)


# Which piece


def _piece_choice(view: View, clinic: Clinic, piece: str, places: list[str]) -> Choice:
    costs = {building.price(view, clinic, piece, place) for place in places}
    price = f"from ${min(costs)}" if len(costs) > 1 else f"${min(costs)}"
    return Choice(f"{name_of(piece).capitalize()} · {price}", detail=purpose(view, piece), opens=piece)


def _project_menus(view: View, clinic: Clinic) -> list[Menu]:
    """Offer the first project as a button, and the others as a list."""
    projects = project_choices(view, clinic)
    if not projects:
        return []
    first, *others = projects
    menus = [Menu("Project", (Choice(first.label, opens=first.opens),), buttons=True)]
    if others:
        menus.append(Menu("Other projects", tuple(others)))
    return menus


def _pieces_step(view: View, seat: int, sites: dict[str, list[str]]) -> Step:
    clinic = view.clinics[seat]
    facts = []
    menus = []
    if sites:
        if left := building.components_left(view, clinic):
            facts.append(f"${clinic.money}, {count(left, 'component')} left.")
        else:
            facts.append(f"${clinic.money}. Your new room still allows a {listed(map(name_of, sites))}.")
        choices = tuple(_piece_choice(view, clinic, piece, places) for piece, places in sites.items())
        menus += [*_project_menus(view, clinic), Menu("Piece by piece", choices)]
    if clinic.may_rearrange:
        menus.append(Menu("Cars", (Choice("Rearrange the cars", str(Rearrange())),), buttons=True))
    finish: tuple[Choice, ...] = (Choice("Done", str(Done())),)
    if sites and not clinic.done:
        menus.append(Menu("Pass", (Choice("Build nothing", str(Done())),), buttons=True, quiet=True))
        finish = ()
    return Step(
        PROMPTS[Task.BUILD] if clinic.task is Task.BUILD else "Rearrange your cars, or not",
        facts=tuple(facts),
        menus=tuple(menus),
        warnings=bill_warning(view, clinic),
        finish=finish,
        subjects=(clinic_subject(seat),),
    )


# Where


def _places_step(view: View, seat: int, piece: str, places: list[str]) -> Step:
    clinic = view.clinics[seat]
    # The picture shows a space under its own name, and an entrance under a number.
    marks = numbered(places) if piece == pieces.ENTRANCE else {place: place for place in places}
    outcomes = {place: effects(view, clinic, piece, place) for place in places}
    choices = []
    for place in sorted(places, key=lambda place: outcomes[place].rank()):
        label = f"{marks[place]}: {place_words(place)}" if piece == pieces.ENTRANCE else place
        if cost := building.price(view, clinic, piece, place):
            label += f" · ${cost}"
        choices.append(Choice(label, str(Build(piece, place)), outcomes[place].sentence()))
    return Step(
        f"Place the {name_of(piece)}",
        menus=(Menu("Where", tuple(choices)),),
        subjects=(clinic_subject(seat),),
        hint=f"{purpose(view, piece)}." if clinic.free_pieces or piece in _PARKING_PIECES else "",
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
    if not in_play(view):
        return ""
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
        menus.append(Menu("Elsewhere", tuple(others)))
    return Step(
        "Park a car" if clinic.to_park == 1 else f"Park {clinic.to_park} cars",
        facts=(f"Place 1 {best.detail[0].lower()}{best.detail[1:]}.",),
        menus=tuple(menus),
        subjects=(clinic_subject(seat),),
        marks=tuple(marks.items()),
    )
