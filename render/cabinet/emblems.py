"""The piece that stands for each goal and each game in the cabinet."""

from games import CATALOG
from render import palette
from render.art import furniture, outdoors, people, tokens
from render.art.piece import Emblem, Piece
from render.clinic.drawing import expansions_emblems
from render.rush_md import ART, supplies

_SNOWFLAKE = Piece(
    60,
    60,
    """<circle fill="$sky" cx="30" cy="30" r="28"/>
    <path class="line" d="M30 9V51M12 19L48 41M48 19L12 41M24 12L30 18L36 12M24 48L30 42L36 48"/>""",
)
_MYSTERY = Piece(
    60,
    60,
    """<rect fill="$violet_light" x="2" y="2" width="56" height="56" rx="10"/>
    <path fill="$white" d="M17 23Q17 10 30 10T43 22Q43 28 37 31Q34 33 34 38H26Q26 29 32 26Q38 22 33 19T25 23Z"/>
    <circle fill="$white" cx="30" cy="47" r="4.5"/>""",
)
_MASCOTS = {"dice-hospital": outdoors.AMBULANCE, "clinic": outdoors.HOUSE, "rush-md": furniture.OPERATING_TABLE}
_EMBLEMS = {
    "dice-hospital": {
        "twenty-home": Emblem(people.CURED, palette.ORANGE),
        "paperwork": Emblem(supplies.CLIPBOARD),
        "no-deaths": Emblem(tokens.HEART, palette.RED),
        "full-wards": Emblem(outdoors.AMBULANCE, palette.RED),
        "busy-round": Emblem(tokens.HOURGLASS),
        "contained": Emblem(supplies.GERM),
        "empty-beds": Emblem(furniture.COT),
        "all-reports": Emblem(furniture.DESK, palette.PINK),
        "ten-at-once": Emblem(furniture.DOOR, palette.VIOLET),
        "everything": Emblem(tokens.STAR),
    },
    "rush-md": {
        **ART.emblems,
        "twelve-home": Emblem(people.CURED, palette.BLUE),
        "published": Emblem(furniture.MICROSCOPE, palette.PINK),
        "intensive": Emblem(furniture.MONITOR),
        "new-exams": Emblem(supplies.SIGNS["neuropsych"]),
        "surgeon": Emblem(people.SURGEON, palette.GREEN),
        "spotless": Emblem(tokens.HEART, palette.RED),
        "both-boards": Emblem(supplies.SIGNS["physical"]),
        "everything": Emblem(tokens.STAR),
    },
    "clinic": {
        **expansions_emblems(CATALOG["clinic"].options),
        "basement": Emblem(furniture.DOOR, palette.VIOLET),
        "doubles": Emblem(furniture.WINDOW),
        "mystery": Emblem(_MYSTERY),
        "sperm-bank": Emblem(furniture.MICROSCOPE, palette.PINK),
        "condoms": Emblem(tokens.HEART, palette.MAGENTA),
        "bacteria": Emblem(supplies.GERM),
        "cryo": Emblem(_SNOWFLAKE),
        "no-pills": Emblem(supplies.ITEMS["blue"]),
        "obese": Emblem(furniture.COT_WITH_PATIENT, palette.ORANGE),
        "pop-stars": Emblem(tokens.STAR),
    },
}


def emblem_of(game: str, goal: str) -> Emblem:
    """A goal with no emblem of its own has a star."""
    return _EMBLEMS.get(game, {}).get(goal, Emblem(tokens.STAR))


def mascot_of(game: str) -> Piece:
    return _MASCOTS.get(game, furniture.PLANT)
