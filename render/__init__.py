"""The catalog of artists: one line for each game."""

from engine.game import AnyView
from render import clinic, dice_hospital, rush_md
from render.picture import Artist

ARTISTS: dict[str, Artist[AnyView]] = {
    "dice-hospital": dice_hospital.pictures,
    "clinic": clinic.pictures,
    "rush-md": rush_md.pictures,
}
