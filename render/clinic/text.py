"""The pictures' text forms. A game can be played from them alone."""

from collections.abc import Iterable

from engine.wording import listed
from games.clinic import pieces
from games.clinic.hooks import in_play
from games.clinic.pieces import OUTSIDE, name_of
from games.clinic.plot import below, floor_of, space_of
from games.clinic.rules.parking import free_places, lot_size
from games.clinic.rules.rooms import lacks, triage_works
from games.clinic.state import Clinic, View
from games.clinic.ui.summary import people_words, tracks_line
from render.clinic.routes import parties


def _joined(separator: str, entries: Iterable[str], if_empty: str) -> str:
    return separator.join(entries) or if_empty


def floor_text(view: View, seat: int, floor: int) -> list[str]:
    clinic = view.clinics[seat]
    modules = [_module_line(view, clinic, space) for space in sorted(clinic.modules) if floor_of(space) == floor]
    if floor == 0:
        heading = f"{tracks_line(clinic)} · a plot from A1 to {view.plot.ground[-1]}"
        return [heading, *modules, *_open_ground_lines(view, clinic), *_outside_lines(view, clinic)]
    return modules


def walks_text(title: str, clinic: Clinic) -> list[str]:
    walks = []
    for party in parties(clinic):
        route = " → ".join("outside" if place == OUTSIDE else place for place in party.places)
        walks.append(f"{people_words(party.people)}: {route}, {party.time_words}")
    if not walks:
        return []
    return [f"{title}:", *walks]


def _space_line(clinic: Clinic, space: str, description: str) -> str:
    """Describe a space, and then whoever is in it."""
    people = [person for person in clinic.people if person.at == space]
    if people:
        return f"{space}: {description}; {people_words(people)}"
    return f"{space}: {description}"


def _module_line(view: View, clinic: Clinic, space: str) -> str:
    piece = clinic.modules[space]
    notes = [name_of(piece)]
    if piece == pieces.TREATMENT:
        missing = lacks(view, clinic, space)
        notes.append(f"needs {listed(missing)}" if missing else "working")
    elif piece == pieces.TRIAGE and not triage_works(clinic):
        notes.append("needs an entrance")
    if floor_of(space) > 0:
        notes.append(f"over the {name_of(clinic.modules[below(space)])}")
    notes += [f"entrance {entrance}" for entrance in clinic.entrances if space_of(entrance) == space]
    if space in clinic.conveyors:
        notes.append("conveyor")
    if space in clinic.helipads:
        notes.append("helipad")
    return _space_line(clinic, space, ", ".join(notes))


def _open_ground_lines(view: View, clinic: Clinic) -> list[str]:
    lines = [_space_line(clinic, garden, "garden") for garden in clinic.gardens]
    for lot in clinic.lots:
        lines.append(f"{lot}: parking lot, {clinic.cars.count(lot)} of {lot_size(view, clinic, lot)} cars")
    return lines


def _outside_lines(view: View, clinic: Clinic) -> list[str]:
    waiting = [person for person in clinic.people if person.at == OUTSIDE]
    street_cars = [car for car in clinic.cars if car not in clinic.lots]
    lines = [
        f"Outside and in pre-admissions: {people_words(waiting) if waiting else 'nobody'}",
        f"Cars on streets: {_joined(' ', street_cars, if_empty='none')}",
    ]
    lines += [f"{kind.title()} at {street}" for street, kind in clinic.vehicles.items()]
    for expansion in in_play(view):
        lines += expansion.notes(view, clinic)
    lines.append(f"Free to park: {_joined(' ', free_places(view, clinic), if_empty='nowhere')}")
    return lines
