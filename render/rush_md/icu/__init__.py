"""The ICU expansion's art: its puzzles, and the procedures that are due."""

from games.rush_md.icu.beds import is_icu_patient
from games.rush_md.icu.components import DEFIBRILLATION, ECG, PIDS, IcuChart
from games.rush_md.icu.stabilizing import PROCEDURE_NAMES, procedures_due
from games.rush_md.icu.unit import IntensiveCare
from games.rush_md.state import Patient, View
from render.rush_md.art import Art
from render.rush_md.charts import named
from render.rush_md.floor_plan import Entry
from render.rush_md.icu.puzzles import PAINTERS
from render.rush_md.supplies import CLIPBOARD, SMALL_BED, small

PROCEDURES = {
    DEFIBRILLATION: small('<path fill="$gold" d="M30 1L7 28H21L17 47L41 18H26Z"/>'),
    ECG: small(
        """<rect x="2" y="6" width="44" height="36" rx="6"/>
        <path class="line" stroke="$grass" d="M7 26H16L21 13L28 36L32 26H41"/>"""
    ),
    PIDS: small(
        """<path class="line" d="M6 4H42M24 4V46M14 46H34M10 4V10M38 4V10"/>
        <rect fill="$red" x="2" y="10" width="16" height="23" rx="5"/>
        <rect fill="$yellow" x="30" y="10" width="16" height="23" rx="5"/>"""
    ),
}
_SHORT_NAMES = PROCEDURE_NAMES | {DEFIBRILLATION: "Defib"}


def _needs(view: View, patient: Patient) -> list[Entry]:
    if not is_icu_patient(patient):
        return []
    entries = [Entry(PROCEDURES[due], PROCEDURE_NAMES[due], _SHORT_NAMES[due]) for due in procedures_due(view, patient)]
    if not patient.bed:
        return [named(SMALL_BED, "ICU bed"), *entries]
    if not patient.chart(IcuChart).stabilized:
        return entries or [named(CLIPBOARD, "Stabilize")]
    if not patient.ward:
        entries.append(Entry(SMALL_BED, "Ward bed", "Bed"))
    return entries


ART = Art(puzzles=PAINTERS, needs={IntensiveCare: _needs})
