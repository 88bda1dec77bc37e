"""Shapes blended in swatches are held to what Pillow's own compositing gives in full colour."""

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat

from render import blending, palette
from render.art.people import NURSE
from render.art.piece import LINE, sprite
from render.canvas import Area, Canvas
from render.lettering import icon_mask
from render.swatches import in_swatches
from tests.render.test_lettering import as_image


def striped(*inks):
    canvas = Canvas(inks[0], 480)
    for number in range(20):
        canvas.fill(Area(0, 24 * number, 960, 24), inks[number % len(inks)])
    return canvas


def nurse_on(canvas, area):
    """Return the canvas with a nurse on it, as it is drawn and as it should be."""
    expected = canvas.image
    taken = canvas.put(NURSE, area)
    nurse = sprite(NURSE, taken.width, taken.height, palette.TEAL, palette.SKINS[0], False)()
    expected.paste(nurse, (taken.x - LINE, taken.y - LINE), nurse)
    return canvas.image, in_swatches(expected).convert("RGB")


def test_every_swatch_stays_itself_under_a_clear_part_of_a_shape():
    inks = palette.swatches()
    row = Image.new("RGB", (len(inks), 1))
    row.putdata(inks)
    assert list(in_swatches(row).tobytes()) == list(range(len(inks)))


@pytest.mark.parametrize("area", [Area(100, 100, 60, 90), Area(-30, -40, 60, 90), Area(930, 440, 60, 90)])
def test_a_shape_takes_its_edges_from_the_ground_that_it_is_on(area):
    grounds = [(palette.WHITE,), (palette.SLATE,), (palette.WHITE, palette.SLATE), (palette.SLATE, palette.WHITE)]
    for inks in grounds * 2:
        drawn, expected = nurse_on(striped(*inks), area)
        assert drawn.tobytes() == expected.tobytes()


@pytest.mark.parametrize("ink", [palette.NAVY, palette.WHITE, palette.RED])
def test_an_icon_takes_its_edges_from_a_flat_ground_and_from_a_striped_one(ink):
    mask = as_image(icon_mask("star", 60))
    for inks in [(palette.GOLD,), (palette.SLATE,), (palette.GOLD, palette.SLATE)]:
        canvas = striped(*inks)
        expected = canvas.image
        canvas.icon("star", 130, 130, 60, ink)
        expected.paste(ink, (100, 100), mask)
        assert canvas.image.tobytes() == in_swatches(expected).convert("RGB").tobytes()


def test_a_shadow_gives_every_swatch_its_shade():
    inks = palette.swatches()
    canvas = Canvas(height=480)
    for x, ink in enumerate(inks):
        canvas.fill(Area(x, 0, 1, 1), ink)
    canvas.shadow(Area(0, 0, len(inks), 1))
    expected = Image.new("RGB", (len(inks), 1))
    expected.putdata([palette.shade(ink) for ink in inks])
    assert canvas.image.crop((0, 0, len(inks), 1)).tobytes() == in_swatches(expected).convert("RGB").tobytes()


def test_a_shape_is_blended_once_for_one_ground_wherever_that_lies(monkeypatch):
    monkeypatch.setattr(blending, "_BLENDS", blending._Blends())
    blends = []
    blend = blending.blended
    monkeypatch.setattr(blending, "blended", lambda *given: blends.append(1) or blend(*given))
    canvas = striped(palette.WHITE, palette.SLATE)
    for x, y in ((100, 100), (300, 148), (500, 124)):
        canvas.put(NURSE, Area(x, y, 60, 90))
    assert canvas.image
    assert len(blends) == 2


def test_the_blends_that_are_kept_stay_within_their_bytes(monkeypatch):
    monkeypatch.setattr(blending, "_BLENDS", blending._Blends())
    monkeypatch.setattr(blending, "_MOST_BYTES", 20_000)
    for y in range(100, 124):
        drawn, expected = nurse_on(striped(palette.WHITE, palette.SLATE), Area(100, y, 60, 90))
        assert drawn.tobytes() == expected.tobytes()
    # A nurse and her margin have over 6,000 pixels.
    assert 1 <= len(blending._BLENDS._kept) <= 3


@pytest.mark.parametrize("size", [(200, 300), (200, 60), (30, 300), (40, 40), (39, 100), (39, 101), (200, 38)])
def test_a_card_casts_its_own_shape_as_a_shadow(size):
    area = Area(50, 50, *size)
    drawn, expected = Canvas(palette.GRASS, 480), Canvas(palette.GRASS, 480)
    drawn.card(area, radius=14)
    expected.shadow(area.part(4, 5, *size), 14)
    expected.box(area, palette.WHITE, 14)
    assert drawn.image.tobytes() == expected.image.tobytes()
    assert drawn.image.getpixel((area.right + 1, area.middle)) == palette.shade(palette.GRASS)


@pytest.mark.parametrize("size", [(200, 300), (200, 60), (28, 300), (28, 28)])
def test_a_rounded_filling_is_pillows_own_but_for_its_smoothing(size):
    canvas = Canvas(palette.WHITE, 480)
    expected = canvas.image
    area = Area(50, 50, *size)
    canvas.fill(area, palette.NAVY, 14)
    ImageDraw.Draw(expected).rounded_rectangle((50, 50, area.right - 1, area.bottom - 1), 14, palette.NAVY)
    differing = ImageChops.difference(canvas.image, expected).convert("L").point(lambda level: 1 if level else 0)
    # Only the pixels on the four arcs may differ, which together are a circle 88 px round.
    assert ImageStat.Stat(differing).sum[0] <= 1.5 * 88
