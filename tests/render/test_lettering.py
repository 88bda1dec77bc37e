import pytest
from PIL import Image, ImageDraw

from render import lettering


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("word", ["AVATAR", "fjord's", "Zoë→−3", "Дмитрий", "$12…"])
def test_a_word_made_of_kept_letters_is_the_word_as_the_font_sets_it(word, bold):
    for size in (30, 46):
        mask = lettering._word_mask(word, size, bold)
        expected = Image.new("L", mask.size)
        start = (size // 2, mask.height / 2 + size * lettering._HALF_CAPITAL_HEIGHT)
        ImageDraw.Draw(expected).text(start, word, 255, lettering._font(size, bold), anchor="ls")
        assert mask.tobytes() == expected.tobytes()
