"""Text and icons as cached masks. Setting type is the costly part of a picture, and most of it repeats."""

import unicodedata
from functools import lru_cache
from importlib.resources import files

from fonticon_mdi7 import MDI7
from PIL import Image, ImageDraw, ImageFont

_INTER = str(files("fontpkg_inter") / "files" / "Inter[opsz,wght].ttf")
_ICONS = str(files("fonticon_mdi7") / "fonts" / "materialdesignicons-webfont.ttf")
_UNASSIGNED = "\u0378"


@lru_cache(maxsize=64)
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(_INTER, size)
    font.set_variation_by_name("Bold" if bold else "Medium")
    return font


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, bold: bool) -> int:
    return round(_font(size, bold).getlength(text))


@lru_cache(maxsize=2048)
def text_mask(text: str, size: int, bold: bool) -> Image.Image:
    """One line, with the middle of its capitals at the middle of the mask."""
    mask = Image.new("L", (width_of(text, size, bold) + 2, size * 3 // 2))
    ImageDraw.Draw(mask).text((0, mask.height / 2 + size * 0.364), text, 255, _font(size, bold), anchor="ls")
    return mask


@lru_cache(maxsize=512)
def icon_mask(name: str, size: int) -> Image.Image:
    mask = Image.new("L", (size, size))
    glyph = getattr(MDI7, name)[-1]
    ImageDraw.Draw(mask).text((size / 2, size / 2), glyph, 255, ImageFont.truetype(_ICONS, size), anchor="mm")
    return mask


@lru_cache(maxsize=2048)
def fitted(text: str, size: int, bold: bool, room: int) -> str:
    if width_of(text, size, bold) <= room:
        return text
    while text and width_of(text.rstrip() + "…", size, bold) > room:
        text = text[:-1]
    return text.rstrip() + "…"


@lru_cache(maxsize=4096)
def _has_glyph(letter: str) -> bool:
    if unicodedata.category(letter)[0] in "CM":
        return False
    return letter == " " or text_mask(letter, 20, True).tobytes() != text_mask(_UNASSIGNED, 20, True).tobytes()


def drawable(name: str) -> str:
    """The name without what the font lacks, or nothing if that loses any of its letters."""
    name = " ".join(unicodedata.normalize("NFKC", name).split())
    if any(letter.isalpha() and not _has_glyph(letter) for letter in name):
        return ""
    kept = " ".join("".join(filter(_has_glyph, name)).split())
    return kept if any(map(str.isalnum, kept)) else ""
