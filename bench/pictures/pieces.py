"""`python -m bench.pictures.pieces` draws a sheet of every piece, for judging them side by side."""

from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

from PIL import Image

import render
from render import palette
from render.art.piece import Piece
from render.canvas import HEIGHTS, SIZE, Area, Canvas
from render.encoding import encode

SHEET = Path("docs/pieces.png")
_CELL = 120
_CELLS_ON_A_PAGE = Area(0, 0, SIZE, HEIGHTS.start).grid(SIZE // _CELL, HEIGHTS.start // _CELL, gap=0)
_TINTS = (palette.TEAL, palette.BLUE, palette.ORANGE, palette.VIOLET, palette.PINK)


def all_pieces() -> list[Piece]:
    """Return the pieces that any module of `render` keeps under a name, or as the values of a dictionary."""
    pieces: list[Piece] = []
    for module in walk_packages(render.__path__, "render."):
        for value in vars(import_module(module.name)).values():
            members = value.values() if isinstance(value, dict) else [value]
            pieces += [member for member in members if isinstance(member, Piece)]
    return list(dict.fromkeys(pieces))


def draw_sheet(pieces: list[Piece]) -> Image.Image:
    rows = -(-len(pieces) * _CELL // SIZE)
    sheet = Image.new("RGB", (SIZE, rows * _CELL))
    for page, first in enumerate(range(0, len(pieces), len(_CELLS_ON_A_PAGE))):
        canvas = Canvas(height=HEIGHTS.start)
        for number, (piece, cell) in enumerate(zip(pieces[first:], _CELLS_ON_A_PAGE, strict=False)):
            canvas.put(piece, cell.grown(-8), _TINTS[number % len(_TINTS)], skin=number)
        sheet.paste(canvas.image, (0, page * HEIGHTS.start))
    return sheet


if __name__ == "__main__":
    SHEET.write_bytes(encode(draw_sheet(all_pieces())))
