from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from render import encoding, palette
from render.art.people import NURSE
from render.canvas import Area, Canvas


def pixels(png):
    """Equal pictures need not compress to equal bytes, so they are compared as they are read."""
    return Image.open(BytesIO(png)).tobytes()


def on_the_sheet(canvas):
    return pixels(encoding.png_of(tuple(canvas.strokes), canvas.area.height))


def whole(canvas):
    return pixels(encoding.encode(canvas.image))


def scattered(seed, height):
    """Draw every kind of stroke, some of them off the picture's edges."""
    random = Random(seed)
    canvas = Canvas(height=height)
    for _ in range(12):
        area = Area(random.randint(-80, 940), random.randint(-80, height), 60, random.choice((12, 90, 250)))
        ink = random.choice(list(palette.INKS.values()))
        canvas.card(area, ink, random.choice((0, 14, 30)))
        canvas.shadow(area.lowered(40), 8)
        canvas.put(NURSE, area.lowered(33))
        canvas.text("Jump", area.x, area.bottom, 60, ink)
        canvas.icon("star", area.right, area.y, 50, ink)
        canvas.line([(area.x, area.y), (area.right, area.bottom)], ink, 9)
    return canvas


@pytest.mark.parametrize(("seed", "height"), [(0, 480), (1, 777), (2, 1200)])
def test_the_shared_sheet_gives_the_same_pixels_as_an_image_of_its_own(seed, height):
    canvas = scattered(seed, height)
    assert on_the_sheet(canvas) == whole(canvas)


def paint_sign(canvas, area, word):
    canvas.fill(area, palette.GRASS)
    canvas.card(area.grown(-9), palette.GOLD)
    canvas.text(word, area.x + 20, area.middle)


@pytest.mark.parametrize("drawn_over", [False, True])
def test_patches_look_as_if_they_were_painted_in_place(drawn_over):
    patched, painted = scattered(5, 480), scattered(5, 480)
    for x, y, word in ((-20, -30, "One"), (100, 80, "One"), (180, 150, "Two"), (800, 400, "One")):
        patched.patch(Area(x, y, 200, 130), paint_sign, word)
        paint_sign(painted, Area(x, y, 200, 130), word)
    if drawn_over:
        for canvas in (patched, painted):
            canvas.disc(200, 190, 70, palette.RED)
    assert on_the_sheet(patched) == whole(patched) == whole(painted)


def test_nothing_of_one_picture_shows_in_the_next():
    on_the_sheet(scattered(3, 1200))
    plain = Image.open(BytesIO(encoding.png_of(tuple(Canvas(palette.SKY, 1199).strokes), 1199)))
    assert plain.convert("RGB").getcolors() == [(960 * 1199, palette.SKY)]


def test_threads_that_share_the_sheet_each_get_their_own_picture():
    canvases = [scattered(4, 480) for _ in range(8)]
    for number, canvas in enumerate(canvases):
        canvas.disc(100 * number + 50, 60 * number + 20, 30, palette.RED)
    with ThreadPoolExecutor(4) as threads:
        pngs = list(threads.map(on_the_sheet, canvases))
    assert pngs == [whole(canvas) for canvas in canvases]
    assert len(set(pngs)) == len(canvases)
