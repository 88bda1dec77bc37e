"""The cabinet's pictures: all the games together, and one game with its goals."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from render import palette
from render.art.furniture import PLANT
from render.boards import paint_banner
from render.cabinet import shelves
from render.cabinet.exhibits import Display, Standing, summary_lines, trophy_line
from render.canvas import HEIGHTS, SIZE, Area, Canvas, square
from render.picture import Picture

_TITLE = "Goal cabinet"
_TOP = 114
_FRAME = 6
_WIDTH = SIZE - 2 * _FRAME
_GAP = 6
_NAME_BOARD = 62
_GAME_HEIGHT = 300
_MEDAL_SHELF = 190
_GOAL_SHELF = 180
_COLUMNS = 3
_KEY_HEIGHT = 46
_STAR_KEY = "* self-reported, helped or a repeated deal"


def _paint_case(canvas: Canvas, title: str, displays: Sequence[Display]) -> None:
    canvas.fill_below(0, palette.WOOD)
    met = sum(display.goals_met for display in displays)
    paint_banner(canvas, title, met, max(1, sum(len(display.trophies) for display in displays)))


def _has_star(display: Display) -> bool:
    return bool(display.scores.caveats) or any(medal.caveats for medal in display.medals)


def _paint_overview(displays: Sequence[Display], canvas: Canvas) -> None:
    _paint_case(canvas, _TITLE, displays)
    games = Area(_FRAME, _TOP, _WIDTH, canvas.area.height - _TOP - _FRAME)
    if any(map(_has_star, displays)):
        games = replace(games, height=games.height - _KEY_HEIGHT)
        canvas.fill_below(games.bottom + _FRAME, palette.CREAM)
        canvas.text(_STAR_KEY, games.x + 8, games.bottom + _FRAME + _KEY_HEIGHT // 2, bold=False)
    for display, area in zip(displays, games.grid(1, len(displays), 16), strict=True):
        shelves.paint_name_board(canvas, area.part(0, 0, area.width, _NAME_BOARD), display)
        shelf = area.part(0, _NAME_BOARD + _GAP, area.width, area.height - _NAME_BOARD - _GAP)
        shelves.paint_medal_shelf(canvas, shelf, display)


def _height(wanted: int) -> int:
    return min(max(wanted, HEIGHTS[0]), HEIGHTS[-1])


def overview_picture(displays: Sequence[Display]) -> Picture:
    lines = []
    for display in displays:
        lines += summary_lines(display)
        lines += [trophy_line(trophy) for trophy in display.trophies if trophy.met]
    height = _height(_TOP + len(displays) * _GAME_HEIGHT + _KEY_HEIGHT)
    return Picture("cabinet", _TITLE, lines, partial(_paint_overview, displays), height=height, alone=True)


def _rows(display: Display) -> int:
    return max(1, -(-len(display.trophies) // _COLUMNS))


def _paint_key(canvas: Canvas, area: Area, display: Display) -> None:
    """Explain the prizes, and the sign of a goal that the game cannot judge."""
    canvas.fill_below(area.y, palette.CREAM)
    x = area.x + 8
    for standing, words in ((Standing.VERIFIED, "verified"), (Standing.SELF_REPORTED, "self-reported")):
        canvas.put(shelves.PRIZES[standing], square(x + 18, area.middle, 36))
        x += 66 + canvas.text(words, x + 42, area.middle, bold=False)
    x += 24 + canvas.text("* marked", x, area.middle, bold=False)
    if not all(trophy.goal.judged for trophy in display.trophies):
        canvas.icon("table_furniture", x + 18, area.middle, 40, palette.NAVY)
        canvas.text("real table only", x + 44, area.middle, bold=False)


def _paint_game(title: str, display: Display, suggested: str, canvas: Canvas) -> None:
    _paint_case(canvas, title, [display])
    shelves.paint_medal_shelf(canvas, Area(_FRAME, _TOP, _WIDTH, _MEDAL_SHELF), display)
    top = _TOP + _MEDAL_SHELF + 2 * _GAP
    goals = Area(_FRAME, top, _WIDTH, canvas.area.height - top - _KEY_HEIGHT - _GAP)
    cells = goals.grid(_COLUMNS, _rows(display), _GAP)
    for trophy, cell in zip(display.trophies, cells, strict=False):
        shelves.paint_goal(canvas, cell, display.key, trophy, suggested=trophy.goal.key == suggested)
    for spare in cells[len(display.trophies) :]:
        canvas.box(spare, palette.shade(palette.WOOD), 8)
        canvas.put(PLANT, spare.part(0, 24, spare.width, spare.height - 28))
    _paint_key(canvas, Area(_FRAME, goals.bottom + _GAP, _WIDTH, _KEY_HEIGHT), display)


def game_picture(display: Display, suggested: str = "") -> Picture:
    """Draw one game's medals and goals. `suggested` is the key of the goal to try next."""
    whose = "our goals" if display.goals_are_ours else "the printed goals"
    title = f"{display.title}: {whose}"
    lines = [*summary_lines(display), *map(trophy_line, display.trophies)]
    height = _height(_TOP + _MEDAL_SHELF + _rows(display) * _GOAL_SHELF + _KEY_HEIGHT)
    paint = partial(_paint_game, title, display, suggested)
    return Picture(f"goals-{display.key}", title, lines, paint, height=height, alone=True)
