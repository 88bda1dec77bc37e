"""A picture for each kind of puzzle. It is drawn from the `Puzzle` alone, which marks no answer."""

from collections.abc import Callable
from math import cos, radians, sin
from random import Random

from games.rush_md.icu.puzzles import ALLERGIES, LETTERS, TRACES
from games.rush_md.maternity_dental.dental import DARK
from games.rush_md.maternity_dental.labor import BROWN
from games.rush_md.maternity_dental.prenatal import GRAIN, NOTHING, SHADOW
from games.rush_md.puzzles.balance import SPOTS
from games.rush_md.puzzles.kinds import FACE_DOWN
from games.rush_md.puzzles.slides import RED
from games.rush_md.state import Puzzle
from render import palette
from render.boards import paint_banner
from render.canvas import Area, Canvas, square
from render.rush_md.tokens import BLUE

_CARD, _BELOW, _WHOLE = Area(18, 120, 924, 216), Area(18, 354, 924, 588), Area(18, 120, 924, 822)
_GERMS = {
    "virus": ("virus", palette.RED),
    "bacillus": ("bacteria", palette.GREEN),
    "fungus": ("mushroom", palette.RUST),
    "parasite": ("bug", palette.VIOLET),
}
_BABY_THINGS = {
    "crown": "crown",
    "bow": "bow_tie",
    "cap": "hat_fedora",
    "duck": "duck",
    "ball": "soccer",
    "star": "star",
    "moon": "moon_waning_crescent",
}
_WAVES = {
    "spike": (0, 0, 0, 0.15, -1, 0.35, 0, 0, 0),
    "dip": (0, 0, 0.1, 0.8, 1, 0.8, 0.1, 0, 0),
    "humps": (0, -0.45, -0.6, -0.45, 0, -0.45, -0.6, -0.45, 0),
    "flutter": (0, -0.35, 0.35, -0.35, 0.35, -0.35, 0.35, -0.35, 0),
}
_PIDS = {"red": palette.RED, "blue": BLUE, "green": palette.GREEN, "yellow": palette.GOLD}
Face = Callable[[Canvas, str, Area], None]


def _numbered(canvas: Canvas, area: Area, name: object, ink: palette.Ink = palette.WHITE) -> None:
    canvas.card(area, ink, 18)
    canvas.chip(str(name), area.x + 8, area.y + 28, palette.GOLD, 42)


def _the_card(canvas: Canvas, words: str) -> Area:
    """Gives the room for what it shows."""
    canvas.card(_CARD, radius=22, marked=True)
    canvas.text(words, _CARD.x + 30, _CARD.middle, 46)
    return _CARD.part(440, 8, 460, 200)


def _germ(canvas: Canvas, germ: str, area: Area) -> None:
    canvas.icon(_GERMS[germ][0], area.centre, area.middle + 6, 130, _GERMS[germ][1])


def _sample(canvas: Canvas, letters: str, area: Area) -> None:
    for letter, cell in zip(LETTERS, Area(area.centre - 81, area.middle - 36, 162, 112).grid(3, 2, 4), strict=True):
        lit = letter in letters
        canvas.fill(cell, palette.YELLOW if lit else palette.WHITE, 10)
        canvas.text(letter if lit else "·", cell.centre, cell.middle, 40, align="centre")


def _baby(canvas: Canvas, look: str, area: Area) -> None:
    hat, toy = (_BABY_THINGS[word] for word in look.split(" and "))
    canvas.icon("baby_face_outline", area.centre - 22, area.middle + 34, 104, palette.RUST)
    canvas.icon(hat, area.centre - 22, area.middle - 38, 76, palette.VIOLET)
    canvas.icon(toy, area.centre + 66, area.middle + 44, 72, palette.TEAL)


def _memory(face: Face, columns: int) -> Callable[[Canvas, Puzzle], None]:
    def paint(canvas: Canvas, puzzle: Puzzle) -> None:
        room = _the_card(canvas, "Find this:" if puzzle.card else "Remember where each one lies")
        for wanted, area in zip(puzzle.card, room.grid(max(1, len(puzzle.card)), 1, 10), strict=False):
            face(canvas, wanted, area)
        for number, (tile, area) in enumerate(zip(puzzle.tiles, _BELOW.grid(columns, 3, 12), strict=False), 1):
            if tile == FACE_DOWN:
                canvas.card(area, palette.TEAL, 18)
                canvas.text(str(number), area.centre, area.middle, 72, palette.WHITE, align="centre")
            elif tile:
                _numbered(canvas, area, number)
                face(canvas, tile, area)

    return paint


def _slide(canvas: Canvas, pattern: str, x: int, y: int, reach: int) -> None:
    spots = [(x, y)]
    for angle in map(radians, (-150, -30, 90)):
        spots += [(round(x + cos(angle) * reach * n), round(y + sin(angle) * reach * n)) for n in (1, 2)]
        canvas.line([(x, y), spots[-1]], palette.MIST, 10)
    for colour, spot in zip(pattern, spots, strict=True):
        canvas.disc(*spot, reach - 4, palette.NAVY)
        canvas.disc(*spot, reach - 12, palette.RED if colour == RED else palette.WHITE)


def _slides(canvas: Canvas, puzzle: Puzzle) -> None:
    room = _the_card(canvas, "Match the card:")
    _slide(canvas, puzzle.card[0], room.centre, room.middle - 25, 50)
    for number, (slide, area) in enumerate(zip(puzzle.tiles, _BELOW.grid(3, 2, 12), strict=True), 1):
        _numbered(canvas, area, number)
        _slide(canvas, slide, area.centre, area.middle - 4, 56)


def _search(icons: tuple[str, ...]) -> Callable[[Canvas, Puzzle], None]:
    def paint(canvas: Canvas, puzzle: Puzzle) -> None:
        canvas.card(top := _CARD._replace(height=100), radius=22, marked=True)
        canvas.text(f"Which is the first card with {puzzle.card[0]}?", top.centre, top.middle, 52, align="centre")
        for number, (back, area) in enumerate(
            zip(puzzle.tiles, Area(18, 238, 924, 704).grid(3, 2, 12), strict=True), 1
        ):
            _numbered(canvas, area, number, palette.NAVY)
            scatter, cells = Random(back), area.part(10, 56, area.width - 20, area.height - 62).grid(2, 3, 0)
            for cell in cells:
                x, y = cell.centre + scatter.randint(-22, 22), cell.middle + scatter.randint(-8, 8)
                canvas.icon(scatter.choice(icons), x, y, 84, palette.mix(palette.NAVY, palette.LINEN, 0.25))
            for code, cell in zip(back.split(), cells, strict=True):
                x, y = cell.centre + scatter.randint(-26, 26), cell.middle + scatter.randint(-18, 18)
                canvas.text(
                    code, x, y, scatter.choice((44, 52, 60)), palette.LINEN, bold=scatter.random() < 0.5, align="centre"
                )

    return paint


def _balance(canvas: Canvas, puzzle: Puzzle) -> None:
    room = _the_card(canvas, "It weighs one block:")
    canvas.icon("timer_sand", room.centre + 60, room.middle, 150, palette.TEAL)
    canvas.card(_BELOW, radius=22)
    canvas.icon("triangle", 480, 762, 130, palette.SLATE)
    canvas.fill(Area(36, 696, 888, 22), palette.NAVY, 11)
    for (name, reach), load in zip(SPOTS.items(), puzzle.tiles, strict=True):
        x = 480 + reach * 132
        for level in range(int(load)):
            canvas.fill(square(x, 648 - level * 94, 88), palette.RUST, 12)
        canvas.text(str(abs(reach)), x, 756, 44, palette.SLATE, bold=False, align="centre")
        canvas.disc(x, 856, 88, palette.GOLD)
        canvas.text(name, x, 856, 56, align="centre")


def _allergies(canvas: Canvas, puzzle: Puzzle) -> None:
    icons = dict(zip(ALLERGIES, ("paw", "food_apple", "flower_pollen"), strict=True))
    skin = palette.mix(palette.ORANGE, palette.WHITE, 0.6)
    for patch, area in zip(puzzle.card, _WHOLE._replace(height=470).grid(3, 1, 12), strict=True):
        name, pricks = patch.split()
        canvas.card(area, skin, 22)
        canvas.icon(icons[name], area.centre, area.y + 64, 96, palette.NAVY)
        canvas.text(name.title(), area.centre, area.y + 146, 46, align="centre")
        for prick, cell in zip(pricks, area.part(20, 190, area.width - 40, 260).grid(2, 2, 0), strict=True):
            canvas.disc(cell.centre, cell.middle, *((96, palette.RED) if prick == "W" else (18, palette.RUST)))
    for place, (name, area) in enumerate(zip(ALLERGIES, Area(18, 612, 924, 326).grid(3, 1, 16), strict=True)):
        canvas.card(area, radius=22, marked=place == len(puzzle.entered))
        canvas.text(name.title(), area.centre, area.bottom - 40, 42, align="centre")
        height = int(puzzle.entered[place]) if place < len(puzzle.entered) else 0
        for level in range(height):
            ink = (palette.GREEN, palette.YELLOW, palette.RED)[height - 1]
            canvas.fill(Area(area.centre - 80, area.bottom - 134 - level * 58, 160, 50), ink, 18)
        if place >= len(puzzle.entered):
            canvas.text("?", area.centre, area.middle - 30, 110, palette.MIST, align="centre")


def _trace(canvas: Canvas, waves: tuple[str, ...], area: Area) -> None:
    heights = [height for wave in waves for height in (0, *_WAVES[wave], 0)]
    points = [
        (area.x + area.width * n // (len(heights) - 1), area.middle + round(h * area.height / 2))
        for n, h in enumerate(heights)
    ]
    canvas.line(points, palette.mix(palette.GREEN, palette.WHITE, 0.55), 8)


def _ecg(canvas: Canvas, puzzle: Puzzle) -> None:
    canvas.card(top := _CARD._replace(height=280), palette.NAVY, 22, marked=True)
    canvas.text("The card", top.x + 24, top.y + 32, 36, palette.WHITE)
    _trace(canvas, puzzle.card, top.part(20, 60, top.width - 40, 200))
    for name, wave, area in zip(TRACES, puzzle.tiles, Area(18, 424, 924, 518).grid(2, 2, 14), strict=True):
        _numbered(canvas, area, name, palette.NAVY)
        _trace(canvas, (wave,), area.part(110, 26, 240, 200))


def _pids(canvas: Canvas, puzzle: Puzzle) -> None:
    canvas.card(_WHOLE, radius=22)
    canvas.fill(Area(70, 230, 820, 18), palette.SLATE, 9)
    canvas.fill(Area(471, 170, 18, 70), palette.SLATE, 9)
    for colour, area in zip(puzzle.card, Area(60, 248, 840, 600).grid(len(puzzle.card), 1, 0), strict=True):
        canvas.fill(Area(area.centre - 4, area.y, 8, 110), palette.SLATE)
        canvas.icon("iv_bag", area.centre, area.y + 230, 280 if len(puzzle.card) < 4 else 220, _PIDS[colour])
        canvas.text(colour.title(), area.centre, area.y + 440, 58, align="centre")


def _teeth(canvas: Canvas, puzzle: Puzzle) -> None:
    gum = palette.mix(palette.RED, palette.WHITE, 0.6)
    for number, (side, area) in enumerate(zip(puzzle.tiles, _WHOLE.grid(3, 2, 14), strict=True), 1):
        _numbered(canvas, area, number, gum)
        canvas.icon("tooth", area.centre, area.middle + 14, 250, palette.SLATE if side == DARK else palette.WHITE)


def _bears(canvas: Canvas, puzzle: Puzzle) -> None:
    def bear(colour: str, x: int, y: int, size: int) -> None:
        canvas.icon(
            "teddy_bear",
            x,
            y,
            size,
            palette.mix(palette.RUST, palette.NAVY, 0.35) if colour == BROWN else palette.WHITE,
        )

    sky, room = palette.mix(BLUE, palette.WHITE, 0.5), _the_card(canvas, "The mother's bear:")
    canvas.fill(square(room.centre + 60, room.middle, 184), sky, 22)
    bear(puzzle.card[0], room.centre + 60, room.middle, 160)
    canvas.card(_BELOW, sky, 22)
    places = [(row, column) for row in range(3) for column in range(4 + row % 2)]
    for colour, (row, column) in zip(puzzle.tiles, places, strict=True):
        bear(colour, 210 + 180 * column - 90 * (row % 2), _BELOW.y + 108 + 186 * row, 160)


def _scan(canvas: Canvas, puzzle: Puzzle) -> None:
    for number, (tile, area) in enumerate(zip(puzzle.tiles, _WHOLE.grid(3, 3, 10), strict=True), 1):
        canvas.card(area, palette.SLATE if tile in (GRAIN, SHADOW) else palette.WHITE, 18)
        if tile in (GRAIN, SHADOW):
            grain = Random(number)
            for _ in range(90):
                canvas.fill(
                    square(
                        area.x + grain.randint(14, area.width - 14), area.y + grain.randint(14, area.height - 14), 8
                    ),
                    palette.MIST,
                )
        if tile == SHADOW:
            canvas.disc(area.centre, area.middle, 170, palette.NAVY)
        elif tile not in (GRAIN, NOTHING):
            canvas.icon(
                "gender_male" if tile == "boy" else "gender_female", area.centre, area.middle - 24, 150, palette.VIOLET
            )
        if tile not in (GRAIN, SHADOW):
            canvas.text(tile.title(), area.centre, area.middle + 84 * (tile != NOTHING), 46, align="centre")
        canvas.chip(str(number), area.x + 8, area.y + 28, palette.GOLD, 42)


_PAINTERS: dict[str, Callable[[Canvas, Puzzle], None]] = {
    "cultures": _memory(_germ, 4),
    "urinalysis": _memory(_sample, 5),
    "babies": _memory(_baby, 4),
    "slides": _slides,
    "x-ray": _search(("bone", "skull", "hand_back_right", "foot_print")),
    "ultrasound": _search(("waves", "blur", "grain", "signal_variant")),
    "balance": _balance,
    "allergies": _allergies,
    "ecg": _ecg,
    "pids": _pids,
    "teeth": _teeth,
    "bears": _bears,
    "scan": _scan,
}


def paint_puzzle(puzzle: Puzzle, title: str, canvas: Canvas) -> None:
    paint_banner(canvas, title, 1, 1)
    _PAINTERS[puzzle.kind](canvas, puzzle)
