"""The items, and the signs that call for an exam. Each has an outline of its own, so that it is known in grey."""

from render.art.people import cross
from render.art.piece import Piece


def small(shapes: str) -> Piece:
    """Make a piece of the size that stands beside a word."""
    return Piece(48, 48, shapes)


ITEMS = {
    "white": small(
        """<path fill="$mist" d="M2 20V29A22 12 0 0 0 46 29V20Z"/>
        <ellipse fill="$white" cx="24" cy="20" rx="22" ry="12"/><path class="line" stroke="$mist" d="M16 24L32 16"/>"""
    ),
    "blue": small(
        """<g transform="rotate(-40 24 24)"><rect fill="$blue" x="-2" y="14" width="52" height="20" rx="10"/>
        <path fill="$sky" d="M24 14H40A10 10 0 0 1 40 34H24Z"/></g>"""
    ),
    "orange": small(
        """<path fill="$orange" d="M19 7Q24 0 29 7L45 35Q48 43 39 43H9Q0 43 3 35Z"/>
        <path class="flat" fill="$orange_pale" d="M22 13L26 16L15 35L10 33Z"/>"""
    ),
    "green": small(
        """<rect fill="$green" x="4" y="14" width="40" height="31" rx="5"/>
        <rect fill="$wood" x="14" y="4" width="20" height="10" rx="2"/>"""
        + cross(24, 30, 21, "$white")
    ),
    "yellow": small(
        """<rect fill="$yellow" x="13" y="10" width="22" height="36" rx="4"/><path fill="$white" d="M13 23H35V33H13Z"/>
        <rect fill="$slate" x="11" y="2" width="26" height="9" rx="2"/>"""
    ),
    "iv": small(
        """<path class="line" d="M5 46V2H31V7M31 34V41Q31 46 22 46"/>
        <path fill="$teal" d="M17 7H45V26L31 38L17 26Z"/><path fill="$white" d="M17 7H45V15H17Z"/>"""
    ),
    "syringe": small(
        """<g transform="rotate(-45 24 24)"><path class="line" d="M-7 24H8M38 24H50M50 17V31M38 13V35"/>
        <path fill="$white" d="M8 17H38V31H8Z"/><path fill="$sky" d="M8 17H24V31H8Z"/></g>"""
    ),
    "blood": small(
        """<path fill="$red" d="M24 1Q40 22 40 30A16 16 0 0 1 8 30Q8 22 24 1Z"/>
        <path class="line" stroke="$white" d="M15 30Q15 37 21 39"/>"""
    ),
    "heart": small('<path fill="$magenta" d="M24 45Q2 30 2 16A11 11 0 0 1 24 13A11 11 0 0 1 46 16Q46 30 24 45Z"/>'),
    "lung": small(
        """<path fill="$pink" d="M19 11Q3 12 2 39Q2 47 12 43T19 32ZM29 11Q45 12 46 39Q46 47 36 43T29 32Z"/>
        <path class="line" d="M24 2V19L13 28M24 19L35 28"/>"""
    ),
    "liver": small(
        """<path fill="$rust" d="M2 22Q2 8 20 9L44 11Q50 14 40 23Q33 30 23 31Q15 41 7 41Q2 40 2 22Z"/>
        <path class="line" d="M28 10Q30 20 23 31"/>"""
    ),
    "bone": small(
        """<path fill="$cream" transform="rotate(-40 24 24)"
        d="M12 19H36A7 7 0 1 1 45 24A7 7 0 1 1 36 29H12A7 7 0 1 1 3 24A7 7 0 1 1 12 19Z"/>"""
    ),
}
SIGNS = {
    "infection": small(
        """<circle fill="$violet_pale" cx="24" cy="24" r="21"/><circle fill="$violet" cx="16" cy="19" r="5"/>
        <circle fill="$violet" cx="32" cy="21" r="4"/><circle fill="$violet" cx="23" cy="34" r="4"/>"""
    ),
    "autoimmune": small(
        """<path fill="$violet" d="M8 5H20V38A6 6 0 0 1 8 38ZM28 5H40V38A6 6 0 0 1 28 38Z"/>
        <path fill="$white" d="M8 5H20V16H8ZM28 5H40V26H28Z"/><path class="line" d="M3 5H45"/>"""
    ),
    "physical": small(
        """<rect fill="$violet_shade" x="4" y="2" width="40" height="44" rx="5"/>
        <path class="line" stroke="$white" d="M24 8V40M13 17Q24 9 35 17M12 26Q24 18 36 26M14 35Q24 27 34 35"/>"""
    ),
    "neuropsych": small(
        """<path fill="$violet_light"
        d="M24 8Q12 1 9 14Q-2 21 5 30Q4 44 24 41Q44 44 43 30Q50 21 39 14Q36 1 24 8Z"/>
        <path class="line" d="M24 8V41M10 22Q17 20 17 28M38 22Q31 20 31 28"/>"""
    ),
}
SCALPEL = small(
    """<path fill="$teal" d="M23 19L40 2L46 8L29 25Z"/><path fill="$white" d="M23 19L30 26Q22 42 2 45Z"/>"""
)
SMALL_BED = small(
    """<path fill="$wood" d="M2 9H8V42H2ZM40 22H46V42H40Z"/><path fill="$white" d="M8 21H20V34H8Z"/>
    <path fill="$teal" d="M20 19H34Q40 19 40 25V34H20Z"/>"""
)
CLIPBOARD = small(
    """<rect fill="$cream" x="7" y="5" width="34" height="41" rx="4"/><path class="line" d="M15 22H33M15 32H28"/>
    <rect fill="$slate" x="16" y="1" width="16" height="9" rx="3"/>"""
)
GERM = Piece(
    72,
    76,
    """<ellipse class="shadow" cx="39" cy="72" rx="24" ry="4"/>
    <path class="line" d="M36 6V66M6 36H66M15 15L57 57M57 15L15 57"/>
    <g fill="$yellow"><circle cx="36" cy="6" r="5"/><circle cx="36" cy="66" r="5"/><circle cx="6" cy="36" r="5"/>
    <circle cx="66" cy="36" r="5"/><circle cx="14" cy="14" r="5"/><circle cx="58" cy="58" r="5"/>
    <circle cx="58" cy="14" r="5"/><circle cx="14" cy="58" r="5"/></g>
    <circle fill="$grass" cx="36" cy="36" r="22"/><path class="shadow" d="M52 21A22 22 0 0 1 21 52Q50 50 52 21Z"/>
    <circle class="flat" cx="28" cy="34" r="3"/><circle class="flat" cx="44" cy="34" r="3"/>
    <path class="line" d="M23 26L32 30M49 26L40 30M29 46Q36 40 43 46"/>""",
)
