"""A ranking on a clipboard, which shows a ladder or a board of best teams."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from render import palette
from render.art.scenery import paint_clipboard
from render.art.tokens import MEDAL
from render.boards import paint_banner
from render.canvas import HEIGHTS, SIZE, Area, Canvas
from render.lettering import fitted, width_of
from render.picture import Picture, Player, drawn_names

MOST_ROWS = 10
_ROW = 94
_FIRST_ROW = 214
_FOOT = 44
_MEDAL_PLACES = 3
_NAME_SIZE = 42
_TEAM_NAME_SIZE = 34


class Ranked(NamedTuple):
    place: int | None
    """A provisional entry has none."""
    players: Sequence[Player]
    figure: str
    detail: str
    own: bool = False
    """The entry is that of whoever asked."""


def _joined(names: Sequence[str], size: int, room: int) -> str:
    """Cut the longest names first, so that every member of a team shows."""
    room -= width_of(", ", size, True) * (len(names) - 1)
    cut = {}
    for done, name in enumerate(sorted(names, key=lambda name: width_of(name, size, True))):
        cut[name] = fitted(name, size, True, room // (len(names) - done))
        room -= width_of(cut[name], size, True)
    return ", ".join(cut[name] for name in names)


def _paint_place(canvas: Canvas, place: int | None, area: Area) -> None:
    if place is None:
        canvas.text("–", area.centre, area.middle, 42, palette.SLATE, align="centre")
    elif place <= _MEDAL_PLACES:
        medal = canvas.put(MEDAL, area.grown(-4), palette.MEDALS[place - 1])
        canvas.text(str(place), medal.centre, medal.y + medal.height * 2 // 3, 36, align="centre")
    else:
        canvas.text(str(place), area.centre, area.middle, 42, palette.SLATE, align="centre")


def _paint_row(canvas: Canvas, entry: Ranked, names: Sequence[str], area: Area) -> None:
    if entry.own:
        canvas.fill(area.grown(-2), palette.pale(palette.GOLD), 12)
    canvas.fill(area.part(0, -1, area.width, 2), palette.MIST)
    _paint_place(canvas, entry.place, area.part(0, 0, 96, area.height))
    left = area.x + 108
    figure_width = canvas.text(entry.figure, area.right - 14, area.middle, 50, align="right")
    room = area.right - figure_width - 36 - left
    size = _NAME_SIZE if len(names) == 1 else _TEAM_NAME_SIZE
    canvas.text(_joined(names, size, room), left, area.y + 30, size, room=room)
    if entry.own:
        tag = canvas.text("You ·", left, area.y + 70, 31) + 10
        left, room = left + tag, room - tag
    canvas.text(entry.detail, left, area.y + 70, 31, palette.SLATE, bold=False, room=room)


def _names_in_rows(entries: Sequence[Ranked]) -> list[list[str]]:
    """Tell apart people of one name across all rows. A person who is in two teams is the same in both."""
    people = list(dict.fromkeys(player for entry in entries for player in entry.players))
    names = dict(zip(people, drawn_names(people), strict=True))
    return [[names[player] for player in entry.players] for entry in entries]


def _paint(title: str, subject: str, measure: str, entries: Sequence[Ranked], canvas: Canvas) -> None:
    paint_banner(canvas, title, reached=1, rounds=1)
    paint_clipboard(canvas, Area(12, 124, 934, canvas.area.height - 134))
    canvas.text(subject, 54, 184, 34, palette.TEAL)
    canvas.text(measure, SIZE - 58, 184, 34, palette.SLATE, bold=False, align="right")
    for number, (entry, names) in enumerate(zip(entries, _names_in_rows(entries), strict=True)):
        _paint_row(canvas, entry, names, Area(42, _FIRST_ROW + number * _ROW, 874, _ROW))


def _in_words(entry: Ranked, names: Sequence[str]) -> str:
    line = ", ".join(names)
    if entry.own:
        line += " (you)" if len(names) == 1 else " (your team)"
    if entry.place is not None:
        line = f"#{entry.place} {line}"
    return f"{line}: {entry.figure} · {entry.detail}"


def ranking_picture(title: str, subject: str, measure: str, entries: Sequence[Ranked]) -> Picture:
    """Make the picture of at most `MOST_ROWS` entries. `subject` heads the names, and `measure` the figures."""
    lines = [f"{subject} · {measure}", *map(_in_words, entries, _names_in_rows(entries))]
    height = max(HEIGHTS[0], _FIRST_ROW + len(entries) * _ROW + _FOOT)
    return Picture("ranking", title, lines, partial(_paint, title, subject, measure, entries), height=height)
