import string

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat

from render import lettering

ENLARGED = 10


def as_image(pixels):
    return Image.frombytes("L", pixels.size, bytes(pixels))


def ink_in(mask):
    return ImageStat.Stat(mask).sum[0]


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("size", [30, 46, 79])
@pytest.mark.parametrize("word", ["AVATAR", "fjord's", "Zoë→−3", "Дмитрий", "$12…"])
def test_a_word_made_of_kept_letters_is_the_word_as_the_font_sets_it(word, size, bold):
    mask = Image.new("L", (lettering.width_of(word, size, bold) + 2 * size, 2 * size))
    x, y, _, _ = lettering.text_bounds(word, size, bold)
    mask.paste(as_image(lettering.letters_mask(word, size, bold)), (size + x, size + y))
    large = Image.new("L", (ENLARGED * mask.width, ENLARGED * mask.height))
    baseline = size + round(size * lettering._HALF_CAPITAL_HEIGHT)
    font = lettering._font.__wrapped__(ENLARGED * size, bold)
    ImageDraw.Draw(large).text((ENLARGED * size, ENLARGED * baseline), word, 255, font, anchor="ls")
    expected = large.reduce(ENLARGED)

    assert ink_in(mask) == pytest.approx(ink_in(expected), rel=0.03)
    assert mask.getbbox() == pytest.approx(expected.getbbox(), abs=1)
    # Each letter starts on a whole pixel, so both edges of a stem three pixels wide may be half a pixel out.
    assert ink_in(ImageChops.difference(mask, expected)) < ink_in(expected) / 3


@pytest.mark.parametrize("bold", [False, True])
def test_a_letter_keeps_its_share_of_ink_at_every_size(bold):
    for character in string.ascii_letters + string.digits:
        share = ink_in(lettering._master(character, bold).mask) / lettering._MASTER_SIZE**2
        for size in range(30, 101):
            glyph = lettering._glyph.__wrapped__(character, size, bold)
            assert sum(glyph.mask) == pytest.approx(share * size**2, rel=0.15), (character, size)
