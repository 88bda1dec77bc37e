"""People. Each role has an outline of its own, so that it is known without its colour."""

from render.art.piece import Piece

_BODY = "M11 73V61Q11 43 30 43T49 61V73Q49 78 44 78H16Q11 78 11 73Z"
_EYES = '<circle class="flat" cx="23" cy="30" r="2.4"/><circle class="flat" cx="37" cy="30" r="2.4"/>'
_SMILE = _EYES + '<path class="flat" d="M25 35.5H35Q34 40.5 30 40.5T25 35.5Z"/>'
_FROWN = _EYES + '<path class="flat" d="M25 40Q26 35.5 30 35.5T35 40Q30 37.5 25 40Z"/>'
_FRINGE = "M11 27A19 19 0 1 1 49 27Q41 24 37 16Q27 25 11 27Z"


def figure(clothes: str, worn: str = "", head: str = "", face: str = _SMILE, held: str = "") -> Piece:
    """Make a standing person, in clothes of that fill. The shapes go on the body, on the head and in front."""
    return Piece(
        60,
        90,
        f"""<ellipse class="shadow" cx="33" cy="85" rx="24" ry="5"/>
        <path fill="$slate" d="M18 72V83Q18 87 23 87T29 83V72ZM31 72V83Q31 87 37 87T42 83V72Z"/>
        <circle fill="$skin" cx="9" cy="67" r="5"/><circle fill="$skin" cx="51" cy="67" r="5"/>
        <path fill="{clothes}" d="{_BODY}"/>{worn}
        <path class="shadow" d="M41 46Q49 51 49 61V73Q49 78 44 78H41Z"/>
        <circle fill="$skin" cx="30" cy="27" r="19"/>{face}{head}{held}""",
    )


def hair(fill: str) -> str:
    return f'<path fill="{fill}" d="{_FRINGE}"/>'


def cross(x: float, y: float, size: float, fill: str) -> str:
    """Return a first-aid cross that is centred on the point."""
    arm = size / 3
    outline = f"h{arm}v{arm}h{arm}v{arm}h-{arm}v{arm}h-{arm}v-{arm}h-{arm}v-{arm}h{arm}z"
    return f'<path class="flat" fill="{fill}" d="M{x - arm / 2} {y - size / 2}{outline}"/>'


_HEAD_MIRROR = '<path class="line" d="M12 20Q30 12 48 20"/><circle fill="$white" cx="30" cy="13" r="7"/>'

DOCTOR = figure(
    "$white",
    worn="""<path fill="$tint" d="M21 44H39L37 78H23Z"/>
    <path class="line" d="M17 49Q15 62 20 64"/><circle fill="$mist" cx="20" cy="67" r="3.5"/>""",
    head=hair("$navy_light") + _HEAD_MIRROR,
)
NURSE = figure(
    "$tint",
    worn='<path class="flat" fill="$white" d="M20 55H40V76H20Z"/>' + cross(30, 65, 13, "$tint"),
    head=hair("$rust")
    + '<path fill="$white" d="M16 15L11 2Q30 -3 49 2L44 15Q30 11 16 15Z"/>'
    + cross(30, 6.5, 10, "$teal"),
)
SURGEON = figure(
    "$tint",
    worn='<path class="flat" fill="$tint_pale" d="M22 45L30 58L38 45Z"/>',
    face='<circle class="flat" cx="23" cy="27" r="2.4"/><circle class="flat" cx="37" cy="27" r="2.4"/>',
    head="""<path fill="$tint_light" d="M10 21Q8 4 30 4T50 21Q30 17 10 21Z"/>
    <path fill="$white" d="M12 32Q30 35 48 32Q45 46 30 46T12 32Z"/>""",
)
ORDERLY = figure(
    "$tint",
    worn='<path class="flat" fill="$tint_pale" d="M20 58H40V70H20Z"/>',
    head='<path fill="$tint" d="M11 22Q12 6 30 6T49 22H2Q3 17 12 17Z"/>',
    held='<path fill="$wood" d="M51 28H56V72H51Z"/><path fill="$yellow" d="M48 70H59L61 87H45Z"/>',
)
MANAGER = figure(
    "$slate",
    worn="""<path class="flat" fill="$white" d="M20 45L30 68L40 45Z"/>
    <path class="flat" fill="$tint" d="M27 46H33L35 63L30 70L25 63Z"/>""",
    head=hair("$mist"),
    held='<rect fill="$wood" x="40" y="66" width="20" height="16" rx="3"/>',
)
PATIENT = figure(
    "$tint",
    face=_FROWN,
    head=hair("$wood_shade") + '<path fill="$white" d="M11 24L44 12L48 20L12 31Z" transform="translate(0 -5)"/>',
)
CURED = figure(
    "$tint",
    head=hair("$wood_shade"),
    held='<path class="line" d="M51 66L54 24"/><ellipse fill="$gold" cx="53" cy="12" rx="8" ry="10"/>',
)
BABY = Piece(
    64,
    48,
    """<ellipse class="shadow" cx="35" cy="44" rx="27" ry="4"/>
    <path fill="$tint" d="M22 16Q62 12 62 31Q62 45 44 45H22Z"/><path class="line" d="M43 17Q50 30 42 45"/>
    <circle fill="$skin" cx="20" cy="27" r="18"/><path class="line" d="M19 10Q15 2 23 2"/>
    <circle class="flat" cx="13" cy="25" r="2"/><circle class="flat" cx="26" cy="25" r="2"/>
    <circle fill="$white" cx="20" cy="35" r="4.5"/>""",
)
