"""How the 7th Extension's modules show on a floor."""

from games.clinic.pieces import OUTSIDE
from games.clinic.seventh_extension.bus_taxi import PASSENGERS
from games.clinic.seventh_extension.generator import CLUMSY
from games.clinic.seventh_extension.h2o import ELDERS, FAUCET
from games.clinic.seventh_extension.partying import FLASK
from games.clinic.seventh_extension.poor_taste import POOPS, kennel
from games.clinic.seventh_extension.statues import STATUE
from games.clinic.seventh_extension.street_lamps import LAMP, lit_streets
from games.clinic.state import Clinic, View
from render import palette
from render.canvas import Area, Canvas
from render.clinic.grid import CELL, STREET, cell_of, side_of
from render.clinic.tokens import LOOKS
from render.palette import Ink

_LAMPLIGHT = palette.mix(palette.YELLOW, palette.WHITE, 0.45)


def signs(clinic: Clinic, space: str) -> list[tuple[str, Ink]]:
    shown = {
        ("faucet", palette.SEATS[0]): space in clinic.kept(FAUCET),
        ("human_cane", palette.RUST): space in clinic.kept(ELDERS),
        ("flash_alert", palette.SEATS[0]): space in clinic.kept(CLUMSY),
        ("dog_side", palette.RUST): space == kennel(clinic),
        LOOKS[FLASK][1:]: any(one.mark == FLASK and one.at == space for one in clinic.people),
    }
    return [sign for sign, there in shown.items() if there]


def outside(view: View, clinic: Clinic) -> list[tuple[str, str]]:
    """Icons with their words, for the line of those who wait."""
    shown = {
        ("bus_stop", f"{clinic.tally(PASSENGERS)} to see"): clinic.tally(PASSENGERS) > 0,
        ("dog_side", "Dog"): view.options["poor-taste"] == "on" and kennel(clinic) == OUTSIDE,
        (LOOKS[FLASK][1], "Flask"): any(one.mark == FLASK and one.at == OUTSIDE for one in clinic.people),
    }
    return [words for words, there in shown.items() if there]


def paint_ground(canvas: Canvas, view: View, clinic: Clinic) -> None:
    """A lit street is light and a dark one dark, so they differ without colour."""
    for street in lit_streets(view, clinic):
        x, y = side_of(view.plot, street)
        width, height = (CELL + 2 * 8, STREET - 8) if street[2] in "ns" else (STREET - 8, CELL + 2 * 8)
        canvas.fill(Area(x - width // 2, y - height // 2, width, height), _LAMPLIGHT, 12)
    for corner in clinic.kept(LAMP):
        canvas.badge(LOOKS[LAMP][1], *side_of(view.plot, corner), palette.YELLOW, 48)
    for space in clinic.kept(STATUE):
        area = cell_of(view.plot, space)
        canvas.text("Statue", area.x + 8, area.y + 21)
        canvas.icon("human_handsup", area.centre, area.middle, 96, palette.RUST)
        canvas.fill(Area(area.centre - 40, area.middle + 44, 80, 30), palette.SLATE, 6)
        if poops := clinic.tally(POOPS):
            canvas.icon("emoticon_poop", area.x + 26, area.y + 74, 44, palette.RUST)
            canvas.text(str(poops), area.right - 14, area.y + 74, 40, align="right")
    for street, kind in clinic.vehicles.items():
        (x, y), (_, icon, ink) = side_of(view.plot, street), LOOKS[kind]
        canvas.fill(Area(x - 33, y - 25, 66, 50), palette.WHITE, 14)
        canvas.fill(Area(x - 30, y - 22, 60, 44), ink, 12)
        canvas.icon(icon, x, y, 42, palette.WHITE)
