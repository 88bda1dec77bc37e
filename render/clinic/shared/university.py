"""The university, with the doctors between its columns and the nurses and orderlies on its lawn."""

from functools import partial

from games.clinic.pieces import LEVELS, Role
from games.clinic.state import View
from render import palette
from render.art.outdoors import CLOUD, TREE
from render.art.piece import Piece
from render.art.scenery import paint_lawn, paint_plaque
from render.canvas import Area, Canvas
from render.clinic.figures import paint_person
from render.clinic.shared.bands import Band
from render.clinic.tokens import look_of

_PEDIMENT = Piece(
    900,
    120,
    """<path fill="$rust" d="M2 104L450 2L898 104V118H2Z"/><path fill="$cream" d="M110 100L450 22L790 100Z"/>
    <path d="M424 68V84Q450 96 476 84V68Z"/><path fill="$slate" d="M398 60L450 42L502 60L450 78Z"/>
    <path class="line" stroke="$gold" d="M450 60L492 66V86"/>""",
)
_COLUMN_WIDTH = 22
_MOST_IN_A_GROUP = 4


def campus(view: View) -> Band:
    """Return everyone who can be hired, in one row."""

    def paint(canvas: Canvas, area: Area) -> None:
        paint_lawn(canvas, area)
        hall = area.part(10, 52, 620, area.height - 62)
        canvas.box(area.part(4, 8, 632, 48), palette.RUST, 10)
        canvas.text("Doctors for hire", hall.centre, area.y + 32, 34, palette.WHITE, align="centre")
        _paint_hall(canvas, hall, view, with_colours=False)
        places = area.part(644, 8, 310, area.height - 18).grid(2, 1, 4)
        for (role, left, price), place in zip(_helpers(view), places, strict=True):
            paint_plaque(canvas, role.title(), place.centre, place.y + 24, size=34)
            if left:
                paint_person(canvas, place.part(0, 52, 92, place.height - 104), role, skin=left)
                canvas.text(f"×{left}", place.x + 90, place.middle, 40)
            paint_plaque(canvas, f"${price}" if left else "None", place.centre, place.bottom - 27, size=38)

    return Band(256, paint)


def close_up(view: View) -> list[Band]:
    return [Band(490, partial(_paint_building, view)), Band(250, partial(_paint_helpers, view))]


def _helpers(view: View) -> list[tuple[Role, int, int]]:
    """Return the nurses and the orderlies, each as their role, how many are left, and their price."""
    prices = view.box.prices
    return [
        (Role.NURSE, view.nurses, prices.nurse.value),
        (Role.ORDERLY, view.supply[Role.ORDERLY], prices.orderly.value),
    ]


def _paint_building(view: View, canvas: Canvas, area: Area) -> None:
    canvas.fill(area, palette.light(palette.SKY))
    canvas.put(CLOUD, area.part(40, 16, 130, 58))
    canvas.put(CLOUD, area.part(790, 10, 130, 58))
    canvas.fill(Area(0, area.bottom - 70, area.width, 70), palette.GRASS)
    _paint_hall(canvas, area.part(40, 126, 880, area.height - 130), view, with_colours=True)
    canvas.put(_PEDIMENT, area.part(30, 12, 900, 120))


def _paint_hall(canvas: Canvas, area: Area, view: View, *, with_colours: bool) -> None:
    """Paint a doctor between each two columns, and their price on the steps."""
    steps_height = 112 if with_colours else 56
    steps = Area(area.x - 6, area.bottom - steps_height, area.width + 12, steps_height)
    porch = area.part(0, 0, area.width, area.height - steps_height + 3)
    canvas.box(porch, palette.shade(palette.LINEN))
    canvas.shadow(porch.part(0, 0, porch.width, 16))
    canvas.card(steps, palette.CREAM, 6)
    bays = porch.part(_COLUMN_WIDTH, 0, porch.width - 2 * _COLUMN_WIDTH, porch.height)
    bays_in_a_row = bays.grid(len(view.university), 1, _COLUMN_WIDTH)
    for x in (porch.x, *(bay.right for bay in bays_in_a_row)):
        canvas.box(Area(x, porch.y, _COLUMN_WIDTH, porch.height), palette.WHITE)
    for place, (level, bay) in enumerate(zip(view.university, bays_in_a_row, strict=True)):
        if level is None:
            canvas.text("Hired", bay.centre, steps.middle, 34, palette.SLATE, bold=False, align="centre")
            continue
        doctor = paint_person(canvas, bay.part(0, 12, bay.width, bay.height - 12), Role.DOCTOR, level, skin=place)
        if item := view.university_items[place]:
            look = look_of(view, item)
            held = Area(doctor.x - 6, doctor.middle, doctor.width // 3, doctor.height * 2 // 5)
            canvas.put(look.piece, held, look.ink)
        if with_colours:
            canvas.text(LEVELS[level].title(), bay.centre, steps.y + 30, 38, align="centre")
        price = f"${view.box.prices.doctors.value[place]}"
        canvas.text(price, bay.centre, steps.bottom - (34 if with_colours else 28), 46, align="centre")


def _paint_helpers(view: View, canvas: Canvas, area: Area) -> None:
    paint_lawn(canvas, area)
    canvas.put(TREE, area.part(415, 20, 130, 170))
    for (role, left, price), place in zip(_helpers(view), area.grown(-14).grid(2, 1, 90), strict=True):
        shown = min(left, _MOST_IN_A_GROUP)
        for number in range(shown):
            x = place.centre - 48 * shown + 96 * number
            paint_person(canvas, Area(x, place.y + 6, 100, 150), role, skin=number)
        words = f"{role.title()} ${price} · {left} left" if left else f"No {role} left"
        paint_plaque(canvas, words, place.centre, place.bottom - 28, size=40)
