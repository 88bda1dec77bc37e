import zlib
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from render import png


@pytest.mark.parametrize("heights", [[1], [96, 96, 5], [300, 1, 1]])
def test_rows_compressed_apart_are_read_as_one_picture(heights):
    random = Random(1)
    colours = random.randbytes(3 * 256)
    parts = [Image.frombytes("P", (301, height), random.randbytes(301 * height)) for height in heights]
    file = png.join([png.compress(part) for part in parts], (301, sum(heights)), colours)

    Image.open(BytesIO(file)).verify()
    read = Image.open(BytesIO(file))
    assert read.tobytes() == b"".join(part.tobytes() for part in parts)
    assert bytes(read.getpalette()) == colours
    # Pillow stops at the last row, but zlib also checks the stream's end and its checksum.
    assert len(zlib.decompress(file[file.index(b"IDAT") + 4 :])) == 302 * sum(heights)
