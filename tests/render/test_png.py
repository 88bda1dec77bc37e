import zlib
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from render import png


@pytest.mark.parametrize("height", [1, 302])
def test_the_file_is_read_as_the_rows_that_were_written(height):
    random = Random(1)
    colours = random.randbytes(3 * 256)
    rows = [random.randbytes(301) for _ in range(height)]
    file = png.write(b"".join(b"\0" + row for row in rows), (301, height), colours)

    Image.open(BytesIO(file)).verify()
    read = Image.open(BytesIO(file))
    assert read.tobytes() == b"".join(rows)
    assert bytes(read.getpalette()) == colours
    # Pillow stops at the last row, but zlib also checks the stream's end and its checksum.
    assert len(zlib.decompress(file[file.index(b"IDAT") + 4 :])) == 302 * height
