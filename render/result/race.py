"""The race round by round, traced on a bedside monitor: places in a contest, and otherwise the way to the target."""

from collections.abc import Sequence

from engine.finale import Finale
from render import palette
from render.art.tokens import STAR
from render.canvas import Area, Canvas, square
from render.palette import Ink
from render.result.tags import paint_tag
from render.result.words import final_place, is_contest, scorers

_MOST_NUMBERED = 8
_STAR_SIZE = 38
_MOST_SWING = 48
_CHANNEL = palette.mix(palette.SLATE, palette.NAVY, 0.72)


def places_by_round(finale: Finale) -> list[list[int]]:
    """Return each seat's place after each round, counted from 0. Level players share a place."""
    earlier = [[sum(other > score for other in scores) for score in scores] for scores in finale.race[1:-1]]
    return [*earlier, [final_place(finale.result, seat) for seat in range(len(finale.result.scores))]]


def _paint_rounds(canvas: Canvas, plot: Area, rounds: range, bottom: int, ink: Ink) -> list[int]:
    """Rule and number the rounds, and return the x of each."""
    xs = [plot.x + plot.width * step // max(1, len(rounds) - 1) for step in range(len(rounds))]
    stride = 1 + (rounds[-1] - 1) // _MOST_NUMBERED
    for number, x in list(zip(rounds, xs, strict=True))[::-stride]:
        if number:
            canvas.fill(Area(x - 1, plot.y - 14, 2, plot.height + 28), ink)
            canvas.text(str(number), x, bottom - 26, ink=palette.MIST, align="centre")
    return xs


def _paint_trace(canvas: Canvas, plot: Area, xs: Sequence[int], places: Sequence[int], last: int, ink: Ink) -> None:
    """Trace one player's places, with a star on each round that they ended in the lead."""
    points = [(x, plot.y + plot.height * place // last) for x, place in zip(xs, places, strict=True)]
    canvas.line(points, ink, 7)
    for (x, y), place in zip(points, places, strict=True):
        if place:
            canvas.disc(x, y, 12, palette.WHITE)
        else:
            canvas.put(STAR, square(x, y, _STAR_SIZE))


def _paint_places(canvas: Canvas, screen: Area, finale: Finale, tags: Sequence[str]) -> None:
    """Give each player a channel of their own, because four crossing lines cannot be followed on a phone."""
    rounds = places_by_round(finale)
    seats = scorers(finale.result)
    canvas.put(STAR, square(screen.centre - 82, screen.y + 70, _STAR_SIZE))
    canvas.text("In the lead", screen.centre - 58, screen.y + 71, ink=palette.MIST, bold=False)
    channels = screen.part(4, 94, screen.width - 8, screen.height - 140)
    lanes = channels.grid(1, len(seats), 4)
    for lane in lanes:
        canvas.fill(lane, _CHANNEL, 10)
    ruled = channels.part(80, 14, channels.width - 100, channels.height - 28)
    xs = _paint_rounds(canvas, ruled, range(1, len(rounds) + 1), screen.bottom, palette.NAVY)
    for seat, lane in zip(seats, lanes, strict=True):
        paint_tag(canvas, tags, seat, lane.x + 31, lane.middle)
        swing = min(_MOST_SWING, lane.height - 26)
        plot = Area(lane.x, lane.middle + 4 - swing // 2, lane.width, swing)
        places = [each[seat] for each in rounds]
        _paint_trace(canvas, plot, xs, places, len(seats) - 1, palette.light(palette.SEATS[seat]))


def _paint_climb(canvas: Canvas, screen: Area, finale: Finale) -> None:
    scores = [each[0] for each in finale.race]
    shown = scores if finale.target is None else [*scores, finale.target]
    lowest, span = min(shown), max(1, max(shown) - min(shown))
    plot = screen.part(16, 120, screen.width - 52, screen.height - 188)
    xs = _paint_rounds(canvas, plot, range(len(scores)), screen.bottom, palette.SLATE)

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
    canvas.text("Round by round", screen.centre, screen.y + 32, 36, palette.WHITE, align="centre")
    if is_contest(finale.result):
        _paint_places(canvas, screen, finale, tags)
    else:
        _paint_climb(canvas, screen, finale)
