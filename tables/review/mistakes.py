"""A costly decision, made ready to show: its pictures, and both moves in words. This runs in a worker."""

from dataclasses import replace
from typing import NamedTuple

from engine import AnyGame, Components
from engine.events import named
from engine.game import AnyView
from games import CATALOG
from render import ARTISTS
from render.picture import Picture, Player
from tables.exports.slides import drawn
from tables.review.judging import Judgement
from tables.searching.move_labels import move_in_words

_MOST_PICTURES = 2


class Mistake(NamedTuple):
    headline: str
    pictures: list[Picture]
    played: str
    source: str
    advised: str
    why: str
    cost: int


def describe(
    key: str, components: Components | None, players: list[Player], judgement: Judgement, rank: int
) -> Mistake:
    game = CATALOG[key]
    view = game.load_view(judgement.played.view, components)
    names = [player.name for player in players]
    # A picture's subject names its file, and one message holds those of every mistake.
    pictures = [replace(picture, subject=f"{picture.subject}-{rank}") for picture in _pictures(game, view, players)]
    return Mistake(
        headline=named(game.headline(view), names),
        pictures=[drawn(picture) for picture in pictures],
        played=named(move_in_words(game, view, judgement.played.notation), names),
        source=judgement.played.source,
        advised=named(move_in_words(game, view, judgement.advice.move), names),
        why=named(judgement.advice.why, names),
        cost=round(judgement.cost or 0),
    )


def _pictures(game: AnyGame, view: AnyView, players: list[Player]) -> list[Picture]:
    """Return the pictures that the panel showed, or else the first of the board's."""
    pictures = ARTISTS[game.key](view, players, {})
    subjects = game.choices(view).subjects
    shown = [picture for picture in pictures if picture.subject in subjects]
    return shown[:_MOST_PICTURES] or pictures[:1]
