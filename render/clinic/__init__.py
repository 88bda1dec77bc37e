"""Clinic's pictures: the appointment book, the supply with the tracks, and each floor of each clinic."""

from collections.abc import Mapping, Sequence

from games.clinic.rules.placement import put
from games.clinic.state import View
from games.clinic.ui.summary import PLANNED, clinic_subject
from render.clinic.building import Building, built_floors
from render.clinic.shared import shared_pictures
from render.clinic.text import floor_text
from render.names import told_apart
from render.picture import Picture, Player, drawn_names


def pictures(view: View, players: Sequence[Player], marks: Mapping[str, str]) -> list[Picture]:
    """Return the shared pictures, and then each clinic's floors. The marks go on the viewer's own clinic."""
    names = told_apart(players)
    drawn = drawn_names(players)
    clinics = []
    closer_looks = []
    for seat, name in enumerate(names):
        shown, labels = _as_planned(view, seat, marks) if seat == view.seat else (view, {})
        clinics.append(_whole_clinic(shown, seat, name, drawn[seat], labels))
        closer_looks += _closer_looks(view, seat, name, drawn[seat])
    return [*shared_pictures(view, names, drawn), *clinics, *closer_looks]


def _as_planned(view: View, seat: int, marks: Mapping[str, str]) -> tuple[View, Mapping[str, str]]:
    """Return the view with the pieces that the marks plan put in place and picked out, and the labels to paint."""
    planned = {place: mark.removeprefix(PLANNED) for place, mark in marks.items() if mark.startswith(PLANNED)}
    if not planned:
        return view, marks
    shown = view.copy()
    clinic = shown.clinics[seat]
    for place, piece in planned.items():
        put(clinic, piece, place)
    clinic.news = tuple(planned)
    return shown, {place: "New" for place in planned if place in view.plot.adjacent}


def _whole_clinic(view: View, seat: int, name: str, drawn_name: str, marks: Mapping[str, str]) -> Picture:
    floors = built_floors(view.clinics[seat])
    building = Building(view, seat, drawn_name, floors, marks)
    lines = [line for floor in floors for line in floor_text(view, seat, floor)]
    return Picture(clinic_subject(seat), f"{name}'s clinic", lines, building.paint, height=building.height)


def _closer_looks(view: View, seat: int, name: str, drawn_name: str) -> list[Picture]:
    """Return a picture of each floor by itself, if there is more than one."""
    floors = built_floors(view.clinics[seat])
    if len(floors) == 1:
        return []
    looks = []
    for floor in floors:
        building = Building(view, seat, drawn_name, [floor], {})
        subject = f"{clinic_subject(seat)}-{floor}"
        title = f"{name}'s clinic, floor {floor}" if floor else f"{name}'s clinic, ground floor"
        lines = floor_text(view, seat, floor)
        looks.append(Picture(subject, title, lines, building.paint, news=False, height=building.height))
    return looks
