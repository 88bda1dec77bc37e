"""All the hospitals in one picture: as they stand, and as the last activation left them."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from engine.wording import count
from games.dice_hospital.state import Hospital, View, Way
from games.dice_hospital.ui.summary import headline
from render import palette
from render.art.furniture import DOOR
from render.art.outdoors import BUSH, HEADSTONE, HOUSE, TREE
from render.art.people import NURSE
from render.art.piece import Piece
from render.art.tokens import BLOOD_BAG
from render.canvas import Area, Canvas, square
from render.dice_hospital.dice import SMALL_DIE, paint_die
from render.dice_hospital.faces import paint_face
from render.dice_hospital.layout import FOOT, Section, banner, inset
from render.dice_hospital.signs import first_player_remark, gain_remark, paint_roof, shift_round
from render.dice_hospital.ward import SMALL_BED_HEIGHT, Fate, fate_of, in_order_of_fate, paint_row_of_beds

_HEIGHT = 270
_ROOF = 56
_GAINS = 48
_WIDEST_WAY = 112
_LANE = 162
_GROUNDS = {
    Fate.HOME: palette.light(palette.GRASS),
    Fate.TREATED: palette.LINEN,
    Fate.SPARED: palette.WHITE,
    Fate.FELL: palette.light(palette.ORANGE),
    Fate.DIED: palette.SLATE,
}
_ARROW = Piece(56, 44, '<path fill="$white" d="M11 0H45V26H55L28 44L1 26H11Z"/>')


def _paint_building(canvas: Canvas, view: View, seat: int, name: str, area: Area, remark: str) -> Area:
    """Draw the walls and the roof, and return the inside."""
    building = inset(area)
    canvas.card(building.part(4, _ROOF - 10, building.width - 8, building.height - _ROOF + 10), palette.CREAM, radius=6)
    paint_roof(canvas, view, seat, name, replace(building, height=_ROOF), remark)
    return building.part(10, _ROOF + 4, building.width - 20, building.height - _ROOF - 10)


def _paint_counts(canvas: Canvas, view: View, hospital: Hospital, area: Area) -> None:
    counts = (
        (NURSE, count(len(view.workers(hospital)), "worker")),
        (DOOR, count(len(view.departments(hospital)), "department")),
        (BLOOD_BAG, f"{hospital.blood_bags} blood"),
        (HEADSTONE, f"{hospital.fatalities} died"),
    )
    for (piece, words), x in zip(counts, (0, 240, 560, 756), strict=True):
        left = canvas.put(piece, area.part(x, 0, 40, area.height), palette.SKY).right + 6
        canvas.text(words, left, area.middle, 32)


def _paint_gains(canvas: Canvas, view: View, hospital: Hospital, area: Area) -> None:
    """Draw the face of each card that the hospital has gained, and name the newest, or else its administrator."""
    keys = list(hospital.improvements)
    words = ""
    if hospital.administrator:
        keys.insert(0, hospital.administrator)
        words = view.box.administrators[hospital.administrator].name
    if hospital.news.gained:
        words = f"New: {view.box.name(hospital.news.gained)}"
    elif hospital.improvements:
        words = f"Latest: {view.box.name(hospital.improvements[-1])}"
    x = area.x
    for key in keys:
        paint_face(canvas, view.box, key, Area(x, area.y, 52, area.height))
        x += 54
    ink = palette.NAVY if hospital.news.gained else palette.SLATE
    canvas.text(words or "No cards gained", x + 6, area.middle, 32, ink, room=area.right - x)


def _paint_hospital(view: View, seat: int, name: str, canvas: Canvas, area: Area) -> None:
    hospital = view.hospitals[seat]
    remark = f"{len(hospital.discharged)} home" if hospital.discharged else first_player_remark(view, seat)
    inside = _paint_building(canvas, view, seat, name, area, remark)
    paint_row_of_beds(canvas, view, hospital, replace(inside, height=SMALL_BED_HEIGHT))
    _paint_counts(canvas, view, hospital, inside.part(0, SMALL_BED_HEIGHT + 2, inside.width, 40))
    if _anyone_has_cards(view):
        _paint_gains(canvas, view, hospital, inside.part(0, inside.height - _GAINS, inside.width, _GAINS))


def _anyone_has_cards(view: View) -> bool:
    return any(hospital.administrator or hospital.improvements for hospital in view.hospitals)


def comparison_sections(view: View, names: Sequence[str]) -> list[Section]:
    height = _HEIGHT if _anyone_has_cards(view) else _HEIGHT - _GAINS + 4
    rows = [Section(height, partial(_paint_hospital, view, seat, name)) for seat, name in enumerate(names)]
    return [banner(view, headline(view), view.round), *rows, FOOT]


def _paint_way(canvas: Canvas, way: Way, lane: Area) -> None:
    """The die as it began is above, and what became of it is below. The arrow has its colour's letter."""
    fate = fate_of(way)
    colour = way.patient.die
    canvas.fill(lane, _GROUNDS[fate], 12)
    end = square(lane.centre, lane.bottom - 33, 60)
    if fate is Fate.HOME:
        canvas.put(HOUSE, end, palette.RUST)
    elif fate is Fate.DIED:
        canvas.put(HEADSTONE, end)
    else:
        paint_die(canvas, colour, way.patient.value, end.centre, end.middle, SMALL_DIE)
    arrow = canvas.put(_ARROW, Area(lane.centre - 28, lane.y + 58, 56, 44))
    canvas.text(colour.letter, arrow.centre, arrow.y + 18, align="centre")
    paint_die(canvas, colour, way.start, lane.centre, lane.y + 31, SMALL_DIE)


def _paint_shift(view: View, seat: int, name: str, canvas: Canvas, area: Area) -> None:
    news = view.hospitals[seat].news
    inside = _paint_building(canvas, view, seat, name, area, gain_remark(news.points))
    ways = in_order_of_fate(news.ways)
    width = min(inside.width // max(len(ways), 1), _WIDEST_WAY)
    for index, way in enumerate(ways):
        _paint_way(canvas, way, inside.part(index * width, 0, width - 3, _LANE))
    garden = inside.part(len(ways) * width, 0, inside.width - len(ways) * width, _LANE)
    for index, x in enumerate(range(garden.right - 100, garden.x, -100)):
        canvas.put(BUSH if index % 2 else TREE, Area(x, garden.y + 20, 92, 128), palette.PINK)
    x = inside.x
    for fate, number in Counter(fate_of(way) for way in ways).items():
        canvas.box(Area(x, inside.bottom - 28, 26, 26), _GROUNDS[fate], 8)
        x += 32
        x += canvas.text(f"{number} {fate}", x, inside.bottom - 16) + 18


def shift_title(view: View) -> str:
    return f"How round {shift_round(view)} ended"


def shift_sections(view: View, names: Sequence[str]) -> list[Section]:
    rows = [Section(_HEIGHT, partial(_paint_shift, view, seat, name)) for seat, name in enumerate(names)]
    return [banner(view, shift_title(view), shift_round(view)), *rows, FOOT]
