"""The trophy board and personal bests."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from engine.wording import count
from render import palette
from render.boards import paint_banner
from render.canvas import Area, Canvas
from render.picture import Picture

_STATUSES = {
    "verified": ("trophy", palette.GOLD),
    "self-reported": ("pencil", palette.TEAL),
    "open": ("circle_outline", palette.MIST),
}


class Trophy(NamedTuple):
    group: str
    title: str
    status: str
    attempts: int
    best: int | None
    marked: str


class Best(NamedTuple):
    title: str
    games: int
    score: int | None
    marked: str


def _figure(score: int | None, marked: str) -> str:
    return "" if score is None else str(score).replace("-", "−") + "*" * bool(marked)


def _paint_trophies(title: str, trophies: Sequence[Trophy], canvas: Canvas) -> None:
    met = sum(one.status != "open" for one in trophies)
    paint_banner(canvas, f"{title}: {met} of {len(trophies)}", met, len(trophies))
    x = 20
    for status, (icon, ink) in _STATUSES.items():
        canvas.icon(icon, x + 18, 132, 36, ink)
        x += 58 + canvas.text(status, x + 40, 132, ink=palette.SLATE, bold=False)
    canvas.text("tries", 846, 132, ink=palette.SLATE, bold=False, align="right")
    canvas.text("best", 932, 132, ink=palette.SLATE, bold=False, align="right")
    for one, area in zip(trophies, Area(16, 158, 928, 790).grid(1, max(len(trophies), 10), 7), strict=False):
        canvas.card(
            area, palette.mix(palette.GOLD, palette.WHITE, 0.75) if one.status == "verified" else palette.WHITE, 10
        )
        canvas.icon(_STATUSES[one.status][0], area.x + 26, area.middle, 38, _STATUSES[one.status][1])
        canvas.text(
            one.group.split()[-1 if ":" in one.group else 0], area.x + 54, area.middle, ink=palette.SLATE, bold=False
        )
        canvas.text(one.title, area.x + 134, area.middle, room=640)
        canvas.text(str(one.attempts or ""), 836, area.middle, ink=palette.SLATE, align="right")
        canvas.text(_figure(one.best, one.marked), 932, area.middle, 32, align="right")


def trophy_board(subject: str, title: str, trophies: Sequence[Trophy]) -> Picture:
    lines = [
        f"{one.group}, {one.title}: {one.status}"
        + (f", {count(one.attempts, 'attempt')}" if one.attempts else "")
        + ("" if one.best is None else f", best {one.best}")
        + (f" ({one.marked})" if one.marked else "")
        for one in trophies
    ]
    return Picture(subject, title, lines, partial(_paint_trophies, title, trophies), shared=True)


def _paint_bests(bests: Sequence[Best], canvas: Canvas) -> None:
    paint_banner(canvas, "Solo personal bests", 1, 1)
    for one, area in zip(bests, Area(30, 134, 900, 730).grid(1, max(len(bests), 3), 20), strict=False):
        canvas.card(area, radius=24)
        canvas.text(one.title, area.x + 36, area.middle - 28, 56, room=560)
        canvas.text(
            count(one.games, "game") + " finished", area.x + 36, area.middle + 36, 40, palette.SLATE, bold=False
        )
        canvas.text(_figure(one.score, one.marked) or "–", area.right - 36, area.middle, 92, align="right")
    canvas.text("* with hints, a stand-in or changed components", 34, 912, 32, palette.SLATE, bold=False)


def bests_board(bests: Sequence[Best]) -> Picture:
    lines = [
        f"{one.title}: "
        + ("not yet played" if one.score is None else f"best {one.score} in {count(one.games, 'game')}")
        + (f" ({one.marked})" if one.marked else "")
        for one in bests
    ]
    return Picture("bests", "Solo personal bests", lines, partial(_paint_bests, bests))
