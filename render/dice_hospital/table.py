"""The shared table: the new patients, the cards on offer, what discharges score, and the players."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from games.dice_hospital.patients import labels
from games.dice_hospital.rules.discharge import points_for_discharging
from games.dice_hospital.state import Phase, View
from games.dice_hospital.ui.summary import headline
from render import palette
from render.art.outdoors import HOUSE
from render.art.scenery import paint_room
from render.art.tokens import STAR
from render.canvas import HEIGHTS, Area, Canvas
from render.dice_hospital.cards import COLUMNS, paint_card
from render.dice_hospital.holdings import HeldCard
from render.dice_hospital.layout import FOOT, GAP, Section, banner, height_of, inset, rows_for
from render.dice_hospital.reports import reports
from render.dice_hospital.road import road, waiting_room
from render.dice_hospital.signs import first_player_remark, paint_name_and_score
from render.dice_hospital.ward import own_ward

_CARD_ROWS = {2: 204, 3: 159}
"""A row of this many cards is this high."""
_PLAYER_ROW = 58
_SHELF = palette.light(palette.WOOD)
_SHELF_SIGN = 46


def _paint_offer(view: View, columns: int, canvas: Canvas, area: Area) -> None:
    """A row that is not full is centred."""
    shelf = area.part(0, GAP, area.width, area.height - GAP)
    canvas.box(shelf.part(-4, 0, shelf.width + 8, shelf.height), _SHELF)
    canvas.text("On offer: departments and specialists", shelf.centre, shelf.y + 24, 32, align="centre")
    cards = sorted(view.offer, key=lambda key: key in view.box.specialists)
    width, height = (shelf.width - 2 * GAP) // columns, _CARD_ROWS[columns]
    for row in range(rows_for(len(cards), columns)):
        keys = cards[row * columns : (row + 1) * columns]
        left = shelf.centre - len(keys) * width // 2
        for index, key in enumerate(keys):
            place = Area(left + index * width + 3, shelf.y + _SHELF_SIGN + row * height, width - 6, height - 6)
            paint_card(canvas, place, view.box, HeldCard(key), _SHELF)


def _offer(view: View, columns: int) -> list[Section]:
    if not view.offer:
        return []
    height = GAP + _SHELF_SIGN + rows_for(len(view.offer), columns) * _CARD_ROWS[columns] + 4
    return [Section(height, partial(_paint_offer, view, columns))]


def _paint_discharge_points(view: View, canvas: Canvas, area: Area) -> None:
    floor = paint_room(canvas, inset(area), palette.GREEN, "Points for patients sent home in one round")
    for patients, plot in enumerate(floor.grown(-10).grid(4, 3, 8), 1):
        canvas.box(plot, palette.WHITE, 12)
        canvas.put(HOUSE, plot.part(6, 8, 60, plot.height - 18), palette.RUST)
        canvas.text(str(patients), plot.x + 72, plot.middle, 36, bold=False)
        width = canvas.text(
            str(points_for_discharging(view, patients)), plot.right - 10, plot.middle, 42, align="right"
        )
        canvas.put(STAR, Area(plot.right - width - 48, plot.middle - 19, 36, 36))


def _paint_players(view: View, names: Sequence[str], canvas: Canvas, area: Area) -> None:
    places = inset(area).grid(min(view.seats, 2), rows_for(view.seats, 2), 6)
    if len(places) > view.seats:
        # The odd player has the last row to themselves.
        places[-2] = replace(places[-2], width=inset(area).width)
    for seat, name in enumerate(names):
        hospital = view.hospitals[seat]
        remark = first_player_remark(view, seat)
        if hospital.arriving and not hospital.ambulance:
            # Both remarks in full would leave no room for the name.
            remark = f"1st, +{labels(hospital.arriving)}" if remark else f"gets {labels(hospital.arriving)}"
        canvas.box(places[seat], palette.SEATS[seat], radius=12)
        paint_name_and_score(canvas, view, seat, name, places[seat], remark)


def _arrivals(view: View, names: Sequence[str]) -> list[Section]:
    """Whoever is choosing a card is shown the cards without the ambulances, which are empty by then."""
    if view.phase in (Phase.SETUP, Phase.OFFER, Phase.ACTIVATION, Phase.OVER):
        return []
    if view.phase is Phase.IMPROVEMENT and (view.solo or view.seat is not None):
        return []
    return [waiting_room(view) if view.solo else road(view, names)]


def table_sections(view: View, names: Sequence[str]) -> list[Section]:
    """The cards on offer are large, unless they would make the picture too high."""
    above = [banner(view, headline(view), view.round), *_arrivals(view, names)]
    below = []
    if view.phase is Phase.ACTIVATION:
        below.append(Section(320, partial(_paint_discharge_points, view)))
    elif view.solo:
        below.append(own_ward(view, view.hospitals[0]))
    elif view.seat is not None:
        below.append(own_ward(view, view.hospitals[view.seat]))
    players = Section(2 + rows_for(view.seats, 2) * _PLAYER_ROW, partial(_paint_players, view, names))
    below += [*reports(view), players, FOOT]
    large = [*above, *_offer(view, columns=2), *below]
    if height_of(large) in HEIGHTS:
        return large
    return [*above, *_offer(view, COLUMNS), *below]
