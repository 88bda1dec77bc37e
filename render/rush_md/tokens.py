"""Items, signs and conditions. Each has a shape or a word as well as its colour."""

from typing import NamedTuple

from render import palette
from render.canvas import Area, Canvas
from render.lettering import width_of
from render.palette import Ink

BLUE = palette.SEATS[0]
_PINK = palette.mix(palette.RED, palette.WHITE, 0.72)


class Look(NamedTuple):
    icon: str
    ink: Ink
    word: str
    short: str = ""


ITEMS = {
    "white": Look("pill", palette.WHITE, "White", "W"),
    "blue": Look("pill", BLUE, "Blue", "B"),
    "orange": Look("pill", palette.ORANGE, "Orange", "O"),
    "green": Look("bottle_tonic_plus", palette.GREEN, "Green", "G"),
    "yellow": Look("bottle_tonic_plus", palette.YELLOW, "Yellow", "Y"),
    "iv": Look("iv_bag", palette.LINEN, "IV", "IV"),
    "syringe": Look("needle", palette.MIST, "Syringe", "Sy"),
    "blood": Look("water", palette.RED, "Blood", "Bl"),
    "heart": Look("heart", _PINK, "Heart", "He"),
    "lung": Look("lungs", _PINK, "Lung", "Lu"),
    "liver": Look("stomach", _PINK, "Liver", "Li"),
    "bone": Look("bone", _PINK, "Bone", "Bo"),
}
SIGNS = {
    "infection": Look("bacteria", palette.VIOLET, "Infection", "Inf"),
    "autoimmune": Look("shield_alert", palette.VIOLET, "Autoimmune", "Aut"),
    "physical": Look("bandage", palette.VIOLET, "Physical", "Phy"),
    "neuropsych": Look("brain", palette.VIOLET, "Neuropsych", "Neu"),
    "maternity": Look("human_pregnant", palette.VIOLET, "Maternity", "Mat"),
    "dental": Look("tooth", palette.VIOLET, "Dental", "Den"),
}
CONDITIONS = (
    Look("", palette.GREEN, "Stable"),
    Look("", palette.ORANGE, "Serious !"),
    Look("", palette.RED, "Critical !!"),
)
_GAP = 6


class Chip(NamedTuple):
    icon: str
    ink: Ink
    words: str
    short: str
    """For when the words do not fit."""
    done: bool = False

    def width(self, short: bool, size: int) -> int:
        words = self.short if short else self.words
        return 16 + (size + 8) * bool(self.icon) + width_of(words, size, True) + size * self.done


def _rows(chips: list[Chip], room: int, short: bool, size: int) -> list[list[Chip]]:
    rows: list[list[Chip]] = [[]]
    for chip in chips:
        if rows[-1] and sum(one.width(short, size) + _GAP for one in rows[-1]) + chip.width(short, size) > room:
            rows.append([])
        rows[-1].append(chip)
    return rows


def paint_chips(canvas: Canvas, chips: list[Chip], area: Area) -> None:
    """As large as fits, then in short. If even those do not fit, what is done gives way to what is due."""
    ways = [(chips, False, size) for size in (46, 40, 34, 30) if size <= area.width // 12]
    for some, short, size in (*ways, (chips, True, 30), ([chip for chip in chips if not chip.done], True, 30)):
        rows, height = _rows(some, area.width, short, size), size + 18
        if len(rows) <= (most := (area.height + _GAP) // (height + _GAP)):
            break
    for number, row in enumerate(rows[:most]):
        x, y = area.x, area.y + number * (height + _GAP)
        for chip in row:
            box, ink = Area(x, y, chip.width(short, size), height), palette.FLOOR if chip.done else chip.ink
            canvas.fill(box, palette.SLATE if ink == palette.WHITE else ink, 12)
            canvas.fill(box.grown(-2), ink, 10)
            pen = palette.SLATE if chip.done else palette.on(ink)
            if chip.icon:
                canvas.icon(chip.icon, x + 10 + size // 2, box.middle, size + 6, pen)
            canvas.text(
                chip.short if short else chip.words, x + 8 + (size + 8) * bool(chip.icon), box.middle, size, pen
            )
            if chip.done:
                canvas.icon("check_bold", box.right - 5 - size // 2, box.middle, size, palette.GREEN)
            x = box.right + _GAP
