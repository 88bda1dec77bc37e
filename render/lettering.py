"""Text and icons as cached masks. Setting type is the costly part of a picture, and most of it repeats."""

import re
import unicodedata
from fractions import Fraction
from functools import cache, lru_cache
from importlib.resources import files
from math import ceil, floor
from typing import NamedTuple

from fonticon_mdi7 import MDI7
from PIL import Image, ImageDraw, ImageFont, _imaging

from render.swatches import Pixels

_INTER = str(files("fontpkg_inter") / "files" / "Inter[opsz,wght].ttf")
_ICONS = str(files("fonticon_mdi7") / "fonts" / "materialdesignicons-webfont.ttf")
_UNASSIGNED = "\u0378"
"""No font has this character, so it is drawn as the box that stands for any missing one."""
_HALF_CAPITAL_HEIGHT = 0.364
"""This is a share of the font's size."""
_MEASURING_SIZE = 1000
_MASTER_SIZE = 200
"""Letters are drawn at this size and then reduced, because a font at each size takes a millisecond and 1 MB."""
_MASTER_MARGIN = 11
"""This is more than a pixel of any letter that is reduced from it."""
_WORDS = re.compile(" |[^ ]+")
"""Lines are measured by words and spaces, which repeat far more than whole lines do."""


@cache
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    # The basic layout does not kern, but is three times as quick as Raqm, and every host has it.
    font = ImageFont.truetype(_INTER, size, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_name("Bold" if bold else "Medium")
    return font


@lru_cache(maxsize=1024)
def _measured(character: str, bold: bool) -> float:
    return _font(_MEASURING_SIZE, bold).getlength(character)


@lru_cache(maxsize=4096)
def _advance(word: str, bold: bool) -> float:
    """Return the word's width as a share of the font's size, which is the same at every size."""
    return sum(_measured(character, bold) for character in word) / _MEASURING_SIZE


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, bold: bool) -> int:
    return round(size * sum(_advance(word, bold) for word in _WORDS.findall(text)))


class _Master(NamedTuple):
    """This is a letter with a margin round it. Its place is measured from the pen, on the baseline."""

    mask: Image.Image
    left: int
    top: int


class _Glyph(NamedTuple):
    """This is a letter with no margin. Its place is measured from the pen, at the middle of the capitals."""

    mask: Pixels
    left: int
    top: int
    width: int
    height: int
    advance: float


@lru_cache(maxsize=256)
def _master(character: str, bold: bool) -> _Master:
    font = _font(_MASTER_SIZE, bold)
    left, top, right, bottom = (round(edge) for edge in font.getbbox(character, anchor="ls"))
    left, top = left - _MASTER_MARGIN, top - _MASTER_MARGIN
    mask = Image.new("L", (right + _MASTER_MARGIN - left, bottom + _MASTER_MARGIN - top))
    ImageDraw.Draw(mask).text((-left, -top), character, 255, font, anchor="ls")
    return _Master(mask, left, top)


@lru_cache(maxsize=4096)
def _glyph(character: str, size: int, bold: bool) -> _Glyph:
    """Players' names seldom repeat, but their letters do."""
    master, x, y = _master(character, bold)
    # In floats, rounding can put an edge just outside the master, and Pillow refuses that.
    scale = Fraction(size, _MASTER_SIZE)
    # These are the whole pixels that the master covers. The pen is on a corner of one, which keeps the baseline sharp.
    left, top = ceil(x * scale), ceil(y * scale)
    right, bottom = floor((x + master.width) * scale), floor((y + master.height) * scale)
    part = (float(left / scale - x), float(top / scale - y), float(right / scale - x), float(bottom / scale - y))
    mask = master.resize((right - left, bottom - top), Image.Resampling.BOX, part)
    inked = mask.getbbox() or (0, 0, 0, 0)
    mask = mask.crop(inked)
    baseline = round(size * _HALF_CAPITAL_HEIGHT)
    advance = size * _measured(character, bold) / _MEASURING_SIZE
    return _Glyph(mask.im, left + inked[0], baseline + top + inked[1], mask.width, mask.height, advance)


_Box = tuple[int, int, int, int]


@lru_cache(maxsize=64)
def _typeset(text: str, size: int, bold: bool) -> list[tuple[Pixels, _Box]]:
    """Return each letter's mask, with its left, top, right and bottom."""
    letters = []
    pen = 0.0
    for character in text:
        mask, left, top, width, height, advance = _glyph(character, size, bold)
        if width:
            left += round(pen)
            letters.append((mask, (left, top, left + width, top + height)))
        pen += advance
    return letters


@lru_cache(maxsize=64)
def text_bounds(text: str, size: int, bold: bool) -> _Box:
    """Return the x, y, width and height of the letters, measured from the middle of the line's left end."""
    boxes = [box for _, box in _typeset(text, size, bold)]
    if not boxes:
        return 0, 0, 0, 0
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    x, y = min(lefts), min(tops)
    return x, y, max(rights) - x, max(bottoms) - y


@lru_cache(maxsize=64)
def letters_mask(text: str, size: int, bold: bool) -> Pixels:
    """Return the line with no margin round its letters."""
    x, y, width, height = text_bounds(text, size, bold)
    line: Pixels = _imaging.new("L", (width, height))
    for mask, (left, top, right, bottom) in _typeset(text, size, bold):
        line.paste(255, (left - x, top - y, right - x, bottom - y), mask)
    return line


@lru_cache(maxsize=512)
def icon_mask(name: str, size: int) -> Pixels:
    mask = Image.new("L", (size, size))
    # An icon's constant is the font's key followed by the icon's one character.
    glyph = getattr(MDI7, name)[-1]
    ImageDraw.Draw(mask).text((size / 2, size / 2), glyph, 255, ImageFont.truetype(_ICONS, size), anchor="mm")
    return mask.im


@lru_cache(maxsize=2048)
def fitted(text: str, size: int, bold: bool, room: int) -> str:
    """Return the text, cut short with an ellipsis if it is wider than `room`."""
    if width_of(text, size, bold) <= room:
        return text
    while text and width_of(text.rstrip() + "…", size, bold) > room:
        text = text[:-1]
    return text.rstrip() + "…"


@lru_cache(maxsize=4096)
def _has_glyph(character: str) -> bool:
    if character == " ":
        return True
    is_control_or_combining = unicodedata.category(character).startswith(("C", "M"))
    if is_control_or_combining:
        return False
    return _master(character, True) != _master(_UNASSIGNED, True)


def _is_ornament(word: str) -> bool:
    """Return whether the word has no letter or figure, nor a symbol that stands for one, such as 🅱."""
    return not any(character.isalnum() or "LETTER" in unicodedata.name(character, "") for character in word)


@lru_cache(maxsize=1024)
def drawable(name: str) -> str:
    """Return the name, or nothing if the font lacks any part of a word. An ornament on its own may be left out."""
    kept = []
    for word in unicodedata.normalize("NFKC", name).split():
        if all(_has_glyph(character) for character in word):
            kept.append(word)
        elif not _is_ornament(word):
            return ""
    if all(_is_ornament(word) for word in kept):
        return ""
    return " ".join(kept)


def figure(number: int) -> str:
    """Return the number as it is printed, with a real minus sign."""
    return str(number).replace("-", "−")
