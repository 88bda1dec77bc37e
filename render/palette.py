"""One palette for every picture."""

Ink = tuple[int, int, int]
"""An ink is a colour as Pillow takes it: red, green and blue, each from 0 to 255."""


def _hex(code: int) -> Ink:
    red, green, blue = code.to_bytes(3, "big")
    return red, green, blue


def mix(ink: Ink, other: Ink, share: float) -> Ink:
    """Return the ink with that share of the other mixed in."""
    red, green, blue = (round(start + (end - start) * share) for start, end in zip(ink, other, strict=True))
    return red, green, blue


NAVY = _hex(0x14304A)
SLATE = _hex(0x4D667A)
MIST = _hex(0xB9CFD3)
FLOOR = _hex(0xE2F0EE)
WHITE = _hex(0xFFFFFF)
LINEN = _hex(0xCDE3F5)
TEAL = _hex(0x0E7C86)
VIOLET = _hex(0x6A4FB6)
GOLD = _hex(0xFFB627)
RED = _hex(0xD03A3A)
YELLOW = _hex(0xFFD447)
ORANGE = _hex(0xFF9A3C)
RUST = _hex(0xB4532A)
GREEN = _hex(0x23915F)

SEATS = (_hex(0x2A6FDB), _hex(0xC23B8B), _hex(0xD9661F), _hex(0x7A52CC))

_BRIGHT_INKS = (TEAL, VIOLET, GOLD, RED, YELLOW, ORANGE, RUST, GREEN, *SEATS)
_LIGHT_GROUND = 150
"""A ground that is brighter than this takes dark lettering."""


def on(ground: Ink) -> Ink:
    """Return the ink for lettering that shows best on this ground."""
    red, green, blue = ground
    brightness = 0.299 * red + 0.587 * green + 0.114 * blue
    return NAVY if brightness > _LIGHT_GROUND else WHITE


def _ramp(start: Ink, end: Ink, steps: int) -> list[Ink]:
    return [mix(start, end, step / steps) for step in range(steps + 1)]


def swatches() -> list[Ink]:
    """Return the colours of a saved picture: each ink, and the blends that tints and smoothed edges need."""
    inks = [
        *_ramp(NAVY, WHITE, 16),
        *_ramp(SLATE, WHITE, 10),
        *_ramp(FLOOR, MIST, 10),
        *_ramp(FLOOR, WHITE, 3),
        *_ramp(LINEN, WHITE, 3),
        *_ramp(NAVY, LINEN, 4),
        *_ramp(SLATE, FLOOR, 4),
        *_ramp(NAVY, SLATE, 2),
    ]
    for ink in _BRIGHT_INKS:
        inks += _ramp(ink, WHITE, 12) + _ramp(ink, NAVY, 4) + _ramp(ink, FLOOR, 2)
    return list(dict.fromkeys(inks))
