"""The tokens and prizes that stand beside a figure, such as a score."""

from render.art.people import cross
from render.art.piece import Piece

STAR = Piece(
    60,
    58,
    """<path fill="$gold" d="M30 2L39 20L58 23L44 37L47 56L30 47L13 56L16 37L2 23L21 20Z"/>
    <path class="shadow" d="M30 31L58 23L44 37L47 56L30 47Z"/>""",
)
COIN = Piece(
    56,
    56,
    """<circle fill="$grass" cx="28" cy="28" r="26"/><path class="shadow" d="M47 10A26 26 0 0 1 10 47Q44 46 47 10Z"/>
    <path class="line" d="M36 20Q34 16 28 16Q20 16 20 22T28 28T36 34T28 40Q21 40 19 35M28 10V46"/>""",
)
HOURGLASS = Piece(
    44,
    60,
    """<path fill="$sky_pale" d="M8 8H36Q36 24 26 30Q36 36 36 52H8Q8 36 18 30Q8 24 8 8Z"/>
    <path class="flat" fill="$orange" d="M13 18H31Q29 25 22 29Q15 25 13 18ZM11 51Q13 42 22 39Q31 42 33 51Z"/>
    <rect fill="$wood" x="2" y="2" width="40" height="7" rx="3"/>
    <rect fill="$wood" x="2" y="51" width="40" height="7" rx="3"/>""",
)
HEART = Piece(
    60,
    54,
    """<path fill="$tint" d="M30 52Q2 34 2 17A14 14 0 0 1 30 13A14 14 0 0 1 58 17Q58 34 30 52Z"/>
    <path class="line" stroke="$white" d="M11 26H21L26 16L33 36L38 26H49"/>""",
)
BLOOD_BAG = Piece(
    44,
    62,
    """<path class="line" d="M22 50V54Q22 60 32 60"/><path fill="$white" d="M16 8V2H28V8Z"/>
    <rect fill="$white" x="3" y="7" width="38" height="44" rx="9"/>
    <path fill="$red" d="M3 19H41V42Q41 51 32 51H12Q3 51 3 42Z"/>"""
    + cross(22, 35, 18, "$white"),
)
WARNING = Piece(
    60,
    54,
    """<path fill="$tint" d="M26 4Q30 -1 34 4L57 45Q59 52 52 52H8Q1 52 3 45Z"/>
    <path class="flat" d="M26 16H34L32.5 35H27.5Z"/><circle class="flat" cx="30" cy="43" r="3.8"/>""",
)
TROPHY = Piece(
    80,
    84,
    """<ellipse class="shadow" cx="44" cy="80" rx="28" ry="4"/>
    <path fill="$gold_shade" fill-rule="evenodd"
    d="M2 10H78Q78 40 52 44H28Q2 40 2 10ZM10 17Q12 31 24 35H56Q68 31 70 17Z"/>
    <path fill="$gold" d="M18 3H62V24Q62 46 45 51V60L53 67H27L35 60V51Q18 46 18 24Z"/>
    <path class="shadow" d="M52 3H62V24Q62 46 45 51Q53 40 52 3Z"/>
    <path class="flat" fill="$gold_pale" d="M24 9H30V26Q30 33 33 39Q24 34 24 24Z"/>
    <rect fill="$wood" x="19" y="66" width="42" height="14" rx="3"/>""",
)
MEDAL = Piece(
    60,
    84,
    """<path fill="$red" d="M6 2H24L38 34H22Z"/><path fill="$blue" d="M54 2H36L22 34H38Z"/>
    <circle fill="$tint" cx="30" cy="56" r="26"/><path class="shadow" d="M49 38A26 26 0 0 1 12 75Q46 74 49 38Z"/>
    <circle class="flat" fill="$tint_light" cx="30" cy="56" r="18"/>""",
)
"""A medal's face is free for a number or an icon."""
SIGN = Piece(60, 60, '<rect fill="$white" x="2" y="2" width="56" height="56" rx="14"/>' + cross(30, 30, 39, "$tint"))
