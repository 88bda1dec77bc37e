"""The race round by round, traced on a bedside monitor: places in a contest, and otherwise the way to the target."""

from collections.abc import Sequence

from engine.finale import Finale
from render import palette
from render.canvas import Area, Canvas
from render.result.tags import paint_tag
from render.result.words import final_place, is_contest, scorers

_MOST_NUMBERED = 8
_PLACES = ("1st", "2nd", "3rd", "4th")
_WIDTHS = (10, 9, 6, 3)


def places_by_round(finale: Finale) -> list[list[int]]:
    """Return each seat's place after each round, counted from 0. Level players share a place."""
    earlier = [[sum(other > score for other in scores) for score in scores] for scores in finale.race[1:-1]]
    return [*earlier, [final_place(finale.result, seat) for seat in range(len(finale.result.scores))]]


def _paint_rounds(canvas: Canvas, plot: Area, rounds: range, bottom: int) -> list[int]:
    """Rule and number the rounds, and return the x of each."""
    xs = [plot.x + plot.width * step // max(1, len(rounds) - 1) for step in range(len(rounds))]
    stride = 1 + (rounds[-1] - 1) // _MOST_NUMBERED
    for number, x in list(zip(rounds, xs, strict=True))[::-stride]:
        if number:
            canvas.fill(Area(x - 1, plot.y - 14, 2, plot.height + 28), palette.SLATE)
            canvas.text(str(number), x, bottom - 26, ink=palette.MIST, align="centre")
    return xs


def _paint_places(canvas: Canvas, screen: Area, finale: Finale, tags: Sequence[str]) -> None:
    rounds = places_by_round(finale)
    seats = scorers(finale.result)
    plot = screen.part(74, 104, screen.width - 128, screen.height - 186)
    xs = _paint_rounds(canvas, plot, range(1, len(rounds) + 1), screen.bottom)
    ys = [plot.y + plot.height * place // (len(seats) - 1) for place in range(len(seats))]
    for place, y in zip(_PLACES, ys, strict=False):
        canvas.text(place, screen.x + 8, y, ink=palette.MIST, bold=False)
    ends = {}
    for seat in reversed(seats):
        points = []
        for x, places in zip(xs, rounds, strict=True):
            # Level players run side by side, and far enough apart at the end for their tags.
            level = [other for other in seats if places[other] == places[seat]]
            gap = 42 if x == xs[-1] else 13
            points.append((x, min(ys[places[seat]], plot.bottom - gap * (len(level) - 1)) + gap * level.index(seat)))
        ends[seat] = points[-1][1]
        # The lines are known without their colours, by their widths and by a winner's white edge.
        width = _WIDTHS[seats.index(seat)]
        if seat in finale.result.winners:
            canvas.line(points, palette.WHITE, width + 6)
            canvas.line(points, palette.SEATS[seat], width)
        else:
            canvas.line(points, palette.light(palette.SEATS[seat]), width)
    for seat, y in ends.items():
        paint_tag(canvas, tags, seat, plot.right + 20, y)


def _paint_climb(canvas: Canvas, screen: Area, finale: Finale) -> None:
    scores = [each[0] for each in finale.race]
    shown = scores if finale.target is None else [*scores, finale.target]
    lowest, span = min(shown), max(1, max(shown) - min(shown))
    plot = screen.part(16, 120, screen.width - 52, screen.height - 188)
    xs = _paint_rounds(canvas, plot, range(len(scores)), screen.bottom)

    def height_of(score: int) -> int:
        return plot.bottom - plot.height * (score - lowest) // span

    if finale.target is not None:
        y = height_of(finale.target)
        for x in range(plot.x, plot.right, 28):
            canvas.fill(Area(x, y - 2, 16, 5), palette.GOLD)
        canvas.text(f"Target {finale.target}", plot.x, y - 26, 32, palette.GOLD)
    points = [(x, height_of(score)) for x, score in zip(xs, scores, strict=True)]
    canvas.line(points, palette.GRASS, 9)
    for x, y in points[1:]:
        canvas.disc(x, y, 18, palette.WHITE)


def paint_race(canvas: Canvas, area: Area, finale: Finale, tags: Sequence[str]) -> None:
    canvas.card(area, palette.MIST, radius=18)
    screen = area.grown(-10)
    canvas.fill(screen, palette.NAVY, 10)
    canvas.text("Round by round", screen.centre, screen.y + 38, 36, palette.WHITE, align="centre")
    if is_contest(finale.result):
        _paint_places(canvas, screen, finale, tags)
    else:
        _paint_climb(canvas, screen, finale)
