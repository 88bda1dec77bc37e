"""The viewer's own staff and patients, for comparing with those on offer."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from games.clinic.pieces import Person, Role
from games.clinic.state import Clinic, View
from render import palette
from render.art.scenery import paint_room
from render.canvas import Area, Canvas
from render.clinic.figures import paint_person
from render.clinic.shared.bands import Band

_FEWEST_PLACES = 3
"""A room is at least wide enough for this many people, so that its name fits."""


def rooms(view: View) -> list[Band]:
    """Return the band of the viewer's people. A spectator has none."""
    if view.seat is None:
        return []
    return [Band(206, partial(_paint_rooms, view.clinics[view.seat], palette.SEATS[view.seat]))]


def _groups(people: Sequence[Person]) -> list[tuple[tuple[Role, int], int]]:
    return sorted(Counter((person.role, person.level) for person in people).items())


def _paint_rooms(clinic: Clinic, ink: palette.Ink, canvas: Canvas, area: Area) -> None:
    canvas.fill(area, palette.NAVY)
    staff = [person for person in clinic.people if person.role is not Role.PATIENT]
    patients = clinic.everyone(Role.PATIENT)
    staff_places, patient_places = (max(len(_groups(people)), _FEWEST_PLACES) for people in (staff, patients))
    split = area.width * staff_places // (staff_places + patient_places)
    left, right = area.part(0, 0, split, area.height), area.part(split, 0, area.width - split, area.height)
    _paint_people(canvas, paint_room(canvas, left.grown(-4), ink, "Your staff"), staff)
    _paint_people(canvas, paint_room(canvas, right.grown(-4), ink, "Your patients"), patients)


def _paint_people(canvas: Canvas, floor: Area, people: Sequence[Person]) -> None:
    """Paint one figure for each role and level, with the number of such people if there are several."""
    groups = _groups(people)
    if not groups:
        canvas.text("None", floor.centre, floor.middle, 40, palette.SLATE, align="centre")
        return
    for ((role, level), number), place in zip(groups, floor.grid(len(groups), 1, 0), strict=True):
        if number == 1:
            paint_person(canvas, place.part(0, 20, place.width, 111), role, level, skin=level)
            continue
        paint_person(canvas, place.part(0, 4, place.width, 111), role, level, skin=level)
        canvas.text(f"×{number}", place.centre, place.bottom - 18, 36, align="centre")
