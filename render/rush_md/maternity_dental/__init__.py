"""The Maternity & Dental expansion's art: its puzzles, its signs and its two clinics."""

from games.rush_md.maternity_dental.components import DENTAL, MATERNITY
from games.rush_md.maternity_dental.dental import DENTAL_EXAM, Dental
from games.rush_md.maternity_dental.labor import LaborMonitoring
from games.rush_md.maternity_dental.maternity import HOSPITALIZED_MOTHERS, REGULAR_MOTHERS, Maternity
from games.rush_md.maternity_dental.prenatal import PrenatalUltrasound
from games.rush_md.state import Patient, View
from render import palette
from render.art.furniture import MONITOR, PLANT
from render.art.people import BABY, SURGEON, figure, hair
from render.art.piece import Piece
from render.rush_md.art import Art, Clinic
from render.rush_md.charts import named
from render.rush_md.floor_plan import Entry
from render.rush_md.maternity_dental.puzzles import PAINTERS
from render.rush_md.supplies import small

SIGNS = {
    MATERNITY: small(
        """<path fill="$violet_shade" d="M18 4H30L47 34Q24 54 1 34Z"/>
        <path class="flat" fill="$white" d="M16 27Q17 39 28 37Q37 34 32 28Q28 32 24 28Z"/>
        <circle class="flat" fill="$white" cx="20" cy="23" r="6"/>"""
    ),
    DENTAL: small(
        """<path fill="$white"
        d="M24 8Q6 -2 5 16Q6 24 10 30Q12 47 17 46Q20 32 24 32T31 46Q36 47 38 30Q42 24 43 16Q42 -2 24 8Z"/>"""
    ),
}
MOTHER = figure(
    "$tint",
    head=hair("$rust") + '<circle fill="$rust" cx="11" cy="14" r="7"/>',
    held='<circle fill="$tint_light" cx="32" cy="65" r="15"/><circle fill="$skin" cx="21" cy="62" r="5"/>',
)
CRADLE = Piece(
    80,
    76,
    """<ellipse class="shadow" cx="43" cy="72" rx="32" ry="4"/><path class="line" d="M24 52L18 68M56 52L62 68"/>
    <path fill="$wood" d="M6 62Q40 76 74 62V68Q40 80 6 68Z"/><path fill="$pink" d="M4 34Q4 3 36 3L32 34Z"/>
    <circle fill="$skin" cx="40" cy="27" r="11"/><path fill="$white" d="M4 32H76Q74 56 54 56H26Q6 56 4 32Z"/>""",
)
_DENTAL_CHAIR = """<ellipse class="shadow" cx="44" cy="86" rx="32" ry="4"/>
    <path class="line" d="M76 84V8H62"/><path fill="$yellow" d="M50 6L64 1L68 16L57 20Z"/>
    <path fill="$mist" d="M32 66H46V80H60V86H18V80H32Z"/>
    <path fill="$teal" d="M2 30Q8 22 14 28L30 56H54L72 70Q72 79 64 77L50 68H22Z"/>"""
DENTAL_CHAIR = Piece(80, 90, _DENTAL_CHAIR)
DENTAL_PATIENT = Piece(
    80,
    90,
    _DENTAL_CHAIR
    + """<path fill="$tint" d="M20 44L34 36L42 47H56L72 62L65 69L52 59H30Z"/>
    <circle fill="$skin" cx="24" cy="26" r="17"/>
    <path fill="$wood_shade" d="M9 34A17 17 0 0 1 34 12Q19 16 17 25Q14 31 9 34Z"/>
    <circle class="flat" cx="23" cy="24" r="2.2"/><circle class="flat" cx="33" cy="20" r="2.2"/>
    <circle class="flat" cx="31" cy="32" r="4.5"/>""",
)


def _needs(view: View, patient: Patient) -> list[Entry]:
    return [named(BABY, need) for need in Maternity().missing(view, patient)]


ART = Art(
    puzzles=PAINTERS,
    signs=SIGNS,
    needs={Maternity: _needs},
    clinics={
        Maternity: Clinic(
            "Maternity", palette.MAGENTA, (REGULAR_MOTHERS, HOSPITALIZED_MOTHERS), MOTHER, (CRADLE, MONITOR, PLANT)
        ),
        Dental: Clinic("Dental", palette.VIOLET, (DENTAL,), DENTAL_PATIENT, (DENTAL_CHAIR, SURGEON, PLANT)),
    },
    short_words={LaborMonitoring().title: "Labor", PrenatalUltrasound().title: "Prenatal", DENTAL_EXAM.title: "Exam"},
)
