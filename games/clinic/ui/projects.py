"""What a player means to build, such as a working cardiology room, worked out as pieces and places."""

from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from games.clinic import pieces
from games.clinic.moves import Build
from games.clinic.pieces import SUPPLY, TREATMENT, name_of
from games.clinic.plot import below, floor_of, space_of
from games.clinic.rules import building
from games.clinic.rules.placement import put, why_not_there, with_piece
from games.clinic.rules.rooms import functional_rooms, hub_beside, lacks, spaces_with
from games.clinic.state import Clinic, View
from games.clinic.ui.effects import effects, ways_in
from games.clinic.wording import with_article

_OTHER_PROJECTS = (pieces.OPERATING, pieces.GARDEN, pieces.ENTRANCE, pieces.TRIAGE, pieces.HELIPAD, pieces.LOT)
_ROOM = "room"
_BEST = "best"


class Project(NamedTuple):
    """Pieces that are built together, with the clinic as they would leave it."""

    builds: tuple[Build, ...]
    after: Clinic

    def cost(self, before: Clinic) -> int:
        return before.money - self.after.money


def adding(view: View, project: Project, piece: str, place: str) -> Project | None:
    """Return the project with one more piece, or None if the rules or the price forbid it."""
    clinic = project.after
    if building.why_not_now(view, clinic, piece) or why_not_there(view.plot, clinic, piece, place):
        return None
    price = building.price(view, clinic, piece, place)
    if price > clinic.money:
        return None
    after = copy(clinic)
    put(after, piece, place)
    after.money -= price
    after.done += (piece,)
    return Project((*project.builds, Build(piece, place)), after)


def project_paths(view: View) -> list[str]:
    """Return the path of each kind of project, whether or not it can be built now."""
    return [f"{_ROOM} {service}" for service in view.services] + [f"{_BEST} {piece}" for piece in _OTHER_PROJECTS]


def ways_to_build(view: View, clinic: Clinic, path: str) -> list[Project]:
    """Return the ways of building the project at one of `project_paths`, best first."""
    kind, thing = path.split()
    if kind == _ROOM:
        return _rooms(view, clinic, thing)
    if thing == pieces.TRIAGE:
        return _triages(view, clinic)
    return _single_pieces(view, clinic, thing)


def new_rooms(view: View, before: Clinic, project: Project) -> list[str]:
    """Return the rooms that the project would set working."""
    working = functional_rooms(view, before)
    return [room for room in functional_rooms(view, project.after) if room not in working]


def title(view: View, before: Clinic, project: Project) -> str:
    rooms = new_rooms(view, before, project)
    if not rooms:
        return with_article(name_of(project.builds[0].piece)).capitalize()
    return f"A working {hub_beside(view.plot, project.after, rooms[-1])} room"


def _single_pieces(view: View, clinic: Clinic, piece: str) -> list[Project]:
    """Return the places for a piece. A garden must raise a fee, and an operating room must have a way in."""
    places = building.sites_for(view, clinic, piece)
    if piece == pieces.GARDEN:
        rooms = set(functional_rooms(view, clinic))
        beside = {place: len(rooms.intersection(view.plot.adjacent[place])) for place in places}
        places = sorted((place for place in places if beside[place]), key=lambda place: -beside[place])
    elif piece == pieces.OPERATING:
        walks = {place: ways_in(view, with_piece(clinic, piece, place)).get(place) for place in places}
        times = {place: route.time for place, route in walks.items() if route}
        places = sorted(times, key=lambda place: (times[place], floor_of(place)))
    elif piece == pieces.HELIPAD:
        places.sort(key=lambda place: effects(view, clinic, piece, place).rank())
    elif piece == pieces.LOT:
        # The last spaces are furthest from where the ready-made layouts start.
        places.reverse()
        places.sort(key=lambda place: len(clinic.modules.keys() & view.plot.adjacent[place]))
    else:
        places.sort(key=lambda place: (view.plot.in_front_of(place) != "", effects(view, clinic, piece, place).rank()))
    projects = [adding(view, Project((), clinic), piece, place) for place in places]
    return [project for project in projects if project]


def _triages(view: View, clinic: Clinic) -> list[Project]:
    """Return each place for triage, with the entrance that makes it work. Those that join the clinic come first."""
    places = building.sites_for(view, clinic, pieces.TRIAGE)
    places.sort(key=lambda place: clinic.modules.keys().isdisjoint(view.plot.adjacent[place]))
    projects = []
    for place in places:
        triage = adding(view, Project((), clinic), pieces.TRIAGE, place)
        if triage is None:
            continue
        sides = [side for side in building.sites_for(view, triage.after, pieces.ENTRANCE) if space_of(side) == place]
        # An entrance on the rim blocks no building.
        sides.sort(key=lambda side: view.plot.in_front_of(side) != "")
        if sides and (project := adding(view, triage, pieces.ENTRANCE, sides[0])):
            projects.append(project)
    return projects


def _rooms(view: View, clinic: Clinic, service: str) -> list[Project]:
    """Return one way for each room that could be set working and be walked to, unfinished and then cheap ones first."""
    unfinished = [room for room in spaces_with(clinic, TREATMENT) if lacks(view, clinic, room)]
    sites = [space for space in view.plot.spaces if floor_of(space) == 0 or below(space) in clinic.modules]
    ranked = []
    for room in (space for space in sites if space in unfinished or space not in clinic.modules):
        for project in _setting_to_work(view, clinic, service, room):
            if route := ways_in(view, project.after).get(room):
                ranked.append((room not in unfinished, project.cost(clinic), route.time, room, project))
                break
    return [project for *_, project in sorted(ranked)]


def _setting_to_work(view: View, clinic: Clinic, service: str, room: str) -> Iterator[Project]:
    """Yield the ways to give a room its hub, to build it if it is not there, and to give it all else that it lacks."""
    nothing = Project((), clinic)
    starts: list[Project | None] = [nothing]
    if not hub_beside(view.plot, clinic, room):
        starts = [adding(view, nothing, service, place) for place in view.plot.beside[room]]
    for project in starts:
        if project and room not in clinic.modules:
            project = adding(view, project, TREATMENT, room)
        if project and hub_beside(view.plot, project.after, room) == service:
            yield from _supplying(view, project, room, (SUPPLY, *building.added_modules(view)))


def _supplying(view: View, project: Project, room: str, helpers: tuple[str, ...]) -> Iterator[Project]:
    """Yield the ways to put these modules by the room, each only if it meets one of the room's needs."""
    needs = lacks(view, project.after, room)
    if not needs:
        yield project
        return
    if not helpers:
        return
    for place in sorted(view.plot.adjacent[room], key=floor_of):
        more = adding(view, project, helpers[0], place)
        if more and len(lacks(view, more.after, room)) < len(needs):
            yield from _supplying(view, more, room, helpers[1:])
    yield from _supplying(view, project, room, helpers[1:])
