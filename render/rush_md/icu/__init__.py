"""The ICU expansion's art: its puzzles, and the chips for the procedures that are due."""

from games.rush_md.icu.beds import is_icu_patient
from games.rush_md.icu.components import DEFIBRILLATION
from games.rush_md.icu.stabilizing import PROCEDURE_NAMES, procedures_due
from games.rush_md.icu.unit import IntensiveCare
from games.rush_md.state import Patient, View
from render.rush_md.art import Art
from render.rush_md.icu.puzzles import PAINTERS
from render.rush_md.tokens import Chip, need_chip

_SHORT_NAMES = {DEFIBRILLATION: "Defib"}


def _procedure_chips(view: View, patient: Patient) -> list[Chip]:
    if not is_icu_patient(patient):
        return []
    return [need_chip(PROCEDURE_NAMES[due], _SHORT_NAMES.get(due, "")) for due in procedures_due(view, patient)]


ART = Art(puzzles=PAINTERS, need_chips={IntensiveCare: _procedure_chips})
