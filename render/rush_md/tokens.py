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
    word: str = ""


ITEMS = {
    "white": Look("pill", palette.WHITE, "White"),
    "blue": Look("pill", BLUE, "Blue"),
    "orange": Look("pill", palette.ORANGE, "Orange"),
    "green": Look("bottle_tonic_plus", palette.GREEN, "Green"),
    "yellow": Look("bottle_tonic_plus", palette.YELLOW, "Yellow"),
    "iv": Look("iv_bag", palette.LINEN, "IV"),
    "syringe": Look("needle", palette.MIST, "Syringe"),
    "blood": Look("water", palette.RED, "Blood"),
    "heart": Look("heart", _PINK, "Heart"),
    "lung": Look("lungs", _PINK, "Lung"),
    "liver": Look("stomach", _PINK, "Liver"),
    "bone": Look("bone", _PINK, "Bone"),
}
SIGNS = {
    "infection": Look("bacteria", palette.VIOLET, "Infection"),
    "autoimmune": Look("shield_alert", palette.VIOLET, "Autoimmune"),
    "physical": Look("bandage", palette.VIOLET, "Physical"),
    "neuropsych": Look("brain", palette.VIOLET, "Neuropsych"),
}
CONDITIONS = (
    Look("", palette.GREEN, "Stable"),
    Look("", palette.ORANGE, "Serious !"),
    Look("", palette.RED, "Critical !!"),
)
_GAP = 6
_TYPE_SIZES = (46, 40, 34, 30)


class Chip(NamedTuple):
    icon: str
    ink: Ink
    words: str
    short: str
    """This is shown, with no icon, when the words do not fit. If it is empty, the icon is shown alone."""
    done: bool = False

    def shortened(self) -> "Chip":
        return self._replace(words=self.short, icon="" if self.short else self.icon)

    def icon_width(self, size: int) -> int:
        return size + 8 if self.icon else 0

    def width(self, size: int) -> int:
        tick_width = size if self.done else 0
        return 16 + self.icon_width(size) + width_of(self.words, size, True) + tick_width


def need_chip(words: str, short: str = "") -> Chip:
    """Return the chip for something that an expansion requires."""
    return Chip("", palette.NAVY, words, short or words)


class _Layout(NamedTuple):
    """Chips wrapped into rows at one size of type."""

    rows: list[list[Chip]]
    size: int

    @property
    def row_height(self) -> int:
        return self.size + 18

    def rows_that_fit(self, area: Area) -> int:
        return (area.height + _GAP) // (self.row_height + _GAP)


def _wrap(chips: list[Chip], room: int, size: int) -> _Layout:
    rows: list[list[Chip]] = [[]]
    used = 0
    for chip in chips:
        if rows[-1] and used + chip.width(size) > room:
            rows.append([])
            used = 0
        rows[-1].append(chip)
        used += chip.width(size) + _GAP
    return _Layout(rows, size)


def _cut_to_fit(chips: list[Chip], area: Area) -> _Layout:
    """Return as many of the chips as fit, and then one that counts the rest."""
    layout = _wrap(chips, area.width, _TYPE_SIZES[-1])
    shown = len(chips)
    while shown and len(layout.rows) > layout.rows_that_fit(area):
        shown -= 1
        rest = need_chip(f"+{len(chips) - shown} more")
        layout = _wrap([*chips[:shown], rest], area.width, _TYPE_SIZES[-1])
    return layout


def _best_layout(chips: list[Chip], area: Area) -> _Layout:
    """Return the largest type that fits, or else the short words. If even those do not, what is done is left out."""
    shortened = [chip.shortened() for chip in chips]
    attempts = [(chips, size) for size in _TYPE_SIZES if size <= area.width // 12]
    attempts.append((shortened, _TYPE_SIZES[-1]))
    for shown, size in attempts:
        layout = _wrap(shown, area.width, size)
        if len(layout.rows) <= layout.rows_that_fit(area):
            return layout
    return _cut_to_fit([chip for chip in shortened if not chip.done], area)


def _paint_chip(canvas: Canvas, chip: Chip, box: Area, size: int) -> None:
    ground = palette.FLOOR if chip.done else chip.ink
    pen = palette.SLATE if chip.done else palette.on(ground)
    canvas.fill(box, palette.SLATE if ground == palette.WHITE else ground, 12)
    canvas.fill(box.grown(-2), ground, 10)
    if chip.icon:
        canvas.icon(chip.icon, box.x + 10 + size // 2, box.middle, size + 6, pen)
    canvas.text(chip.words, box.x + 8 + chip.icon_width(size), box.middle, size, pen)
    if chip.done:
        canvas.icon("check_bold", box.right - 5 - size // 2, box.middle, size, palette.GREEN)


def paint_chips(canvas: Canvas, chips: list[Chip], area: Area) -> None:
    layout = _best_layout(chips, area)
    y = area.y
    for row in layout.rows[: layout.rows_that_fit(area)]:
        x = area.x
        for chip in row:
            box = Area(x, y, chip.width(layout.size), layout.row_height)
            _paint_chip(canvas, chip, box, layout.size)
            x = box.right + _GAP
        y += layout.row_height + _GAP
