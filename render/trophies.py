"""The trophy board and personal bests."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from engine.wording import count
from render import palette
from render.art.piece import Piece
from render.art.tokens import MEDAL, TROPHY
from render.boards import paint_banner
from render.canvas import Area, Canvas, square
from render.lettering import figure
from render.palette import Ink
from render.picture import Picture


class Trophy(NamedTuple):
    group: str
    title: str
    status: str
    """The status is "verified", "self-reported" or "open"."""
    attempts: int
    best: int | None
    caveats: str
    """These words say what help the best score had, such as hints."""


class Best(NamedTuple):
    title: str
    games: int
    score: int | None
    caveats: str


class _Style(NamedTuple):
    prize: Piece
    ground: Ink


_EMPTY_PLACE = Piece(40, 40, '<circle class="line" stroke="$mist" cx="20" cy="20" r="15"/>')
_STYLES = {
    "verified": _Style(TROPHY, palette.pale(palette.GOLD)),
    "self-reported": _Style(MEDAL, palette.WHITE),
    "open": _Style(_EMPTY_PLACE, palette.WHITE),
}
_BESTS_TITLE = "Solo personal bests"


def _starred_score(score: int, caveats: str) -> str:
    return f"{figure(score)}*" if caveats else figure(score)


def _short_group(group: str) -> str:
    """Return one word for the group: its last if the name has a colon, and otherwise its first."""
    words = group.split()
    return words[-1] if ":" in group else words[0]


def _paint_legend(canvas: Canvas) -> None:
    x = 20
    for status, style in _STYLES.items():
        canvas.put(style.prize, square(x + 18, 132, 38))
        x += 58 + canvas.text(status, x + 40, 132, ink=palette.SLATE, bold=False)
    canvas.text("tries", 846, 132, ink=palette.SLATE, bold=False, align="right")
    canvas.text("best", 932, 132, ink=palette.SLATE, bold=False, align="right")


def _paint_trophy(canvas: Canvas, trophy: Trophy, row: Area) -> None:
    style = _STYLES[trophy.status]
    canvas.card(row, style.ground, 10)
    canvas.put(style.prize, square(row.x + 28, row.middle, 38))
    canvas.text(_short_group(trophy.group), row.x + 54, row.middle, ink=palette.SLATE, bold=False)
    canvas.text(trophy.title, row.x + 134, row.middle, room=640)
    if trophy.attempts:
        canvas.text(str(trophy.attempts), 836, row.middle, ink=palette.SLATE, align="right")
    if trophy.best is not None:
        canvas.text(_starred_score(trophy.best, trophy.caveats), 932, row.middle, 32, align="right")


def _paint_trophies(title: str, trophies: Sequence[Trophy], canvas: Canvas) -> None:
    met = len([trophy for trophy in trophies if trophy.status != "open"])
    paint_banner(canvas, f"{title}: {met} of {len(trophies)}", met, len(trophies))
    _paint_legend(canvas)
    rows = Area(16, 158, 928, 790).grid(1, max(len(trophies), 10), 7)
    for trophy, row in zip(trophies, rows, strict=False):
        _paint_trophy(canvas, trophy, row)


def _trophy_line(trophy: Trophy) -> str:
    line = f"{trophy.group}, {trophy.title}: {trophy.status}"
    if trophy.attempts:
        line += f", {count(trophy.attempts, 'attempt')}"
    if trophy.best is not None:
        line += f", best {trophy.best}"
    if trophy.caveats:
        line += f" ({trophy.caveats})"
    return line


def trophy_board(subject: str, title: str, trophies: Sequence[Trophy]) -> Picture:
    lines = [_trophy_line(trophy) for trophy in trophies]
    return Picture(subject, title, lines, partial(_paint_trophies, title, trophies), shared=True)


def _paint_bests(bests: Sequence[Best], canvas: Canvas) -> None:
    paint_banner(canvas, _BESTS_TITLE, reached=1, rounds=1)
    rows = Area(30, 134, 900, 730).grid(1, max(len(bests), 3), 20)
    for best, row in zip(bests, rows, strict=False):
        canvas.card(row, radius=24)
        canvas.put(_EMPTY_PLACE if best.score is None else TROPHY, square(row.x + 90, row.middle, 130))
        canvas.text(best.title, row.x + 176, row.middle - 28, 56, room=460)
        games = f"{count(best.games, 'game')} finished"
        canvas.text(games, row.x + 176, row.middle + 36, 40, palette.SLATE, bold=False)
        score = "–" if best.score is None else _starred_score(best.score, best.caveats)
        canvas.text(score, row.right - 36, row.middle, 92, align="right")
    canvas.text("* with hints, a stand-in or changed components", 34, 912, 32, palette.SLATE, bold=False)


def _best_line(best: Best) -> str:
    if best.score is None:
        line = f"{best.title}: not yet played"
    else:
        line = f"{best.title}: best {best.score} in {count(best.games, 'game')}"
    if best.caveats:
        line += f" ({best.caveats})"
    return line


def bests_board(bests: Sequence[Best]) -> Picture:
    lines = [_best_line(best) for best in bests]
    return Picture("bests", _BESTS_TITLE, lines, partial(_paint_bests, bests))
