"""The team's tracks, the stores, and what each player has left this minute."""

from collections.abc import Sequence

from games.rush_md.box import DIFFICULTIES
from games.rush_md.rules import research
from games.rush_md.rules.fetching import demand
from games.rush_md.rules.scoring import has_won, objective
from games.rush_md.state import View
from games.rush_md.ui import summary
from render import palette
from render.boards import paint_banner
from render.canvas import Area, Canvas
from render.rush_md.tokens import ITEMS


def _tracks(canvas: Canvas, view: View) -> None:
    goal, full = objective(view), view.box.numbers.medical_points.value[DIFFICULTIES.index(view.options["difficulty"])]
    tracks = (
        ("star", palette.GOLD, "Reputation", view.reputation, goal.reputation),
        ("bed", palette.TEAL, "Hospitalized", view.discharged, goal.hospitalized),
        ("heart_pulse", palette.RED, "Medical Points", view.points, full),
    )
    for area, (icon, ink, title, number, most) in zip(Area(18, 122, 924, 176).grid(3, 1, 12), tracks, strict=True):
        canvas.card(area, radius=18)
        canvas.text(title, area.centre, area.y + 30, ink=palette.SLATE, align="centre")
        canvas.icon(icon, area.x + 44, area.y + 90, 56, ink)
        x = area.x + 80 + canvas.text(str(number), area.x + 78, area.y + 90, 62)
        canvas.text(f"/{most}", x, area.y + 98, 36, palette.SLATE, bold=False)
        canvas.fill(bar := area.part(18, 140, area.width - 36, 18), palette.FLOOR, 9)
        canvas.fill(bar._replace(width=bar.width * min(number, most) // max(most, 1)), ink, 9)


def _shelves(canvas: Canvas, view: View) -> None:
    wanted = demand(view)
    for area, (item, look) in zip(Area(18, 314, 924, 336).grid(4, 3, 10), ITEMS.items(), strict=True):
        short = wanted[item] - view.stores[item]
        canvas.card(area, radius=16)
        canvas.disc(area.x + 42, area.middle, 68, palette.SLATE if look.ink == palette.WHITE else look.ink)
        canvas.disc(area.x + 42, area.middle, 63, look.ink)
        canvas.icon(look.icon, area.x + 42, area.middle, 46, palette.on(look.ink))
        canvas.text(look.word, area.x + 86, area.y + 27, ink=palette.SLATE)
        canvas.text(
            str(view.stores[item]), area.x + 86, area.y + 72, 50, palette.NAVY if view.stores[item] else palette.MIST
        )
        if short > 0 and not view.over:
            canvas.chip(f"−{short}", area.right - 70, area.y + 74, palette.RED)


def _team(canvas: Canvas, view: View, names: Sequence[str]) -> None:
    for seat, area in zip(
        range(view.seats), Area(18, 666, 924, 148).grid(2 if view.seats > 2 else 1, 2, 10), strict=False
    ):
        medic = view.medics[seat]
        canvas.card(area, radius=34)
        canvas.seat(seat, area.x + 36, area.middle, 46)
        canvas.text(names[seat], area.x + 70, area.middle, 32, room=area.width - 256)
        if medic.passed:
            canvas.text("passed", area.right - 24, area.middle, ink=palette.SLATE, bold=False, align="right")
            continue
        for x, icon, number in (
            (area.right - 166, "timer_sand", medic.placements),
            (area.right - 78, "doctor", medic.doctor),
        ):
            canvas.icon(icon, x, area.middle, 42, palette.TEAL)
            canvas.text(str(number), x + 24, area.middle, 38)


def paint_stores(view: View, names: Sequence[str], canvas: Canvas) -> None:
    paint_banner(canvas, summary.headline(view), view.round, view.box.numbers.rounds.value)
    _tracks(canvas, view)
    _shelves(canvas, view)
    if view.over:
        won = has_won(view)
        canvas.card(area := Area(18, 676, 924, 260), radius=24, marked=won)
        canvas.icon(
            "trophy" if won else "hospital_building", 160, area.middle, 170, palette.GOLD if won else palette.SLATE
        )
        canvas.text("The team wins" if won else "The team loses", 280, area.middle, 76)
        return
    _team(canvas, view, names)
    x, y = 24, 846
    legend = (
        ("timer_sand", "placements"),
        ("doctor", "doctor uses"),
        ("mother_nurse", f"nurse uses: {summary.nurses_left(view)}"),
    )
    for icon, words in legend:
        canvas.icon(icon, x + 18, y, 40, palette.TEAL)
        x += 84 + canvas.text(words, x + 44, y, 32, palette.SLATE, bold=icon == "mother_nurse")
    words = research.task_words(view) if view.research else "A red number is what patients need beyond the stock."
    canvas.paragraph(words, Area(24, 876, 912, 76), ink=palette.VIOLET if view.research else palette.SLATE)
