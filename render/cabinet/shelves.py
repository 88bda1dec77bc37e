"""The cabinet's woodwork, and the medals, scores and trophies that stand on it."""

from collections.abc import Sequence

from render import palette
from render.art.people import DOCTOR, NURSE
from render.art.piece import Piece
from render.art.tokens import MEDAL, TROPHY
from render.cabinet.emblems import emblem_of, mascot_of
from render.cabinet.exhibits import Display, Medal, Scores, Standing, Trophy, points
from render.canvas import SMALLEST_TEXT, Area, Canvas, square
from render.lettering import width_of
from render.palette import Ink

_LABEL_HEIGHT = 72
_LINE_PITCH = 31
_SCORES_WIDTH = 256
_FEWEST_BARS = 5
_ROW_OF_PRIZES = 620
_WIDEST_PITCH = 46
_BACK = palette.pale(palette.TEAL)
_LIT = palette.light(palette.YELLOW)
"""The highest medal comes first."""

_CUP = "M18 3H62V24Q62 46 45 51V60L53 67H61V80H19V67H27L35 60V51Q18 46 18 24Z"
TROPHY_TO_WIN = Piece(
    80,
    84,
    f"""<path class="line" stroke="$slate_light" d="M18 12H4Q4 36 24 41M62 12H76Q76 36 56 41"/>
    <path fill="$white" stroke="$slate_light" d="{_CUP}"/>""",
)
MEDAL_TO_WIN = Piece(
    60,
    84,
    """<path fill="$red_pale" stroke="$slate_light" d="M6 2H24L38 34H22Z"/>
    <path fill="$blue_pale" stroke="$slate_light" d="M54 2H36L22 34H38Z"/>
    <circle fill="$white" stroke="$slate_light" cx="30" cy="56" r="26"/>
    <circle class="flat" fill="$tint_pale" cx="30" cy="56" r="19"/>""",
)
ROSETTE = Piece(
    80,
    84,
    """<path fill="$blue" d="M26 44L16 80L30 74L38 82L41 48ZM54 44L64 80L50 74L42 82L39 48Z"/>
    <path fill="$sky" d="M40 2L49 8L60 8L63 19L70 30L63 41L60 52L49 52L40 58L31 52L20 52L17 41L10 30L17 19L20 8L31 8Z"/>
    <circle fill="$white" cx="40" cy="30" r="16"/><path class="line" d="M32 30L38 36L48 24"/>""",
)
PRIZES = {Standing.VERIFIED: TROPHY, Standing.SELF_REPORTED: ROSETTE, Standing.OPEN: TROPHY_TO_WIN}


def _paint_alcove(canvas: Canvas, area: Area, *, lit: bool = False) -> tuple[Area, Area]:
    """Draw a compartment over the front of its shelf, and return the two."""
    inside = area.part(0, 0, area.width, area.height - _LABEL_HEIGHT + 3)
    front = area.part(0, area.height - _LABEL_HEIGHT, area.width, _LABEL_HEIGHT)
    canvas.box(inside, _LIT if lit else _BACK, 8)
    canvas.shadow(inside.part(3, 3, inside.width - 6, 9))
    canvas.box(front, palette.CREAM, 8)
    return inside, front


def _two_lines(text: str, width: int) -> list[str]:
    """Keep the text on one line if it fits, and otherwise break it where the longer line is shortest."""
    words = text.split()
    if width_of(text, SMALLEST_TEXT, False) <= width or len(words) == 1:
        return [text]
    breaks = [[" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words))]
    return min(breaks, key=lambda lines: max(width_of(line, SMALLEST_TEXT, False) for line in lines))


def _paint_label(canvas: Canvas, area: Area, text: str) -> None:
    room = area.width - 6
    lines = _two_lines(text, room - 12)
    top = area.middle - (len(lines) - 1) * _LINE_PITCH // 2 - 1
    for number, line in enumerate(lines):
        canvas.text(line, area.centre, top + number * _LINE_PITCH, bold=False, align="centre", room=room)


def _paint_star(canvas: Canvas, beside: Area) -> None:
    """A star marks a result that has caveats."""
    canvas.text("*", beside.right + 2, beside.y + 22, 52)


def _paint_medal(canvas: Canvas, area: Area, medal: Medal, level: int, ink: Ink) -> None:
    taken = canvas.put(MEDAL if medal.earned else MEDAL_TO_WIN, area, ink)
    face = taken.y + taken.height * 2 // 3
    if medal.earned:
        canvas.icon("star", taken.centre, face, taken.width * 3 // 5, palette.NAVY)
    else:
        canvas.text(str(level), taken.centre, face, taken.width // 2, palette.SLATE, align="centre")
    if medal.caveats:
        _paint_star(canvas, taken)


def _paint_medals(canvas: Canvas, area: Area, medals: Sequence[Medal]) -> None:
    inside, front = _paint_alcove(canvas, area)
    for number, (medal, label) in enumerate(zip(medals, front.grid(len(medals) or 1, 1, 0), strict=False)):
        ink = palette.MEDALS[min(len(medals) - 1 - number, len(palette.MEDALS) - 1)]
        place = Area(label.x + 4, inside.y + 3, label.width - 8, inside.height - 6)
        if medal.earned:
            canvas.fill(place.part(6, 9, place.width - 12, place.height - 9), _LIT)
        _paint_medal(canvas, place.part(0, 2, place.width, place.height - 12), medal, number + 1, ink)
        _paint_label(canvas, label, medal.name)


def _paint_trend(canvas: Canvas, area: Area, scores: Scores) -> None:
    """Draw a bar for each score, up or down from zero, and write the latest over them."""
    canvas.text(f"Last {points(scores.latest[-1])}", area.right, area.y + 16, ink=palette.SLATE, align="right")
    plot = area.part(0, 38, area.width, area.height - 38)
    highest, lowest = max(1, *scores.latest), min(0, *scores.latest)
    scale = plot.height / (highest - lowest)
    zero = plot.y + round(highest * scale)
    for score, lane in zip(scores.latest, plot.grid(max(len(scores.latest), _FEWEST_BARS), 1, 4), strict=False):
        height = max(8, round(abs(score) * scale))
        top = zero - height if score >= 0 else min(zero, plot.bottom - height)
        canvas.box(Area(lane.x, top, lane.width, height), palette.GOLD if score == scores.best else palette.TEAL, 4)


def _paint_scores(canvas: Canvas, area: Area, display: Display) -> None:
    """Until there is a score to chart, the game's staff wait in its place."""
    inside, front = _paint_alcove(canvas, area)
    scores = display.scores
    if scores.best is None:
        canvas.put(mascot_of(display.key), inside.part(68, 18, 120, inside.height - 22), palette.RED)
        canvas.put(DOCTOR, inside.part(8, 18, 62, inside.height - 22), palette.BLUE, skin=len(display.key))
        canvas.put(NURSE, inside.part(186, 18, 62, inside.height - 22), palette.VIOLET, skin=len(display.key) + 1)
        _paint_label(canvas, front, "Your scores will go here")
        return
    _paint_trend(canvas, inside.part(14, 14, inside.width - 28, inside.height - 15), scores)
    best = f"Best {points(scores.best)}"
    if scores.caveats:
        best += "*"
    room = front.width - 10
    size = 44 if width_of(best, 44, True) <= room else 34
    canvas.text(best, front.centre, front.middle, size, align="centre", room=room)


def paint_medal_shelf(canvas: Canvas, area: Area, display: Display) -> None:
    medals_width = area.width - _SCORES_WIDTH - 8
    _paint_medals(canvas, area.part(0, 0, medals_width, area.height), display.medals)
    _paint_scores(canvas, area.part(medals_width + 8, 0, _SCORES_WIDTH, area.height), display)


def paint_goal(canvas: Canvas, area: Area, game: str, trophy: Trophy, *, suggested: bool) -> None:
    """Draw the goal's emblem beside its prize, and a few letters on how it stands."""
    inside, front = _paint_alcove(canvas, area, lit=trophy.met)
    _paint_label(canvas, front, trophy.goal.title)
    floor = inside.part(10, 12, inside.width - 20, inside.height - 16)
    has_note = _paint_note(canvas, floor.right - 44, floor.middle, trophy, suggested=suggested)
    left = 0 if has_note else 50
    emblem = emblem_of(game, trophy.goal.key)
    canvas.put(emblem.piece, floor.part(left, 0, 100, floor.height), emblem.tint)
    prize = canvas.put(PRIZES[trophy.standing], floor.part(left + 104, 0, 84, floor.height))
    if trophy.met and trophy.caveats:
        _paint_star(canvas, prize)


def _paint_note(canvas: Canvas, x: int, y: int, trophy: Trophy, *, suggested: bool) -> bool:
    """Draw what there is to say of a goal, and return whether there was anything."""
    if trophy.met and trophy.best is not None:
        canvas.text(points(trophy.best), x, y + 12, 36, align="centre", room=92)
    elif trophy.closest:
        _paint_closest(canvas, Area(x - 44, y - 26, 88, 56), trophy.share)
    elif suggested:
        canvas.chip("Next", x - 42, y, palette.GREEN)
    elif not trophy.goal.judged:
        canvas.icon("table_furniture", x, y, 60, palette.SLATE)
    else:
        return False
    return True


def _paint_closest(canvas: Canvas, area: Area, share: float) -> None:
    canvas.text(f"{int(share * 100)}%", area.centre, area.y + 14, align="centre")
    bar = area.part(0, area.height - 20, area.width, 20)
    canvas.box(bar, palette.WHITE, 6)
    if filled := round((bar.width - 6) * share):
        canvas.fill(bar.part(3, 3, filled, bar.height - 6), palette.ORANGE, 3)


def paint_name_board(canvas: Canvas, area: Area, display: Display) -> None:
    """Write the game's name, with a small prize for each of its goals."""
    canvas.box(area, palette.NAVY, 8)
    canvas.text(display.title, area.x + 16, area.middle, 40, palette.WHITE, room=290)
    count = f"{display.goals_met}/{len(display.trophies)}"
    canvas.text(count, area.right - 14, area.middle, 36, palette.WHITE, align="right")
    goals = len(display.trophies)
    pitch = min(_WIDEST_PITCH, _ROW_OF_PRIZES // max(1, goals))
    left = area.right - 120 - goals * pitch + pitch // 2
    for number, trophy in enumerate(sorted(display.trophies, key=lambda each: not each.met)):
        x = left + number * pitch
        if trophy.met:
            canvas.put(PRIZES[trophy.standing], square(x, area.middle, pitch))
        else:
            canvas.icon("trophy_outline", x, area.middle, pitch - 4, palette.light(palette.SLATE))
