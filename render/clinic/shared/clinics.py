"""All the clinics in turn order, each seen from its street, with its tracks and its people."""

from collections.abc import Sequence
from functools import partial

from games.clinic.goals import goal_lines
from games.clinic.medals import solo_target
from games.clinic.plot import floor_of
from games.clinic.state import Clinic, Task, View
from games.clinic.ui.summary import scoreboard
from render import palette
from render.art.outdoors import CLOUD, TREE
from render.art.piece import LINE, Piece
from render.art.scenery import paint_plaque
from render.art.tokens import COIN, HOURGLASS, STAR, WARNING
from render.canvas import Area, Canvas, square
from render.clinic.rooms import needs, room_ink
from render.clinic.shared.bands import Band
from render.clinic.shared.text import census_words
from render.clinic.tokens import look_of
from render.lettering import figure

_HEIGHTS_BY_SEATS = {1: 400, 2: 380, 3: 330, 4: 274}
_SIGN_WIDTH = 400
_ROOM_SIZES = (120, 96, 78, 64, 52, 42)
"""Rooms are drawn in one of these few sizes, so that few pieces are ever drawn."""
_PAVEMENT = 44
_ROOF = 14
_TAG_WIDTH = 210
_TAG_HEIGHT = 44
_SPARKLE = Piece(40, 40, '<path fill="$gold" d="M20 1L26 14L39 20L26 26L20 39L14 26L1 20L14 14Z"/>')
"""This marks the modules that were built last."""


def street(view: View, names: Sequence[str]) -> list[Band]:
    height = _HEIGHTS_BY_SEATS[view.seats]
    bands = [Band(height, partial(_paint_clinic, view, seat, names[seat])) for seat in view.order]
    if view.seats == 1:
        bands.append(Band(190 if goal_lines(view) else 80, partial(_paint_solo_aims, view)))
    return bands


def _paint_clinic(view: View, seat: int, name: str, canvas: Canvas, area: Area) -> None:
    clinic = view.clinics[seat]
    pavement = Area(0, area.bottom - _PAVEMENT, area.width, _PAVEMENT)
    canvas.fill(area, palette.light(palette.SKY))
    canvas.fill(pavement.part(0, -40, area.width, 40), palette.GRASS)
    canvas.put(CLOUD, area.part(590, 14, 110, 48))
    canvas.fill(pavement, palette.NAVY)
    plot = Area(_SIGN_WIDTH + 24, area.y + 6, area.width - _SIGN_WIDTH - 34, area.height - _PAVEMENT - 6)
    _paint_building(canvas, plot, view, seat)
    if clinic.actions:
        paint_plaque(canvas, f"Chose {clinic.actions[-1].title()}", plot.right - _TAG_WIDTH // 2, plot.y + 22)
    _paint_sign(canvas, Area(10, area.y + 10, _SIGN_WIDTH, plot.height - 14), view, seat, name)
    canvas.text(census_words(view, clinic), area.centre, pavement.middle, 32, palette.WHITE, align="centre")


def _paint_sign(canvas: Canvas, area: Area, view: View, seat: int, name: str) -> None:
    """Paint the board that carries a player's name, score and three tracks."""
    clinic = view.clinics[seat]
    canvas.card(area)
    canvas.box(area.part(0, 0, area.width, 60), palette.SEATS[seat], 14)
    canvas.seat(seat, area.x + 32, area.y + 30, 40)
    canvas.text(name, area.x + 66, area.y + 30, 40, palette.WHITE, room=area.width - 76)
    tracks = (
        (COIN, f"${clinic.money}", ""),
        (STAR, str(clinic.popularity), "popularity"),
        (HOURGLASS, str(clinic.time + clinic.walked), "time"),
    )
    rows = area.part(12, 64, area.width - 24, area.height - 70).grid(1, len(tracks), 0)
    size = 44 if rows[0].height < 60 else 52
    for (token, amount, word), row in zip(tracks, rows, strict=True):
        canvas.put(token, Area(row.x, row.middle - size // 2 + 1, size, size - 2))
        left = row.x + size + 10
        left += canvas.text(amount, left, row.middle, size)
        canvas.text(word, left + 10, row.middle + 2, 34, palette.SLATE)
    points = f"{figure(scoreboard(view).scores[seat])} points"
    canvas.text(points, area.right - 14, rows[0].middle, 36, palette.SEATS[seat], align="right")


def _storeys(clinic: Clinic) -> list[list[str]]:
    """Return the built spaces of each floor, from the ground up."""
    floors = sorted({floor_of(space) for space in clinic.modules})
    return [sorted(space for space in clinic.modules if floor_of(space) == floor) for floor in floors]


def _just_built(clinic: Clinic) -> tuple[str, ...]:
    """Return the places of the latest Build. Once anyone has walked, the clinic's news is of that instead."""
    if clinic.actions[-1:] != (Task.BUILD,) or any(person.settled for person in clinic.people):
        return ()
    return clinic.news


def _room_size(view: View, plot: Area) -> int:
    """Return the largest size at which every clinic fits, so that a larger clinic looks larger."""
    buildings = [_storeys(clinic) for clinic in view.clinics if clinic.modules]
    widest = max(len(storeys[0]) for storeys in buildings)
    tallest = max(len(storeys) for storeys in buildings)
    most = min(plot.width // widest, (plot.height - _ROOF) // tallest)
    fitting = [size for size in _ROOM_SIZES if size <= most] or [most]
    clear = (size for size in fitting if not any(_reaches_tag(storeys, size, plot) for storeys in buildings))
    return next(clear, fitting[-1])


def _reaches_tag(storeys: list[list[str]], size: int, plot: Area) -> bool:
    """Return whether a building would stand behind the tag in the plot's top right corner."""
    return any(
        size * len(spaces) > plot.width - _TAG_WIDTH and size * (floor + 1) + _ROOF > plot.height - _TAG_HEIGHT
        for floor, spaces in enumerate(storeys)
    )


def _paint_building(canvas: Canvas, plot: Area, view: View, seat: int) -> None:
    """Paint each floor's modules side by side, with trees on the ground that is left."""
    clinic = view.clinics[seat]
    storeys = _storeys(clinic)
    if not storeys:
        paint_plaque(canvas, "Nothing built yet", plot.centre, plot.middle, size=38)
        return
    size = _room_size(view, plot)
    spare = plot.width - size * len(storeys[0])
    for number in range(min(len(clinic.gardens), spare // 70)):
        canvas.put(TREE, Area(plot.right - 70 * (number + 1), plot.bottom - 92, 70, 88))
    for floor, spaces in enumerate(storeys):
        top = plot.bottom - size * (floor + 1)
        canvas.box(Area(plot.x - 6, top - _ROOF + LINE, size * len(spaces) + 15, _ROOF), palette.SEATS[seat], 4)
        for number, space in enumerate(spaces):
            room = Area(plot.x + size * number, top, size + LINE, size + LINE)
            _paint_room(canvas, room, view, clinic, space)
            if space in _just_built(clinic):
                canvas.put(_SPARKLE, square(room.right - 14, room.y + 10, 40))


def _paint_room(canvas: Canvas, area: Area, view: View, clinic: Clinic, space: str) -> None:
    """Paint a module with its furniture. One that does not work is dark, and has a warning."""
    look = look_of(view, clinic.modules[space])
    inside = area.grown(-area.width // 8)
    if needs(view, clinic, space):
        canvas.box(area, palette.SLATE)
        canvas.put(WARNING, inside, palette.GOLD)
        return
    canvas.box(area, palette.pale(room_ink(view, clinic, space)))
    floor = Area(area.x + LINE, inside.bottom - LINE, area.width - 2 * LINE, area.bottom - inside.bottom)
    canvas.fill(floor, palette.SAND)
    canvas.put(look.piece, inside, look.ink)


def _paint_solo_aims(view: View, canvas: Canvas, area: Area) -> None:
    canvas.text(f"Reach {solo_target(view)} points to win", area.centre, area.y + 40, 44, align="centre")
    for line in goal_lines(view):
        canvas.paragraph(line, area.part(30, 78, area.width - 60, 104), 40)
