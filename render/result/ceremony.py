"""The prize-giving on the hospital's lawn: a podium after a contest, and otherwise a medal beside the target."""

from collections.abc import Sequence

from engine import Result
from engine.finale import Finale
from engine.medals import medal_name
from engine.round_reports import Condition
from render import palette
from render.art.outdoors import CLOUD, TREE
from render.art.people import CURED, DOCTOR, NURSE, PATIENT, cross
from render.art.piece import Piece
from render.art.scenery import paint_lawn, paint_plaque
from render.art.tokens import HEART, MEDAL, TROPHY
from render.canvas import SMALLEST_TEXT, Area, Canvas
from render.lettering import figure, fitted, width_of
from render.result import words
from render.result.tags import paint_tag, short_name, tags_of

_LAWN = 120
_STEP_HEIGHTS = (184, 152, 132, 116)
_STEP_INKS = (palette.GOLD, palette.MIST, palette.light(palette.WOOD), palette.CREAM)
_CONFETTI = (palette.GOLD, palette.MAGENTA, palette.WHITE, palette.TEAL, palette.ORANGE)
_MOST_ENTRIES = 3

_WINDOWS = "".join(
    f'<rect class="flat" fill="$sky_light" x="{x}" y="{y}" width="20" height="16" rx="3"/>'
    for x in range(16, 370, 32)
    for y in (52, 78)
)
_HOSPITAL = Piece(
    404,
    104,
    f"""<path class="flat" fill="$sky_pale" d="M0 104V40H110V14H294V40H404V104Z"/>{_WINDOWS}"""
    + cross(132, 32, 21, "$sky_light")
    + cross(272, 32, 21, "$sky_light"),
)
"""It has no outline, so that it stays in the distance."""


def paint_grounds(canvas: Canvas, area: Area, *, festive: bool) -> None:
    canvas.fill(area, palette.SKY if festive else palette.MIST)
    horizon = area.bottom - _LAWN
    canvas.put(_HOSPITAL, Area(40, horizon - 230, 880, 232))
    paint_lawn(canvas, Area(area.x, horizon, area.width, _LAWN))
    canvas.fill(Area(area.x, area.bottom - 3, area.width, 3), palette.NAVY)
    for x in (-30, 850):
        canvas.put(CLOUD, Area(x, area.y + 112, 140, 70))
        canvas.put(TREE, Area(x + 6, horizon - 130, 130, 160))
    if festive:
        # Steps that share no factor with the sky's size scatter the confetti, the same way on every card.
        for number in range(54):
            x, y = number * 211 % 941, number * 83 % 271
            width, height = (16, 9) if number % 2 else (9, 16)
            canvas.fill(area.part(x + 4, y + 8, width, height), _CONFETTI[number % len(_CONFETTI)], 3)


def _paint_headline(canvas: Canvas, area: Area, finale: Finale, names: Sequence[str]) -> None:
    subject, rest = words.outcome(finale, names)
    size = 60 if width_of(f"{subject} {rest}", 60, True) <= 820 else 48
    subject = fitted(subject, size, True, 820 - width_of(f" {rest}", size, True))
    headline, margin = f"{subject} {rest}", words.subtitle(finale)
    width = min(900, max(width_of(headline, size, True), width_of(margin, 34, True)) + 70)
    sign = Area(area.centre - width // 2, area.y + 14, width, 124)
    canvas.card(sign, radius=22)
    canvas.text(headline, sign.centre, sign.y + 44, size, align="centre")
    canvas.text(margin, sign.centre, sign.y + 98, 34, palette.SLATE, align="centre", room=width - 20)


def _paint_step(canvas: Canvas, lane: Area, finale: Finale, seat: int, names: Sequence[str]) -> None:
    place = words.final_place(finale.result, seat)
    step = Area(lane.x, lane.bottom - _STEP_HEIGHTS[place], lane.width, _STEP_HEIGHTS[place])
    canvas.card(step, _STEP_INKS[place], radius=10)
    won = seat in finale.result.winners
    left = step.centre - (104 if won else 54)
    canvas.put(DOCTOR, Area(left, step.y - 154, 108, 160), palette.SEATS[seat], seat)
    if won:
        canvas.put(TROPHY, Area(step.centre - 4, step.y - 108, 108, 114))

    score = figure(finale.result.scores[seat])
    size = 84 if won and width_of(score, 84, True) + 80 <= step.width else 58
    left = step.centre - (width_of(score, size, True) + 62) // 2
    middle = step.y + (step.height - 44) // 2 + 2
    paint_tag(canvas, tags_of(names), seat, left + 24, middle)
    canvas.text(score, left + 62, middle, size)
    room = step.width - 16
    name = short_name(names[seat], room)
    name_size = 38 if width_of(name, 38, True) <= room else SMALLEST_TEXT
    canvas.text(name, step.centre, step.bottom - 28, name_size, align="centre")


def _paint_podium(canvas: Canvas, area: Area, finale: Finale, names: Sequence[str]) -> None:
    first, second, *rest = words.scorers(finale.result)
    seats = [second, first, *rest]
    width = min(900, 290 * len(seats))
    lanes = Area(area.centre - width // 2, area.y, width, area.height - 20).grid(len(seats), 1, 6)
    if len(seats) == 2:
        canvas.put(NURSE, Area(70, area.bottom - 166, 94, 140), palette.TEAL, 2)
        canvas.put(CURED, Area(796, area.bottom - 166, 94, 140), palette.ORANGE, 1)
    for seat, lane in zip(seats, lanes, strict=True):
        _paint_step(canvas, lane, finale, seat, names)


def _paint_checklist(canvas: Canvas, board: Area, entries: Sequence[Condition]) -> None:
    canvas.card(board, radius=18)
    for number, entry in enumerate(entries):
        y = board.y + 40 + 52 * number
        if entry.met:
            canvas.badge("check_bold", board.x + 38, y, palette.GREEN, 36)
        else:
            canvas.badge("close_thick", board.x + 38, y, palette.RED, 36)
        size = SMALLEST_TEXT if number else 46
        canvas.text(entry.words, board.x + 72, y, size, bold=not number, room=board.width - 82)


def _medal_ink(result: Result) -> palette.Ink:
    """The highest medal is gold, as is the prize of a game that has none."""
    highest_first = [medal.name for medal in reversed(result.medals)]
    return dict(zip(highest_first, palette.MEDALS, strict=False)).get(result.medal, palette.GOLD)


def _award_label(finale: Finale) -> str:
    result = finale.result
    if finale.rank:
        return finale.rank
    if result.medal:
        return f"{medal_name(result)} medal"
    return "Won" if result.winners else "Lost"


def _paint_medal(canvas: Canvas, area: Area, finale: Finale) -> None:
    """A game that was lost with no medal has a grey heart in its place."""
    if finale.result.winners or finale.result.medal:
        taken = canvas.put(MEDAL, area, _medal_ink(finale.result))
        canvas.icon("star", taken.centre, taken.y + taken.height * 2 // 3, 112, palette.RUST)
    else:
        canvas.put(HEART, area.lowered(-20), palette.SLATE)
    label = _award_label(finale)
    size = 44 if width_of(label, 44, True) <= 280 else 34
    paint_plaque(canvas, fitted(label, size, True, 290), area.centre, area.bottom + 16, palette.NAVY, size)


def _paint_cast(canvas: Canvas, area: Area, names: Sequence[str], *, won: bool) -> None:
    """Stand the players over their names. A patient and a nurse join them where there is room."""
    cast = [(DOCTOR, palette.SEATS[seat]) for seat in range(len(names))]
    extras = [(CURED if won else PATIENT, palette.ORANGE), (NURSE, palette.TEAL)]
    cast += extras[: max(0, 3 - len(cast))]
    height = min(190, area.height - 24)
    lanes = Area(area.x, area.bottom - 24 - height, area.width, height).grid(len(cast), 1, 0)
    for number, (lane, (person, ink)) in enumerate(zip(lanes, cast, strict=True)):
        canvas.put(person, lane, ink, number)
    for lane, name in zip(lanes, names, strict=False):
        paint_plaque(canvas, short_name(name, lane.width - 26), lane.centre, area.bottom - 22)


def _paint_award(canvas: Canvas, area: Area, finale: Finale, names: Sequence[str]) -> None:
    won = bool(finale.result.winners)
    _paint_medal(canvas, area.part(56, 150, 220, 290), finale)
    entries = words.checklist(finale)[:_MOST_ENTRIES]
    board = area.part(310, 152, 636, 26 + 52 * len(entries))
    _paint_checklist(canvas, board, entries)

    lawn = Area(board.x, board.bottom + 8, board.width, area.bottom - board.bottom - 16)
    _paint_cast(canvas, lawn, names, won=won)


def paint_ceremony(canvas: Canvas, area: Area, finale: Finale, names: Sequence[str]) -> None:
    paint_grounds(canvas, area, festive=bool(finale.result.winners))
    _paint_headline(canvas, area, finale, names)
    if words.is_contest(finale.result):
        _paint_podium(canvas, area, finale, names)
    else:
        _paint_award(canvas, area, finale, names)
