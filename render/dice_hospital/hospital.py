"""One player's hospital: its roof, its counts, its ward, and its departments and staff."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from engine.wording import count
from games.dice_hospital.rules.activation import free_workers
from games.dice_hospital.rules.discharge import points_for_discharging
from games.dice_hospital.rules.reports import open_reports
from games.dice_hospital.state import Hospital, Phase, View
from render import palette
from render.art.furniture import CHAIR, PLANT, WINDOW
from render.art.outdoors import HEADSTONE, HOUSE
from render.art.people import NURSE
from render.art.piece import Piece
from render.art.scenery import paint_room
from render.art.tokens import BLOOD_BAG
from render.canvas import HEIGHTS, Area, Canvas
from render.dice_hospital.cards import COLUMNS, paint_card
from render.dice_hospital.holdings import HeldCard, administrators_shown, free_nurses, held_cards
from render.dice_hospital.layout import FOOT, GAP, Section, inset, rows_for
from render.dice_hospital.reports import paint_open_reports
from render.dice_hospital.signs import paint_roof, shift_round
from render.dice_hospital.ward import ward

_ROOF = 80
_COUNTS = 84
_TALLEST_ROW = 160


class _Count(NamedTuple):
    piece: Piece
    upper_line: str
    lower_line: str


def _round_remark(view: View, hospital: Hospital) -> str:
    """The last round's news stands until new patients come."""
    if view.phase is Phase.SETUP:
        return "set-up"
    if hospital.news.ways or hospital.news.discharged:
        return f"after round {shift_round(view)}"
    return f"round {view.round} of {view.box.numbers.rounds.value}"


def _paint_roof(view: View, seat: int, name: str, canvas: Canvas, area: Area) -> None:
    paint_roof(canvas, view, seat, name, inset(area), _round_remark(view, view.hospitals[seat]))


def _paint_lounge(canvas: Canvas, area: Area) -> None:
    """Furnish what the cards leave of their last row."""
    floor = paint_room(canvas, area, palette.SAND, wall=40)
    for bay in floor.grid(floor.width // 145, 1, 0):
        canvas.put(WINDOW, Area(bay.centre - 24, area.y + 5, 48, 34))
        canvas.put(CHAIR, Area(bay.x + 18, bay.middle - 32, 54, 66), palette.TEAL)
        canvas.put(PLANT, Area(bay.x + 84, bay.middle - 38, 50, 72))


def _rows_of_cards(view: View, cards: list[HeldCard]) -> int:
    """A solo game's open reports share one more card."""
    return rows_for(len(cards) + 1 if open_reports(view) else len(cards), COLUMNS)


def _paint_cards(view: View, cards: list[HeldCard], canvas: Canvas, area: Area) -> None:
    places = inset(area).grid(COLUMNS, _rows_of_cards(view, cards), 6)
    spare = places[len(cards) :]
    reports = spare.pop() if open_reports(view) else None
    if spare:
        _paint_lounge(canvas, replace(spare[0], width=spare[-1].right - spare[0].x))
    for card, place in zip(cards, places, strict=False):
        paint_card(canvas, place, view.box, card, palette.GRASS)
    if reports:
        paint_open_reports(canvas, view, reports)


def _free_workers(view: View, hospital: Hospital) -> _Count:
    nurses = free_nurses(view, hospital)
    specialists = len(free_workers(view, hospital)) - nurses
    others = f"+{count(specialists, 'specialist')}" if specialists else "no specialist"
    return _Count(NURSE, f"{count(nurses, 'nurse')} free", others)


def _sent_home(view: View, hospital: Hospital) -> _Count:
    patients = len(hospital.discharged) or hospital.news.discharged
    points = points_for_discharging(view, len(hospital.discharged)) or hospital.news.points
    return _Count(HOUSE, f"{patients} home", f"scored {points}" if points else "this round")


def _paint_counts(view: View, hospital: Hospital, canvas: Canvas, area: Area) -> None:
    bags = hospital.blood_bags
    counts = [
        _free_workers(view, hospital),
        _Count(BLOOD_BAG, f"{bags} blood", "bag" if bags == 1 else "bags"),
        _sent_home(view, hospital),
        _Count(HEADSTONE, f"{hospital.fatalities} died", "in all"),
    ]
    board = inset(area)
    canvas.card(board, palette.CREAM, radius=10)
    x = board.x + 8
    for (piece, upper, lower), width in zip(counts, (298, 202, 226, 200), strict=True):
        ink = palette.SKY if piece is NURSE else palette.RUST
        left = canvas.put(piece, Area(x, board.y + 6, 56, board.height - 14), ink).right + 8
        canvas.text(upper, left, board.middle - 15, 35)
        canvas.text(lower, left, board.middle + 18, bold=False)
        x += width


def hospital_sections(view: View, seat: int, name: str) -> list[Section]:
    """The rows of cards are lower in a hospital so full that its picture would be too high."""
    hospital = view.hospitals[seat]
    cards = held_cards(view, hospital)
    cards += [HeldCard(key) for key in administrators_shown(view, seat)]
    above = [
        Section(_ROOF, partial(_paint_roof, view, seat, name)),
        Section(_COUNTS, partial(_paint_counts, view, hospital)),
        ward(view, hospital),
    ]
    room = HEIGHTS[-1] - FOOT.height - sum(section.height for section in above)
    height = min(GAP + _rows_of_cards(view, cards) * _TALLEST_ROW, room)
    return [*above, Section(height, partial(_paint_cards, view, cards)), FOOT]
