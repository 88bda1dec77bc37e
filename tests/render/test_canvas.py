import pytest
from PIL import ImageChops

from render import palette
from render.art.piece import LINE
from render.canvas import Area, Canvas


@pytest.mark.parametrize("radius", [0, 2, 10, 500])
@pytest.mark.parametrize("size", [(200, 90), (41, 41), (7, 300), (300, 8)])
def test_a_box_is_its_ink_inside_an_outline(size, radius):
    area = Area(20, 30, *size)
    boxed, filled = Canvas(height=480), Canvas(height=480)
    boxed.box(area, palette.RED, radius)
    filled.fill(area, palette.NAVY, radius)
    filled.fill(area.grown(-LINE), palette.RED, max(radius - LINE, 0))
    assert ImageChops.difference(boxed.image, filled.image).convert("L").getextrema()[1] <= 1


def test_blank_text_draws_nothing():
    canvas = Canvas(height=480)
    canvas.text("", 50, 50)
    canvas.text(" ", 50, 50)
    assert canvas.image == Canvas(height=480).image
