"""The panel's steps that offer whole projects, and show one on the plot before it is bought."""

from engine import Choice, Menu, Step
from engine.wording import count, listed
from games.clinic import pieces
from games.clinic.hooks import in_play
from games.clinic.moves import WholeBuild
from games.clinic.pieces import name_of
from games.clinic.players.survey import BEDS_IN_A_ROOM
from games.clinic.plot import floor_of, place_words
from games.clinic.rules import building
from games.clinic.state import Clinic, View
from games.clinic.ui.effects import effects, purpose
from games.clinic.ui.projects import Project, adding, new_rooms, project_paths, title, ways_to_build
from games.clinic.ui.summary import clinic_subject, planned_marks
from games.clinic.ui.warnings import bill_warning
from games.clinic.wording import opening_a_sentence

_SHOW = "show"
"""A path that begins with this word goes on with the pieces and places of one way to build a project."""
_OTHER_PLACES = 8


def project_choices(view: View, clinic: Clinic) -> tuple[Choice, ...]:
    """Offer the best way to each project that can be built now."""
    choices = []
    for path in project_paths(view):
        if ways := ways_to_build(view, clinic, path):
            label = f"{title(view, clinic, ways[0])} · ${ways[0].cost(clinic)}"
            choices.append(Choice(label, detail=_consequence(view, clinic, ways[0]), opens=path))
    return tuple(choices)


def project_step(view: View, seat: int, path: str) -> Step | None:
    """Show the project that the path names, or return None if it names none that can be built now."""
    clinic = view.clinics[seat]
    ways = ways_to_build(view, clinic, path) if path in project_paths(view) else _named_way(view, clinic, path)
    if not ways:
        return None
    project, *others = ways
    elsewhere = tuple(_other_place(view, clinic, other) for other in others[:_OTHER_PLACES])
    return Step(
        f"{title(view, clinic, project)} · ${project.cost(clinic)}",
        facts=(f"{_pieces_words(project)}.", f"{_consequence(view, clinic, project)}."),
        menus=(Menu("Elsewhere", elsewhere),) if elsewhere else (),
        warnings=bill_warning(view, project.after),
        finish=_buying_choices(view, project),
        subjects=(clinic_subject(seat),),
        marks=planned_marks((build.piece, build.place) for build in project.builds),
    )


def _named_way(view: View, clinic: Clinic, path: str) -> list[Project]:
    first, *words = path.split(" ")
    if first != _SHOW or not words or len(words) % 2:
        return []
    project = Project((), clinic)
    for piece, place in zip(words[::2], words[1::2], strict=True):
        longer = adding(view, project, piece, place)
        if longer is None:
            return []
        project = longer
    return [project]


def _pieces_words(project: Project) -> str:
    phrases = []
    for build in project.builds:
        where = place_words(build.place) if build.piece == pieces.ENTRANCE else f"at {build.place}"
        phrases.append(f"{name_of(build.piece)} {where}")
    return opening_a_sentence(listed(phrases))


def _consequence(view: View, clinic: Clinic, project: Project) -> str:
    if rooms := new_rooms(view, clinic, project):
        words = f"Beds for {BEDS_IN_A_ROOM * len(rooms)} more patients"
        if points := sum(view.box.score.rooms.value[floor_of(room)] for room in rooms):
            words += f"; scores {count(points, 'point')}"
        return words
    first = project.builds[0]
    if first.piece == pieces.GARDEN:
        return effects(view, clinic, first.piece, first.place).sentence()
    return purpose(view, first.piece)


def _other_place(view: View, clinic: Clinic, project: Project) -> Choice:
    places = listed(place_words(build.place) for build in project.builds)
    path = " ".join([_SHOW, *(f"{build.piece} {build.place}" for build in project.builds)])
    label = f"{opening_a_sentence(places)} · ${project.cost(clinic)}"
    return Choice(label, detail=_consequence(view, clinic, project), opens=path)


def _buying_choices(view: View, project: Project) -> tuple[Choice, ...]:
    """Offer to build, and to finish as well. Once no component is left, the plain button does both."""
    build = Choice("Build it", str(WholeBuild(project.builds)))
    if in_play(view) or project.builds[-1].piece == pieces.LOT:
        # An expansion may have more to offer before the action ends, and a lot lets the cars be rearranged.
        return (build,)
    finishing = str(WholeBuild(project.builds, finishes=True))
    if building.components_left(view, project.after):
        return Choice("Build and go on", build.move), Choice("Build and finish", finishing)
    choices = [Choice("Build it", finishing)]
    if further := building.sites(view, project.after):
        choices.append(Choice(f"Also add a {listed(map(name_of, further), 'or')}", build.move))
    return tuple(choices)
