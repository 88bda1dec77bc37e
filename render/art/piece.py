"""A piece is a small vector drawing. It is turned into pixels once for each size and colour, and then stamped."""

from functools import lru_cache
from io import BytesIO
from string import Template
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps
from resvg_py import svg_to_bytes

from render import palette
from render.blending import Shape, shape_of
from render.palette import Ink

LINE = 3
"""Every outline is this many pixels wide, however large its piece is drawn."""


class Piece(NamedTuple):
    width: int
    height: int
    shapes: str
    """These are SVG shapes, in a box of that width and height. Each is outlined, unless it has one of three classes.

    `flat` has no outline, `line` has no fill, and `shadow` darkens what is under it. A fill names an ink of the
    palette, as in `$red`, `$red_light`, `$red_pale` or `$red_shade`. `$tint` and `$skin` are chosen for each use.
    """


class Emblem(NamedTuple):
    """An emblem stands for a goal in the cabinet."""

    piece: Piece
    tint: Ink = palette.TEAL


def _code(ink: Ink) -> str:
    return f"#{bytes(ink).hex()}"


def _tones(name: str, ink: Ink) -> dict[str, str]:
    return {
        name: _code(ink),
        f"{name}_light": _code(palette.light(ink)),
        f"{name}_pale": _code(palette.pale(ink)),
        f"{name}_shade": _code(palette.shade(ink)),
    }


_CODES = {tone: code for name, ink in palette.INKS.items() for tone, code in _tones(name, ink).items()}
_CLASSES = f".flat{{stroke:none}} .line{{fill:none}} .shadow{{stroke:none;fill-opacity:{palette.SHADOW}}}"
_BLACK, _PURE_RED, _PURE_GREEN = (0, 0, 0), (255, 0, 0), (0, 255, 0)


@lru_cache(maxsize=2048)
def _as_png(piece: Piece, width: int, height: int, tint: Ink, skin: Ink) -> bytes:
    """A PNG is a fraction of the size of its pixels, and far quicker to read again than to make."""
    shapes = Template(piece.shapes).substitute(_CODES | _tones("tint", tint) | _tones("skin", skin))
    scale = width / piece.width
    navy = _code(palette.NAVY)
    drawing = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width + 2 * LINE}" height="{height + 2 * LINE}">'
        f"<style>{_CLASSES}</style>"
        f'<g transform="translate({LINE} {LINE}) scale({scale})" fill="{navy}" stroke="{navy}" '
        f'stroke-width="{LINE / scale}" stroke-linejoin="round" stroke-linecap="round">{shapes}</g></svg>'
    )
    return svg_to_bytes(drawing, skip_system_fonts=True)


def _rasterised(piece: Piece, width: int, height: int, tint: Ink, skin: Ink) -> Image.Image:
    return Image.open(BytesIO(_as_png(piece, width, height, tint, skin)), formats=["PNG"]).convert("RGBa")


@lru_cache(maxsize=192)
def _plain(piece: Piece, width: int, height: int) -> Image.Image:
    """Return a person with their tint and skin left black."""
    return _rasterised(piece, width, height, _BLACK, _BLACK)


@lru_cache(maxsize=192)
def _shares(piece: Piece, width: int, height: int) -> Image.Image:
    """Return how much of each pixel is tint, as its red, and how much is skin, as its green."""
    marked = _rasterised(piece, width, height, _PURE_RED, _PURE_GREEN)
    red, green, blue, _ = ImageChops.subtract(marked, _plain(piece, width, height)).split()
    return Image.merge("RGB", (red, green, blue))


def _person(piece: Piece, width: int, height: int, tint: Ink, skin: Ink) -> Image.Image:
    """People come in many colours, and colouring one in is far quicker than rasterising it again."""
    matrix: list[float] = []
    for of_tint, of_skin in zip(tint, skin, strict=True):
        matrix += [of_tint / 255, of_skin / 255, 0, 0]
    colours = _shares(piece, width, height).convert("RGB", tuple(matrix))
    colours.putalpha(0)
    return ImageChops.add(_plain(piece, width, height), colours)


def _drawn(piece: Piece, width: int, height: int, tint: Ink, skin: Ink, flipped: bool) -> Image.Image:
    draw = _person if "$skin" in piece.shapes else _rasterised
    image = draw(piece, width, height, tint, skin)
    return ImageOps.mirror(image) if flipped else image


# People are many and quick to colour again, so they must not push out everything else.
_kept_person = lru_cache(maxsize=96)(_drawn)
_kept_thing = lru_cache(maxsize=256)(_drawn)


def sprite(piece: Piece, width: int, height: int, tint: Ink, skin: Ink, flipped: bool) -> Shape:
    """Return the piece at that size, with a margin of `LINE` pixels that its outline may reach into.

    Its colours are premultiplied, because Pillow pastes those nearly three times as fast.
    """
    # A colour that the piece does not use must not make a second copy of it.
    if "$tint" not in piece.shapes:
        tint = _BLACK
    if "$skin" not in piece.shapes:
        return shape_of(_kept_thing, piece, width, height, tint, _BLACK, flipped)
    return shape_of(_kept_person, piece, width, height, tint, skin, flipped)
