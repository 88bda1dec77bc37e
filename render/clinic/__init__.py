"""Clinic's pictures: the appointment book, the supply with the tracks, and each floor of each clinic."""

from collections.abc import Mapping, Sequence
from functools import partial

from games.clinic.plot import floor_of
from games.clinic.rules.placement import put
from games.clinic.state import Phase, View
from games.clinic.ui.summary import BOOK, PLANNED, SUPPLY_BOARD, floor_subject, headline
from render.clinic.floor import paint_floor
from render.clinic.shared import paint_book, paint_supply
from render.clinic.text import book_text, floor_text, supply_text
from render.names import told_apart
from render.picture import Picture, Player, drawn_names


def pictures(view: View, players: Sequence[Player], marks: Mapping[str, str]) -> list[Picture]:
    """Return the two shared pictures, and then each clinic's floors. The marks go on the viewer's own clinic."""
    names = told_apart(players)
    drawn = drawn_names(players)
    is_over = view.phase is Phase.OVER
    book = Picture(BOOK, headline(view), book_text(view), partial(paint_book, view), shared=True, news=not is_over)
    supply = Picture(
        SUPPLY_BOARD, "Tracks and supply", supply_text(view, names), partial(paint_supply, view, drawn), shared=True
    )
    floors = []
    for seat, name in enumerate(names):
        shown, labels = _as_planned(view, seat, marks) if seat == view.seat else (view, {})
        floors += _floor_pictures(shown, seat, name, drawn[seat], labels)
    return [book, supply, *floors]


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


def _floor_pictures(view: View, seat: int, name: str, drawn_name: str, marks: Mapping[str, str]) -> list[Picture]:
    """Return the ground floor, and each floor above it that has a module or a mark."""
    floors = {0} | {floor_of(place) for place in (*view.clinics[seat].modules, *marks)}
    return [
        Picture(
            floor_subject(seat, floor),
            f"{name}'s clinic, floor {floor}",
            floor_text(view, seat, floor),
            partial(paint_floor, view, seat, drawn_name, floor, marks),
            # Choosing an action changes no clinic.
            news=view.phase is not Phase.ACT,
        )
        for floor in sorted(floors)
    ]
