"""One palette for every picture."""

from functools import cache
from math import dist

Ink = tuple[int, int, int]
"""An ink is a colour as Pillow takes it: red, green and blue, each from 0 to 255."""


def _hex(code: int) -> Ink:
    red, green, blue = code.to_bytes(3, "big")
    return red, green, blue


def mix(ink: Ink, other: Ink, share: float) -> Ink:
    """Return the ink with that share of the other mixed in."""
    red, green, blue = (round(start + (end - start) * share) for start, end in zip(ink, other, strict=True))
    return red, green, blue


NAVY = _hex(0x1F2F4A)
"""Every outline, shadow and dark letter is of this ink."""
SLATE = _hex(0x566A80)
MIST = _hex(0xB9CBD3)
FLOOR = _hex(0xDDF0EA)
WHITE = _hex(0xFFFFFF)
CREAM = _hex(0xFBF1DC)
SAND = _hex(0xEBD5A8)
WOOD = _hex(0xC98F55)
LINEN = _hex(0xCDE3F5)
SKY = _hex(0x8FD0F0)
BLUE = _hex(0x2A6FDB)
TEAL = _hex(0x12868F)
GRASS = _hex(0x9ED17B)
GREEN = _hex(0x23915F)
VIOLET = _hex(0x7552C4)
MAGENTA = _hex(0xC23B8B)
PINK = _hex(0xF7A8BE)
GOLD = _hex(0xFFB627)
YELLOW = _hex(0xFFDC52)
ORANGE = _hex(0xFF9238)
RED = _hex(0xD93A3A)
RUST = _hex(0xBE5424)

INKS = {
    "navy": NAVY,
    "slate": SLATE,
    "mist": MIST,
    "floor": FLOOR,
    "white": WHITE,
    "cream": CREAM,
    "sand": SAND,
    "wood": WOOD,
    "linen": LINEN,
    "sky": SKY,
    "blue": BLUE,
    "teal": TEAL,
    "grass": GRASS,
    "green": GREEN,
    "violet": VIOLET,
    "magenta": MAGENTA,
    "pink": PINK,
    "gold": GOLD,
    "yellow": YELLOW,
    "orange": ORANGE,
    "red": RED,
    "rust": RUST,
}
SEATS = (BLUE, MAGENTA, RUST, VIOLET)
SKINS = (_hex(0xFAD3B0), _hex(0xDDA273), _hex(0xAE744C))
MEDALS = (GOLD, MIST, WOOD, GRASS)
"""The highest medal comes first."""

SHADOW = 0.2
"""A shadow is this share of navy. The light comes from the top left, so shadows fall down and to the right."""
_SAME_SWATCH = 10
"""Pillow matches colours coarsely, and would mistake a pure ink for a swatch as near to it as this."""
_LIGHT_GROUND = 150
"""A ground that is brighter than this takes dark lettering."""


@cache
def shade(ink: Ink) -> Ink:
    """Return the ink as it looks in a shadow."""
    return mix(ink, NAVY, SHADOW)


@cache
def light(ink: Ink) -> Ink:
    """Return the ink as it looks where the light catches it."""
    return mix(ink, WHITE, 0.4)


@cache
def pale(ink: Ink) -> Ink:
    """Return a wash of the ink, on which navy letters can be read."""
    return mix(ink, WHITE, 0.78)


@cache
def on(ground: Ink) -> Ink:
    """Return the ink for lettering that shows best on this ground."""
    red, green, blue = ground
    brightness = 0.299 * red + 0.587 * green + 0.114 * blue
    return NAVY if brightness > _LIGHT_GROUND else WHITE


def _ramp(start: Ink, end: Ink, steps: int) -> list[Ink]:
    return [mix(start, end, step / steps) for step in range(steps + 1)]


def swatches() -> list[Ink]:
    """Return the colours of a saved picture: each ink in its tones, and the blends that smoothed edges need."""
    pure = [*INKS.values(), *SKINS]
    wanted = [*pure, *_ramp(NAVY, WHITE, 12), *_ramp(NAVY, CREAM, 8), *_ramp(SLATE, WHITE, 6)]
    for ink in pure:
        wanted += [light(ink), pale(ink), shade(ink), shade(light(ink)), shade(pale(ink))]
        wanted += [mix(ink, NAVY, 0.45), mix(ink, NAVY, 0.72), mix(ink, WHITE, 0.2)]
    kept: list[Ink] = []
    for ink in wanted:
        if all(dist(ink, other) > _SAME_SWATCH for other in kept):
            kept.append(ink)
    return kept
