"""The foot of a clinic's picture, with a card for each party that walks and for each queue that waits outside."""

from collections.abc import Sequence
from typing import NamedTuple

from games.clinic.pieces import OUTSIDE, Person, Role
from games.clinic.state import Clinic, View
from render import palette
from render.canvas import SIZE, SMALLEST_TEXT, Area, Canvas
from render.clinic.drawing import Sign, drawings
from render.clinic.routes import Party
from render.clinic.tokens import kinds_among, look_of, paint_crowd
from render.lettering import width_of
from render.palette import Ink

_HEADING = 42
_CARD = 84
_GAP = 6
_FIGURE = 74
_PITCH = 48
_LONGEST_LINE = 4
_PLURALS = {Role.PATIENT: "patients", Role.DOCTOR: "doctors", Role.NURSE: "nurses", Role.ORDERLY: "orderlies"}


class _Card(NamedTuple):
    title: str
    note: str
    ink: Ink
    people: Sequence[Person] = ()
    others: Sequence[Sign] = ()
    in_bed: bool = False

    @property
    def line_width(self) -> int:
        figures = len(self.people) if len(self.people) <= _LONGEST_LINE else kinds_among(self.people)
        return _PITCH * (figures + len(self.others)) + 2

    @property
    def width(self) -> int:
        words = max(width_of(self.title, SMALLEST_TEXT, True), width_of(self.note, SMALLEST_TEXT, False))
        return self.line_width + words + 26


class Pavement:
    def __init__(self, view: View, heading: str, cards: Sequence[_Card]) -> None:
        self.view = view
        self.heading = heading
        self.rows = _in_rows(cards)
        self.height = _HEADING + len(self.rows) * (_CARD + _GAP)

    def paint(self, canvas: Canvas, top: int) -> None:
        canvas.fill(Area(0, top, SIZE, self.height), palette.CREAM)
        canvas.text(self.heading, SIZE // 2, top + _HEADING // 2, 32, align="centre")
        for index, row in enumerate(self.rows):
            # The cards share out the width that is left over.
            spare = min((SIZE - 2 * _GAP - _width(row)) // len(row), 100)
            x = (SIZE - _width(row) - spare * len(row)) // 2
            y = top + _HEADING + index * (_CARD + _GAP)
            for card in row:
                self._paint_card(canvas, card, Area(x, y, card.width + spare, _CARD))
                x += card.width + spare + _GAP

    def _paint_card(self, canvas: Canvas, card: _Card, area: Area) -> None:
        canvas.box(area, palette.pale(card.ink), 10)
        left = area.centre - card.width // 2 + 8
        canvas.box(Area(area.x, area.y, left - area.x + card.line_width + 4, area.height), card.ink, 10)
        line = Area(left, area.bottom - _FIGURE - 4, card.line_width, _FIGURE)
        paint_crowd(canvas, self.view, line, card.people, card.others, in_bed=card.in_bed)
        canvas.text(card.title, line.right + 10, area.y + 25)
        canvas.text(card.note, line.right + 10, area.y + 59, bold=False)


def pavements(view: View, clinic: Clinic, parties: Sequence[Party], walks_title: str) -> list[Pavement]:
    """Return the ways to draw the pavement, from the fullest to the lowest."""
    queues = _queue_cards(view, clinic)
    ways = []
    if parties:
        heading = f"{walks_title}: {sum(party.time * len(party.people) for party in parties)} time in all"
        named = [_walk_card(party, f"{_roles(party.people)}, {party.time_words}") for party in parties]
        if all(card.width <= SIZE - 2 * _GAP for card in named):
            ways.append(Pavement(view, heading, [*named, *queues]))
        plain = [_walk_card(party, party.time_words) for party in parties]
        ways.append(Pavement(view, heading, [*plain, *queues]))
    if not queues:
        return [*ways, Pavement(view, "Nobody is waiting outside", [])]
    waiting = sum(len(card.people) + len(card.others) for card in queues)
    return [*ways, Pavement(view, "Waiting outside", queues), Pavement(view, f"{waiting} waiting outside", [])]


def _roles(people: Sequence[Person]) -> str:
    """Name the roles among some people, as in "Doctor + nurses"."""
    roles = [person.role for person in people]
    names = [_PLURALS[role] if roles.count(role) > 1 else role.value for role in _PLURALS if role in roles]
    return " + ".join(names).capitalize()


def _walk_card(party: Party, note: str) -> _Card:
    start, end = party.places[0], party.places[-1]
    if start == OUTSIDE:
        title = f"Into {end}"
    elif end == OUTSIDE:
        title = f"Out of {start}"
    else:
        title = f"{start} to {end}"
    return _Card(title, note, party.ink, party.people, in_bed=True)


def _queue_cards(view: View, clinic: Clinic) -> list[_Card]:
    """Return each service's pre-admissions, the staff who are outside, and whoever the expansions add."""
    outside = [person for person in clinic.people if person.at == OUTSIDE]
    cards = []
    for service in view.services:
        if patients := [person for person in outside if person.service == service]:
            note = "patient waits" if len(patients) == 1 else "patients wait"
            cards.append(_Card(look_of(view, service).name, note, palette.MIST, patients))
    if staff := [person for person in outside if not person.service]:
        cards.append(_Card(_roles(staff), "outside", palette.MIST, staff))
    for drawing in drawings(view):
        for waiting in drawing.waiting(clinic):
            cards.append(_Card(waiting.words, "outside", palette.MIST, others=[Sign(waiting.piece, waiting.ink)]))
    return cards


def _in_rows(cards: Sequence[_Card]) -> list[list[_Card]]:
    """Put each card in the first row that has room for it."""
    rows: list[list[_Card]] = []
    for card in cards:
        with_room = [row for row in rows if _width([*row, card]) <= SIZE - 2 * _GAP]
        if with_room:
            with_room[0].append(card)
        else:
            rows.append([card])
    return rows


def _width(row: Sequence[_Card]) -> int:
    return sum(card.width + _GAP for card in row) - _GAP
