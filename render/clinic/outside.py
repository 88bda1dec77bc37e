"""The pavement at the foot of a clinic's picture, where pre-admissions and new staff wait."""

from typing import NamedTuple

from games.clinic.pieces import OUTSIDE, Person
from games.clinic.state import Clinic, View
from render import palette
from render.canvas import SIZE, SMALLEST_TEXT, Area, Canvas
from render.clinic.drawing import Sign, drawings
from render.clinic.tokens import look_of, paint_crowd
from render.lettering import width_of
from render.palette import Ink

_HEADING = 44
_ROW = 128
_GAP = 10
_FIGURE = 80
_PITCH = 48
_MOST_IN_LINE = 5


class Queue(NamedTuple):
    name: str
    ink: Ink
    people: list[Person]
    others: list[Sign]

    @property
    def line_width(self) -> int:
        return _PITCH * min(len(self.people) + len(self.others), _MOST_IN_LINE) + 6

    @property
    def width(self) -> int:
        return max(width_of(self.name, SMALLEST_TEXT, True), self.line_width) + 16


def queues(view: View, clinic: Clinic) -> list[list[Queue]]:
    """Return each service's pre-admissions, the staff who are outside and whoever the expansions add, in rows."""
    outside = [person for person in clinic.people if person.at == OUTSIDE]
    found = []
    for service in view.services:
        if patients := [person for person in outside if person.service == service]:
            look = look_of(view, service)
            found.append(Queue(look.name, look.ink, patients, []))
    if staff := [person for person in outside if not person.service]:
        found.append(Queue("Staff", palette.TEAL, staff, []))
    for drawing in drawings(view):
        for waiting in drawing.waiting(clinic):
            found.append(Queue(waiting.words, palette.SLATE, [], [Sign(waiting.piece, waiting.ink)]))
    rows: list[list[Queue]] = []
    for queue in found:
        if not rows or _width([*rows[-1], queue]) > SIZE - 2 * _GAP:
            rows.append([])
        rows[-1].append(queue)
    return rows


def _width(row: list[Queue]) -> int:
    return sum(queue.width + _GAP for queue in row) - _GAP


def outside_height(rows: list[list[Queue]]) -> int:
    return _HEADING + len(rows) * _ROW


def paint_outside(canvas: Canvas, view: View, rows: list[list[Queue]], top: int) -> None:
    canvas.fill(Area(0, top, SIZE, outside_height(rows)), palette.CREAM)
    heading = "Waiting outside" if rows else "Nobody is waiting outside"
    canvas.text(heading, SIZE // 2, top + _HEADING // 2, 32, align="centre")
    for index, row in enumerate(rows):
        # The queues share out the width that is left over.
        spare = min((SIZE - 2 * _GAP - _width(row)) // len(row), 120)
        x = (SIZE - _width(row) - spare * len(row)) // 2
        for queue in row:
            _paint_queue(canvas, view, queue, Area(x, top + _HEADING + index * _ROW, queue.width + spare, _ROW - 8))
            x += queue.width + spare + _GAP


def _paint_queue(canvas: Canvas, view: View, queue: Queue, area: Area) -> None:
    canvas.box(area, palette.pale(queue.ink), 10)
    canvas.box(area._replace(height=40), queue.ink, 8)
    canvas.text(queue.name, area.centre, area.y + 20, ink=palette.on(queue.ink), align="centre")
    line = Area(area.centre - queue.line_width // 2, area.bottom - _FIGURE - 2, queue.line_width, _FIGURE)
    paint_crowd(canvas, view, line, queue.people, queue.others)
