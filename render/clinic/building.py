"""The picture of a clinic: all its floors, or one of them as a closer look."""

from collections.abc import Mapping, Sequence

from games.clinic.plot import SIDES, below, floor_of, space_of
from games.clinic.state import Clinic, View
from render import palette
from render.art import outdoors, tokens
from render.art.piece import Piece
from render.art.scenery import paint_plaque
from render.canvas import HEIGHTS, SIZE, Area, Canvas
from render.clinic import grounds, rooms
from render.clinic.drawing import drawings
from render.clinic.layout import lay_out
from render.clinic.news import is_news, paint_glow
from render.clinic.pavement import pavements
from render.clinic.routes import paint_arrivals, paint_routes, parties
from render.lettering import width_of

_HEADER = 72
_LOWEST_ROOM = 80
_SHORT_NAME = 200
"""A name no wider than this leaves the header room for the words of the tracks."""
_TOWN = 92
_VERGE = 12
_CLOUDS = (Area(790, 24, 130, 64), Area(560, 96, 100, 50), Area(760, 210, 150, 74), Area(40, 150, 100, 50))
"""These are measured from the top of the sky."""


def built_floors(clinic: Clinic) -> list[int]:
    return sorted({0, *map(floor_of, clinic.modules)})


class Building:
    """These floors of one seat's clinic, with its walks if they have a title. The height is known before painting."""

    def __init__(
        self, view: View, seat: int, name: str, floors: Sequence[int], marks: Mapping[str, str], walks_title: str = ""
    ) -> None:
        self.view = view
        self.seat = seat
        self.name = name
        self.marks = marks
        self.clinic = view.clinics[seat]
        self.has_ground = 0 in floors
        # A walk may cross any floor, so a closer look has none.
        self.parties = parties(self.clinic) if walks_title else []
        # In a very full clinic the pavement gives up its cards. The arrows still show every walk, with its time.
        for pavement in pavements(view, self.clinic, self.parties, walks_title):
            self.pavement = pavement
            foot = pavement.height if self.has_ground else _TOWN
            room = Area(0, _HEADER, SIZE, HEIGHTS[-1] - _HEADER - foot)
            self.layout = lay_out(view.plot, self.clinic.modules, floors, room)
            if min(cell.height for cell in self.layout.cells.values()) >= _LOWEST_ROOM:
                break
        self.height = min(max(self.layout.bottom + foot, HEIGHTS[0]), HEIGHTS[-1])

    def paint(self, canvas: Canvas) -> None:
        view, clinic, layout = self.view, self.clinic, self.layout
        modules = {space: cell for space, cell in layout.cells.items() if space in clinic.modules}
        self._paint_sky(canvas)
        self._paint_header(canvas)
        for floor in layout.decks.keys() - {0}:
            rooms.paint_deck(canvas, view, clinic, layout, floor)
        if self.has_ground:
            self._paint_grounds(canvas)
        rooms.paint_corridors(canvas, clinic, layout)
        for space, cell in modules.items():
            if space in self.marks or is_news(clinic, space):
                paint_glow(canvas, cell)
            rooms.paint_module(canvas, view, clinic, cell, space)
        paint_routes(canvas, clinic, layout, self.parties)
        for space, cell in modules.items():
            rooms.paint_module_front(canvas, view, clinic, cell, space)
        if self.has_ground:
            self.pavement.paint(canvas, layout.bottom)
            for drawing in drawings(view):
                drawing.paint_ground(canvas, view, clinic, layout)
            grounds.paint_traffic(canvas, view, clinic, layout)
            grounds.paint_entrances(canvas, clinic, layout)
        for drawing in drawings(view):
            drawing.paint_over(canvas, view, clinic, layout)
        paint_arrivals(canvas, clinic, layout, self.parties)
        for place, label in self.marks.items():
            self._paint_mark(canvas, place, label)

    def _paint_sky(self, canvas: Canvas) -> None:
        horizon = self.layout.decks[0].y if self.has_ground else self.height - _VERGE
        canvas.fill(Area(0, _HEADER, SIZE, horizon - _HEADER), palette.light(palette.SKY))
        for cloud in _CLOUDS:
            if _HEADER + cloud.bottom < horizon:
                canvas.put(outdoors.CLOUD, cloud.lowered(_HEADER))
        if not self.has_ground:
            canvas.fill(Area(0, horizon, SIZE, _VERGE), palette.GRASS)
        if horizon > _HEADER:
            self._paint_town(canvas, horizon)

    def _paint_town(self, canvas: Canvas, horizon: int) -> None:
        """Line the horizon with houses and trees, wherever no floor stands in front of them."""
        in_front = [deck for deck in self.layout.decks.values() if deck.y < horizon < deck.bottom + _TOWN - _VERGE]
        for index, x in enumerate(range(SIZE - _TOWN, 0, -_TOWN)):
            if not any(deck.x - _TOWN < x < deck.right for deck in in_front):
                piece = outdoors.HOUSE if index % 2 else outdoors.TREE
                canvas.put(piece, Area(x, horizon - _TOWN + _VERGE, _TOWN - 8, _TOWN - 8), palette.RUST)

    def _paint_header(self, canvas: Canvas) -> None:
        """Paint from right to left, and give the name whatever room is left."""
        clinic = self.clinic
        canvas.fill(Area(0, 0, SIZE, _HEADER), palette.NAVY)
        canvas.seat(self.seat, 44, _HEADER // 2, 48)
        right = SIZE - 16
        has_words = width_of(self.name, 46, True) <= _SHORT_NAME
        tracks = (
            (tokens.HOURGLASS, clinic.time + clinic.walked, "time"),
            (tokens.STAR, clinic.popularity, "popularity"),
        )
        for token, amount, word in tracks:
            if has_words:
                right -= canvas.text(word, right, _HEADER // 2 + 4, ink=palette.WHITE, bold=False, align="right") + 8
            right -= _paint_track(canvas, right, str(amount), token)
        right -= canvas.text(f"${clinic.money}", right, _HEADER // 2, 46, palette.WHITE, align="right") + 20
        canvas.text(self.name, 90, _HEADER // 2, 46, palette.WHITE, room=right - 90)

    def _paint_grounds(self, canvas: Canvas) -> None:
        view, clinic, layout = self.view, self.clinic, self.layout
        grounds.paint_streets(canvas, clinic, layout)
        for drawing in drawings(view):
            drawing.paint_streets(canvas, view, clinic, layout)
        for space in view.plot.ground:
            if space not in clinic.modules:
                is_offered = self.marks.get(space) == space
                grounds.paint_open_space(canvas, view, clinic, layout.cell(space), space, is_offered=is_offered)

    def _paint_mark(self, canvas: Canvas, place: str, label: str) -> None:
        """Paint a panel's label. One for a space whose roof is not shown points up from the room under it."""
        cells = self.layout.cells
        is_side_or_corner = place[2:3] in SIDES
        if is_side_or_corner and space_of(place) in cells:
            x, y = self.layout.point(place)
            paint_plaque(canvas, label, min(max(x, 32), SIZE - 32), y, palette.GOLD, 36)
        elif place in self.clinic.modules and label == place:
            rooms.paint_offered_name(canvas, cells[place], place)
        elif place in cells:
            paint_plaque(canvas, label, cells[place].x + 64, cells[place].bottom - 26, palette.GOLD, 36)
        elif floor_of(place) > 0 and below(place) in cells:
            under = cells[below(place)]
            paint_plaque(canvas, f"↑ {label}", under.centre, under.y + rooms.WALL + 20, palette.GOLD, 34)


def _paint_track(canvas: Canvas, right: int, figure: str, token: Piece) -> int:
    """Paint a figure in the header, with its token on its left, and return their width."""
    width = canvas.text(figure, right, _HEADER // 2, 46, palette.WHITE, align="right")
    canvas.put(token, Area(right - width - 54, 11, 50, 50))
    return width + 76
