"""Pictures, which carry their alt text and text form and are drawn only when asked, and the players named in them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple, Self, TypeVar

from PIL import Image

from render.canvas import SIZE, Canvas
from render.encoding import png_of
from render.lettering import drawable
from render.names import as_read, told_apart

ONLY = "only"
"""This mark names the subjects that are wanted, with spaces between them. An artist may leave out the others."""
NEWS = "news"
"""This stands for the subjects that are news, which only the artist knows."""
_LETTERS_SURE_TO_FIT = 12


class Player(NamedTuple):
    name: str
    handle: str = ""
    """The handle is drawn in place of a name that the font cannot show."""


def drawn_names(players: Sequence[Player]) -> list[str]:
    """Return each player's name as a picture can show it: the name, or else the handle, or else the seat."""
    handles = [drawable(player.handle) for player in players]
    names = [drawable(name) or handles[seat] or f"Player {seat + 1}" for seat, name in enumerate(told_apart(players))]
    # A picture leaves out ornaments and cuts a long name short, which can make two names the same.
    openings = [as_read(name)[:_LETTERS_SURE_TO_FIT] for name in names]
    for seat, opening in enumerate(openings):
        if handles[seat] and openings.count(opening) > 1:
            names[seat] = handles[seat]
    return names


def _painted(paint: Callable[[Canvas], None], height: int) -> Canvas:
    canvas = Canvas(height=height)
    paint(canvas)
    return canvas


@lru_cache(maxsize=32)
def _png(paint: Callable[[Canvas], None], height: int) -> bytes:
    """A picture that an artist hands to several players is painted once."""
    return png_of(tuple(_painted(paint, height).strokes), height)


@dataclass(frozen=True)
class Picture:
    subject: str
    title: str
    lines: Sequence[str]
    """These lines are the text form, and say everything that the picture shows."""
    paint: Callable[[Canvas], None]
    shared: bool = False
    """A shared picture is the whole table's, and not one player's."""
    news: bool = True
    """A picture that is news is worth posting after this phase."""
    on_board: bool = True
    """One that is not on the board is shown only by a panel's step that names it, and goes when that step does."""
    height: int = SIZE
    """A picture is no taller than what it has to show."""
    alone: bool = False
    """It has the full width to itself, above any others."""
    by_order: Callable[[], bytes] | None = None
    """This draws a position's picture in another process. Such a picture's `paint` cannot be pickled."""

    @property
    def filename(self) -> str:
        return f"{self.subject}.png"

    @property
    def alt(self) -> str:
        """Return the title and lines as one paragraph. A line with its own closing mark gets no full stop."""
        *earlier, last = (self.title, *self.lines)
        closed = [line if line.endswith((".", ":", "?", "!")) else f"{line}." for line in earlier]
        return " ".join((*closed, last))

    def draw(self) -> Image.Image:
        return _painted(self.paint, self.height).image

    def png(self) -> bytes:
        return _png(self.paint, self.height)

    @property
    def portable_png(self) -> Callable[[], bytes]:
        """Return a function that does as `png` does, and can be pickled."""
        return self.by_order or partial(_png, self.paint, self.height)


def _paint_nothing(canvas: Canvas) -> None:
    pass


@dataclass(frozen=True)
class DrawnPicture(Picture):
    """A picture as it comes back from a worker."""

    drawing: bytes = b""
    """This is empty if the picture could not be drawn."""

    @classmethod
    def of(cls, picture: Picture, drawing: bytes) -> Self:
        fields = vars(picture).copy()
        fields.update(paint=_paint_nothing, by_order=None, drawing=drawing)
        return cls(**fields)

    def png(self) -> bytes:
        return self.drawing


def with_news_named(marks: Mapping[str, str], news: Iterable[str]) -> Mapping[str, str]:
    """If only the news is wanted, return marks that ask for these subjects."""
    if marks.get(ONLY) == NEWS:
        return {**marks, ONLY: " ".join(news)}
    return marks


def is_wanted(subject: str, marks: Mapping[str, str]) -> bool:
    """An artist that has not named its news is asked for everything."""
    return marks.get(ONLY, NEWS) == NEWS or subject in marks[ONLY].split()


View = TypeVar("View")

Artist = Callable[[View, Sequence[Player], Mapping[str, str]], list[Picture]]
"""An artist makes a game's pictures from its view, its players, and the marks of the panel's step."""
