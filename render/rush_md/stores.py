"""The team's tracks, the stores, and what each player has left this minute."""

from collections.abc import Sequence

from games.rush_md.rules import research
from games.rush_md.rules.fetching import demand
from games.rush_md.rules.scoring import has_won, objective
from games.rush_md.state import View
from games.rush_md.ui import summary
from render import palette
from render.boards import paint_banner
from render.canvas import Area, Canvas
from render.rush_md.tokens import ITEMS, Look


def _paint_track(canvas: Canvas, area: Area, look: Look, number: int, target: int) -> None:
    canvas.card(area, radius=18)
    canvas.text(look.word, area.centre, area.y + 30, ink=palette.SLATE, align="centre")
    canvas.icon(look.icon, area.x + 44, area.y + 90, 56, look.ink)
    number_width = canvas.text(str(number), area.x + 78, area.y + 90, 62)
    canvas.text(f"/{target}", area.x + 80 + number_width, area.y + 98, 36, palette.SLATE, bold=False)
    bar = area.part(18, 140, area.width - 36, 18)
    filled = bar.width * min(number, target) // max(target, 1)
    canvas.fill(bar, palette.FLOOR, 9)
    canvas.fill(bar._replace(width=filled), look.ink, 9)


def _paint_tracks(canvas: Canvas, view: View) -> None:
    goal = objective(view)
    starting_points = view.box.starting_points(view.options["difficulty"])
    left, middle, right = Area(18, 122, 924, 176).grid(3, 1, 12)
    _paint_track(canvas, left, Look("star", palette.GOLD, "Reputation"), view.reputation, goal.reputation)
    _paint_track(canvas, middle, Look("bed", palette.TEAL, "Hospitalized"), view.discharged, goal.hospitalized)
    _paint_track(canvas, right, Look("heart_pulse", palette.RED, "Medical Points"), view.points, starting_points)


def _paint_shelves(canvas: Canvas, view: View) -> None:
    wanted = demand(view)
    for area, (item, look) in zip(Area(18, 314, 924, 336).grid(4, 3, 10), ITEMS.items(), strict=True):
        held = view.stores[item]
        canvas.card(area, radius=16)
        canvas.disc(area.x + 42, area.middle, 68, palette.SLATE if look.ink == palette.WHITE else look.ink)
        canvas.disc(area.x + 42, area.middle, 63, look.ink)
        canvas.icon(look.icon, area.x + 42, area.middle, 46, palette.on(look.ink))
        canvas.text(look.word, area.x + 86, area.y + 27, ink=palette.SLATE)
        canvas.text(str(held), area.x + 86, area.y + 72, 50, palette.NAVY if held else palette.MIST)
        if wanted[item] > held and not view.over:
            canvas.chip(f"−{wanted[item] - held}", area.right - 70, area.y + 74, palette.RED)


def _paint_count(canvas: Canvas, icon: str, number: int, x: int, y: int) -> None:
    canvas.icon(icon, x, y, 42, palette.TEAL)
    canvas.text(str(number), x + 24, y, 38)


def _paint_team(canvas: Canvas, view: View, names: Sequence[str]) -> None:
    areas = Area(18, 666, 924, 148).grid(2 if view.seats > 2 else 1, 2, 10)
    for seat, medic in enumerate(view.medics):
        area = areas[seat]
        canvas.card(area, radius=34)
        canvas.seat(seat, area.x + 36, area.middle, 46)
        canvas.text(names[seat], area.x + 70, area.middle, 32, room=area.width - 256)
        if medic.passed:
            canvas.text("passed", area.right - 24, area.middle, ink=palette.SLATE, bold=False, align="right")
        else:
            _paint_count(canvas, "timer_sand", medic.placements, area.right - 166, area.middle)
            _paint_count(canvas, "doctor", medic.doctor, area.right - 78, area.middle)


def _paint_legend(canvas: Canvas, view: View) -> None:
    legend = {
        "timer_sand": "placements",
        "doctor": "doctor uses",
        "mother_nurse": f"nurse uses: {summary.nurses_left(view)}",
    }
    x = 24
    for icon, words in legend.items():
        canvas.icon(icon, x + 18, 846, 40, palette.TEAL)
        x += 84 + canvas.text(words, x + 44, 846, 32, palette.SLATE, bold=icon == "mother_nurse")
    footer = Area(24, 876, 912, 76)
    if view.research:
        canvas.paragraph(research.task_words(view), footer, ink=palette.VIOLET)
    else:
        canvas.paragraph("A red number is what patients need beyond the stock.", footer, ink=palette.SLATE)


def _paint_result(canvas: Canvas, won: bool) -> None:
    area = Area(18, 676, 924, 260)
    if won:
        look = Look("trophy", palette.GOLD, "The team wins")
    else:
        look = Look("hospital_building", palette.SLATE, "The team loses")
    canvas.card(area, radius=24, highlighted=won)
    canvas.icon(look.icon, 160, area.middle, 170, look.ink)
    canvas.text(look.word, 280, area.middle, 76)


def paint_stores(view: View, names: Sequence[str], canvas: Canvas) -> None:
    paint_banner(canvas, summary.headline(view), view.round, view.box.numbers.rounds.value)
    _paint_tracks(canvas, view)
    _paint_shelves(canvas, view)
    if view.over:
        _paint_result(canvas, has_won(view))
    else:
        _paint_team(canvas, view, names)
        _paint_legend(canvas, view)
