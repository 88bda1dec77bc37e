"""A picture carries its alt text and its text form, and is drawn only when asked."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any, NamedTuple

from PIL import Image

from render import palette
from render.canvas import Canvas
from render.lettering import drawable


class Player(NamedTuple):
    name: str
    handle: str = ""
    """Drawn in place of a name that the font cannot show."""


def drawn_names(players: Sequence[Player]) -> list[str]:
    return [
        drawable(player.name) or drawable(player.handle) or f"Player {seat + 1}" for seat, player in enumerate(players)
    ]


def _swatches() -> Image.Image:
    """Pillow remembers the nearest swatch to each colour, which is six times as quick as choosing a palette afresh."""
    swatches = Image.new("P", (1, 1))
    swatches.putpalette([part for ink in palette.swatches() for part in ink])
    # Its memory is made on first use, which must not happen in two threads at once.
    Image.new("RGB", (1, 1)).quantize(palette=swatches, dither=Image.Dither.NONE)
    return swatches


_SWATCHES = _swatches()


def encode(image: Image.Image) -> bytes:
    out = BytesIO()
    image.quantize(palette=_SWATCHES, dither=Image.Dither.NONE).save(out, "PNG", compress_level=3)
    return out.getvalue()


@dataclass(frozen=True)
class Picture:
    subject: str
    title: str
    lines: Sequence[str]
    """The text form: everything that the picture shows."""
    paint: Callable[[Canvas], None]
    shared: bool = False
    """It is the whole table's, and not one player's."""
    news: bool = True
    """It is worth posting after this phase."""

    @property
    def filename(self) -> str:
        return f"{self.subject}.png"

    @property
    def alt(self) -> str:
        return ". ".join((self.title, *self.lines))

    def draw(self) -> Image.Image:
        canvas = Canvas()
        self.paint(canvas)
        return canvas.image

    def png(self) -> bytes:
        return encode(self.draw())


Artist = Callable[[Any, Sequence[Player], Mapping[str, str]], list[Picture]]
"""From a game's view, its players, and the places that a panel's step marks, to its pictures."""
