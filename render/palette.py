"""One palette for every picture."""

Ink = tuple[int, int, int]


def _hex(code: int) -> Ink:
    return code >> 16, code >> 8 & 0xFF, code & 0xFF


def mix(ink: Ink, other: Ink, share: float) -> Ink:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(ink, other, strict=True))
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


def on(ink: Ink) -> Ink:
    """The lettering that shows best on it."""
    return NAVY if 0.299 * ink[0] + 0.587 * ink[1] + 0.114 * ink[2] > 150 else WHITE


def swatches() -> list[Ink]:
    """The colours of a saved picture: each ink, and the blends that tints and smoothed edges need."""
    bright = (TEAL, VIOLET, GOLD, RED, YELLOW, ORANGE, RUST, GREEN, *SEATS)
    ramps = [(NAVY, WHITE, 16), (SLATE, WHITE, 10), (FLOOR, MIST, 10), (FLOOR, WHITE, 3), (LINEN, WHITE, 3)]
    ramps += [(NAVY, LINEN, 4), (SLATE, FLOOR, 4), (NAVY, SLATE, 2)]
    ramps += [(ink, other, steps) for ink in bright for other, steps in ((WHITE, 12), (NAVY, 4), (FLOOR, 2))]
    return list(dict.fromkeys(mix(a, b, step / steps) for a, b, steps in ramps for step in range(steps + 1)))
