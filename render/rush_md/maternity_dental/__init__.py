"""The Maternity & Dental expansion's art: its puzzles and its signs."""

from functools import partial
from random import Random

from games.rush_md.maternity_dental.components import MATERNITY
from games.rush_md.maternity_dental.delivery import Babies
from games.rush_md.maternity_dental.dental import DARK, DENTAL, Teeth
from games.rush_md.maternity_dental.labor import BROWN, Bears
from games.rush_md.maternity_dental.maternity import WRONG_BABY
from games.rush_md.maternity_dental.prenatal import NOTHING, SHADOW, UNPROBED, Scan
from games.rush_md.state import Puzzle
from render import palette
from render.canvas import Area, Canvas, square
from render.rush_md.art import Art
from render.rush_md.maternity_dental.puzzles import PAINTERS
from render.rush_md.puzzles import BELOW_CARD, WHOLE, paint_card, paint_memory, paint_tile
from render.rush_md.tokens import BLUE, Look

ART = Art(
    puzzles=PAINTERS,
    signs={
        MATERNITY: Look("human_pregnant", palette.VIOLET, "Maternity"),
        DENTAL: Look("tooth", palette.VIOLET, "Dental"),
    },
    short_verdicts={WRONG_BABY: "the wrong baby"},
)
