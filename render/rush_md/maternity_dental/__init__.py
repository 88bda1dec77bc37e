"""The Maternity & Dental expansion's art: its puzzles and its signs."""

from games.rush_md.maternity_dental.components import MATERNITY
from games.rush_md.maternity_dental.dental import DENTAL
from games.rush_md.maternity_dental.maternity import WRONG_BABY
from render import palette
from render.rush_md.art import Art
from render.rush_md.maternity_dental.puzzles import PAINTERS
from render.rush_md.tokens import Look

ART = Art(
    puzzles=PAINTERS,
    signs={
        MATERNITY: Look("human_pregnant", palette.VIOLET, "Maternity"),
        DENTAL: Look("tooth", palette.VIOLET, "Dental"),
    },
    short_verdicts={WRONG_BABY: "the wrong baby"},
)
