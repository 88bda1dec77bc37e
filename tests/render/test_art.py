import re
from io import BytesIO

import pytest
from PIL import Image

from bench.pictures.pieces import all_pieces, draw_sheet
from render import palette
from render.art import piece
from render.art.people import NURSE
from render.canvas import Area, Canvas
from render.encoding import encode

BAR = piece.Piece(10, 10, '<path class="line" d="M0 5H10"/>')


def test_every_piece_can_be_drawn_and_uses_only_the_palette():
    pieces = all_pieces()
    assert NURSE in pieces
    assert draw_sheet(pieces).width == 960
    paints = {paint for each in pieces for paint in re.findall(r'(?:fill|stroke)="([^"]*)"', each.shapes)}
    assert {paint for paint in paints if not paint.startswith("$")} <= {"none"}


@pytest.mark.parametrize("size", [40, 400])
def test_an_outline_has_one_weight_at_any_size(size):
    image = piece.sprite(BAR, size, size, palette.TEAL, palette.SKINS[0], False)()
    covered = sum(image.getpixel((size // 2, y))[3] for y in range(image.height)) / 255
    assert covered == pytest.approx(piece.LINE, abs=0.1)


def test_a_piece_is_drawn_once_however_often_it_is_put(monkeypatch):
    drawings = []
    draw = piece.svg_to_bytes
    monkeypatch.setattr(piece, "svg_to_bytes", lambda svg, **how: drawings.append(svg) or draw(svg, **how))
    unseen = piece.Piece(10, 10, '<circle fill="$red" cx="5" cy="5" r="4.25"/>')
    canvas = Canvas()
    for x in (0, 100, 200):
        canvas.put(unseen, Area(x, 0, 60, 90), palette.SEATS[x // 100], skin=x)
    encode(canvas.image)
    assert len(drawings) == 1


@pytest.mark.parametrize("tint", [palette.WHITE, palette.NAVY, palette.ORANGE])
def test_a_person_who_is_coloured_in_looks_as_if_drawn_in_those_colours(tint):
    for person in (each for each in all_pieces() if "$skin" in each.shapes):
        size = person.width, person.height
        coloured = piece.sprite(person, *size, tint, palette.SKINS[1], False)()
        drawn = piece._rasterised(person, *size, tint, palette.SKINS[1])
        assert max(abs(one - other) for one, other in zip(coloured.tobytes(), drawn.tobytes(), strict=True)) <= 4


def test_a_piece_keeps_its_shape_and_stands_on_the_bottom_edge():
    assert Canvas().put(NURSE, Area(100, 100, 120, 300)) == Area(100, 220, 120, 180)


def test_saving_leaves_each_pure_ink_as_it_is():
    assert len(palette.swatches()) <= 256
    for ink in palette.INKS.values():
        saved = Image.open(BytesIO(encode(Image.new("RGB", (1, 1), ink))))
        assert saved.convert("RGB").getpixel((0, 0)) == ink
