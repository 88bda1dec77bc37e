"""Rush M.D.'s pictures, drawn with the art of the base game and of each expansion."""

from collections.abc import Mapping, Sequence

from games.rush_md.state import View
from render.picture import Picture, Player
from render.rush_md import icu, maternity_dental
from render.rush_md.art import Art
from render.rush_md.gallery import all_pictures
from render.rush_md.puzzles import PAINTERS
from render.rush_md.supplies import SIGNS

ART = Art(PAINTERS, SIGNS) | icu.ART | maternity_dental.ART


def pictures(view: View, players: Sequence[Player], marks: Mapping[str, str]) -> list[Picture]:
    return all_pictures(ART, view, players, marks)
