"""The catalog of artists: one line for each game."""

from typing import Any

from render import clinic, dice_hospital, rush_md
from render.picture import Artist

ARTISTS: dict[str, Artist[Any]] = {
    "dice-hospital": dice_hospital.pictures,
    "clinic": clinic.pictures,
    "rush-md": rush_md.pictures,
}
