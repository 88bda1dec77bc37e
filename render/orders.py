"""An order says in plain data which pictures of a position are wanted, so that another process can draw them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from engine import AnyGame, Components
from engine.game import AnyView
from games import CATALOG
from render import ARTISTS
from render.encoding import KEPT_PICTURES
from render.picture import NEWS, ONLY, DrawnPicture, Picture, Player

Marks = Iterable[tuple[str, str]]


class Order(NamedTuple):
    game: str
    components: Components | None
    view: bytes
    players: tuple[Player, ...]
    marks: tuple[tuple[str, str], ...]
    subjects: tuple[str, ...]
    """`NEWS` stands for every picture that is news."""
    shared_only: bool = False

    def pictures(self) -> list[Picture]:
        """Return the pictures, which are not yet drawn. Each knows how another process can draw it."""
        return [_portable(picture, self) for picture in self.laid_out()]

    def laid_out(self) -> list[Picture]:
        if not self.subjects:
            return []
        view = CATALOG[self.game].load_view(self.view, self.components)
        marks = {**dict(self.marks), ONLY: " ".join(self.subjects)}
        pictures = ARTISTS[self.game](view, self.players, marks)
        return [picture for picture in pictures if self._wants(picture)]

    def _wants(self, picture: Picture) -> bool:
        if self.shared_only and not picture.shared:
            return False
        return picture.subject in self.subjects or (picture.news and NEWS in self.subjects)


def order_of(
    game: AnyGame,
    components: Components | None,
    view: AnyView,
    players: Sequence[Player],
    marks: Marks = (),
    subjects: Iterable[str] = (),
) -> Order:
    if components == game.components:
        # The worker has the shipped ones already, and they are longer than all the rest of an order.
        components = None
    return Order(game.key, components, game.dump_view(view), tuple(players), tuple(marks), tuple(subjects))


@lru_cache(maxsize=KEPT_PICTURES)
def fill(order: Order) -> list[Picture]:
    """Draw the order's pictures."""
    return [DrawnPicture.of(picture, picture.png()) for picture in order.laid_out()]


def _png_of(order: Order, subject: str) -> bytes:
    [picture] = fill(order._replace(subjects=(subject,)))
    return picture.png()


def _portable(picture: Picture, order: Order) -> Picture:
    return replace(picture, by_order=partial(_png_of, order, picture.subject))


def all_pictures(
    game: AnyGame, components: Components | None, view: AnyView, players: Sequence[Player], marks: Marks = ()
) -> list[Picture]:
    """Return every picture of the view. Each knows how another process can draw it."""
    order = order_of(game, components, view, players, marks)
    pictures = ARTISTS[game.key](view, players, dict(order.marks))
    return [_portable(picture, order) for picture in pictures]
