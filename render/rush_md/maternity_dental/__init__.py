from render.rush_md.maternity_dental.puzzles import ART as ART
from render.rush_md.maternity_dental.puzzles import CRADLE as CRADLE
from render.rush_md.maternity_dental.puzzles import DENTAL_CHAIR as DENTAL_CHAIR
