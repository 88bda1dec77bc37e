"""The result card of any game: the ceremony, where the points came from, the race, and the best moment."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from engine.finale import Finale
from render import palette
from render.art.tokens import STAR
from render.boards import paint_banner
from render.canvas import SIZE, SMALLEST_TEXT, Area, Canvas
from render.lettering import width_of
from render.picture import Picture, Player, drawn_names
from render.result import words
from render.result.ceremony import paint_ceremony
from render.result.race import paint_race
from render.result.sources import paint_sources
from render.result.tags import tags_of

_CEREMONY = Area(0, 104, SIZE, 500)
_MARGIN = 18
_CHARTS_HEIGHT = 410
_RACE_WIDTH = 340
_MOMENT_HEIGHT = 132


def _paint_best_moment(canvas: Canvas, area: Area, finale: Finale, names: Sequence[str]) -> None:
    assert finale.best is not None
    canvas.card(area, palette.pale(palette.GOLD), radius=18)
    canvas.put(STAR, area.part(18, 18, 96, 94))
    left, room = area.x + 132, area.width - 148
    heading = f"Best moment · round {finale.best.round} · "
    width = canvas.text(heading, left, area.y + 34, 34, palette.RUST)
    canvas.text(words.doer(finale.best.moment, names), left + width, area.y + 34, 34, palette.RUST, room=room - width)
    feat = finale.best.moment.words
    feat = feat[:1].upper() + feat[1:]
    if sizes := [size for size in (38, 34, SMALLEST_TEXT) if width_of(feat, size, True) <= room]:
        canvas.text(feat, left, area.y + 88, sizes[0])
    else:
        canvas.paragraph(feat, Area(left, area.y + 52, room, 72))


def _paint(finale: Finale, names: Sequence[str], canvas: Canvas) -> None:
    rounds = max(1, len(finale.race) - 1)
    paint_banner(canvas, _title(finale), rounds, rounds)
    paint_ceremony(canvas, _CEREMONY, finale, names)
    charts = Area(_MARGIN, _CEREMONY.bottom + _MARGIN, SIZE - 2 * _MARGIN, _CHARTS_HEIGHT)
    tags = tags_of(names)
    sheet = charts
    if finale.race:
        paint_race(canvas, charts.part(charts.width - _RACE_WIDTH, 0, _RACE_WIDTH, charts.height), finale, tags)
        sheet = replace(charts, width=charts.width - _RACE_WIDTH - _MARGIN)
    paint_sources(canvas, sheet, finale, tags)
    if finale.best:
        _paint_best_moment(canvas, charts.part(0, charts.height + _MARGIN, charts.width, _MOMENT_HEIGHT), finale, names)


def _title(finale: Finale) -> str:
    return f"{finale.title} · Result"


def result_picture(finale: Finale, players: Sequence[Player]) -> Picture:
    lines = words.text_form(finale, [player.name for player in players])
    height = _CEREMONY.bottom + _CHARTS_HEIGHT + 2 * _MARGIN
    if finale.best:
        height += _MOMENT_HEIGHT + _MARGIN
    paint = partial(_paint, finale, drawn_names(players))
    return Picture("result", _title(finale), lines, paint, shared=True, height=height, alone=True)
