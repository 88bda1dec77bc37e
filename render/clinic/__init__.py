"""Clinic's pictures: those of the whole table, each clinic as a building, and a closer look at each floor."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from games.clinic.rules.placement import put
from games.clinic.rules.walking import go
from games.clinic.state import Phase, View
from games.clinic.ui.summary import CLINICS, PLANNED, SUPPLY_BOARD, TOWN, WALKER, clinic_subject
from render.clinic.building import Building, built_floors
from render.clinic.shared import shared_pictures
from render.clinic.text import floor_text, walks_text
from render.names import told_apart
from render.picture import ONLY, Picture, Player, drawn_names, is_wanted, with_news_named


def pictures(view: View, players: Sequence[Player], marks: Mapping[str, str]) -> list[Picture]:
    """Return the shared pictures, the clinics and then their floors. The marks go on the viewer's own clinic."""
    names = told_apart(players)
    drawn = drawn_names(players)
    news = _news(view)
    marks = with_news_named(marks, news)
    places = {place: mark for place, mark in marks.items() if place != ONLY}
    clinics = []
    closer_looks = []
    for seat, name in enumerate(names):
        if is_wanted(clinic_subject(seat), marks):
            clinics.append(_whole_clinic(view, seat, name, drawn[seat], places if seat == view.seat else {}))
        closer_looks += _closer_looks(view, seat, name, drawn[seat], marks)
    everything = [*shared_pictures(view, names, drawn, marks), *clinics, *closer_looks]
    return [replace(picture, news=picture.subject in news) for picture in everything]


def _news(view: View) -> list[str]:
    """Return the subjects that show what the last phase changed, or else what the next decision needs."""
    if view.phase is Phase.OVER:
        return []
    if view.phase is Phase.BONUS:
        return [SUPPLY_BOARD]
    if view.phase in (Phase.LAYOUT, Phase.ACT):
        return [TOWN]
    if view.seats == 1:
        return [clinic_subject(0)]
    # Only the phase after Move has trips.
    return [CLINICS, *(clinic_subject(seat) for seat, clinic in enumerate(view.clinics) if clinic.trips)]


def _with_planned_pieces(view: View, seat: int, marks: Mapping[str, str]) -> tuple[View, Mapping[str, str]]:
    """Return the view with the pieces that the marks plan put in place and picked out, and the labels to paint."""
    planned = {place: mark.removeprefix(PLANNED) for place, mark in marks.items()}
    shown = view.copy()
    clinic = shown.clinics[seat]
    for place, piece in planned.items():
        put(clinic, piece, place)
    clinic.news = tuple(planned)
    return shown, {place: "New" for place in planned if place in view.plot.adjacent}


def _with_suggested_walks(view: View, seat: int, marks: Mapping[str, str]) -> View:
    """Return the view with everyone where the marks send them. The time track stays as it is."""
    shown = view.copy()
    clinic = view.clinics[seat]
    for walker, end in marks.items():
        go(shown, seat, clinic.people[int(walker.removeprefix(WALKER))], end)
    shown.clinics[seat].walked = clinic.walked
    return shown


def _whole_clinic(view: View, seat: int, name: str, drawn_name: str, marks: Mapping[str, str]) -> Picture:
    walks_title = "Last round's walks" if view.phase is Phase.CHOOSE else "This round's walks"
    if any(mark.startswith(PLANNED) for mark in marks.values()):
        view, marks = _with_planned_pieces(view, seat, marks)
    elif any(place.startswith(WALKER) for place in marks):
        view, marks = _with_suggested_walks(view, seat, marks), {}
        walks_title = "If you accept these walks"
    clinic = view.clinics[seat]
    floors = built_floors(clinic)
    building = Building(view, seat, drawn_name, floors, marks, walks_title)
    lines = [line for floor in floors for line in floor_text(view, seat, floor)]
    lines += walks_text(walks_title, clinic)
    # A solitaire's one clinic is all that there is on the table.
    is_shared = view.seats == 1
    return Picture(clinic_subject(seat), f"{name}'s clinic", lines, building.paint, is_shared, height=building.height)


def _closer_looks(view: View, seat: int, name: str, drawn_name: str, marks: Mapping[str, str]) -> list[Picture]:
    """Return a picture of each floor by itself, if there is more than one."""
    floors = built_floors(view.clinics[seat])
    if len(floors) == 1:
        return []
    looks = []
    for floor in floors:
        subject = f"{clinic_subject(seat)}-{floor}"
        if not is_wanted(subject, marks):
            continue
        building = Building(view, seat, drawn_name, [floor], {})
        title = f"{name}'s clinic, floor {floor}" if floor else f"{name}'s clinic, ground floor"
        lines = floor_text(view, seat, floor)
        looks.append(Picture(subject, title, lines, building.paint, height=building.height))
    return looks
