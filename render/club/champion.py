"""The card of a season's winner, who stands on the hospital's lawn between the other finalists."""

from collections.abc import Sequence
from functools import partial

from engine.wording import listed
from render import palette
from render.art.people import DOCTOR
from render.art.tokens import TROPHY
from render.boards import paint_banner
from render.canvas import SIZE, SMALLEST_TEXT, Area, Canvas
from render.lettering import fitted, width_of
from render.picture import Picture, Player, drawn_names
from render.result.ceremony import paint_grounds

_GROUNDS = Area(0, 104, SIZE, 690)
_SIGN = Area(60, 128, 840, 170)
_STEP = Area(250, 650, 460, 120)
_NAME_SIZES = (88, 72, 60, 48)
_FOOT = 150


def _paint_sign(canvas: Canvas, winners: Sequence[str], entrants: int) -> None:
    room = _SIGN.width - 50
    fitting = [size for size in _NAME_SIZES if width_of(listed(winners), size, True) <= room]
    if fitting:
        size, words = fitting[0], listed(winners)
    else:
        size = _NAME_SIZES[-1]
        each = (room - width_of(" and ", size, True) * (len(winners) - 1)) // len(winners)
        words = listed(fitted(name, size, True, each) for name in winners)
    canvas.card(_SIGN, radius=22)
    canvas.text(words, _SIGN.centre, _SIGN.y + 62, size, align="centre", room=room)
    canvas.text(_feat(winners, entrants), _SIGN.centre, _SIGN.y + 134, 38, palette.SLATE, align="centre")


def _feat(winners: Sequence[str], entrants: int) -> str:
    verb = "wins" if len(winners) == 1 else "win"
    return f"{verb} a season of {entrants} players"


def _paint_winners(canvas: Canvas, winners: int) -> None:
    canvas.card(_STEP, palette.GOLD, radius=12)
    canvas.text("Champion" if winners == 1 else "Champions", _STEP.centre, _STEP.middle, 66, align="centre")
    first, cup, *others = Area(_STEP.x + 10, _STEP.y - 310, _STEP.width - 20, 316).grid(winners + 1, 1, 0)
    canvas.put(TROPHY, cup)
    for number, lane in enumerate((first, *others)):
        canvas.put(DOCTOR, lane, palette.SEATS[number], number)


def _runners_up_heading(runners_up: Sequence[str]) -> str:
    return "Runner-up" if len(runners_up) == 1 else "Also in the final"


def _paint_runners_up(canvas: Canvas, names: Sequence[str], winners: int) -> None:
    lanes = (Area(136, 600, 104, 164), Area(722, 600, 104, 164), Area(24, 612, 104, 164))
    for number, (lane, _) in enumerate(zip(lanes, names, strict=False), winners):
        canvas.put(DOCTOR, lane, palette.SEATS[number], number)
    heading = _runners_up_heading(names)
    canvas.text(heading, SIZE // 2, _GROUNDS.bottom + 40, SMALLEST_TEXT + 2, palette.SLATE, bold=False, align="centre")
    for name, cell in zip(names, Area(20, _GROUNDS.bottom + 70, 920, 60).grid(len(names), 1, 20), strict=True):
        canvas.text(name, cell.centre, cell.middle, 42, align="centre", room=cell.width)


def _paint(title: str, winners: Sequence[str], runners_up: Sequence[str], entrants: int, canvas: Canvas) -> None:
    paint_banner(canvas, title, reached=1, rounds=1)
    paint_grounds(canvas, _GROUNDS, festive=True)
    _paint_sign(canvas, winners, entrants)
    _paint_winners(canvas, len(winners))
    if runners_up:
        _paint_runners_up(canvas, runners_up, len(winners))


def champion_picture(title: str, winners: Sequence[Player], runners_up: Sequence[Player], entrants: int) -> Picture:
    """Make the card of one winner or a winning team. With the runners-up they are four at most."""
    names = drawn_names([*winners, *runners_up])
    first, others = names[: len(winners)], names[len(winners) :]
    lines = [f"{listed(first)} {_feat(first, entrants)}"]
    height = _GROUNDS.bottom
    if others:
        lines.append(f"{_runners_up_heading(others)}: {listed(others)}")
        height += _FOOT
    return Picture("champion", title, lines, partial(_paint, title, first, others, entrants), height=height)
