"""The Hires and the Admits that are worth weighing."""

from collections.abc import Iterator
from typing import NamedTuple

from games.clinic.moves import Admit, Extra, Move, Shift, Swap
from games.clinic.pieces import Person, Role
from games.clinic.players.build_search import Judge, best_first
from games.clinic.players.consulting import advisors
from games.clinic.players.sketch import Sketch
from games.clinic.rules import admitting, hiring, parking
from games.clinic.state import BOOK_PLACES

_ADMIT_WIDTH = 3
_QUEUE_POINT_WORTH = 1.5
"""A queue point that is still unspent is worth this much, since it may bring another patient."""


def hires(sketch: Sketch, judge: Judge, most: int) -> list[Sketch]:
    """Return the best ways to finish a Hire."""
    ways = [sketch]
    # The loop goes on over the ways that it appends, which gives them their second hire.
    for way in ways:
        for move in hiring.hires(way.state, way.clinic):
            is_doctor = move.who.isdigit()
            # The doctor comes first, so that no pair is tried in both orders.
            if is_doctor and way.moves:
                continue
            after = way.then(move)
            hiring.hire(after.state, after.seat, move)
            ways.append(after)
    ways = best_first(ways, judge)
    for advisor in advisors(sketch.state):
        after = ways[0].then()
        if offer := advisor.hire_extra(after.state, after.seat):
            offer.play()
            ways.append(after._replace(moves=(*after.moves, Extra(offer.notation))))
    return best_first(ways, judge)[:most]


class _Judged(NamedTuple):
    sketch: Sketch
    worth: float

    def promise(self) -> float:
        return self.worth - _QUEUE_POINT_WORTH * len(self.sketch.moves)


def admits(sketch: Sketch, judge: Judge, most: int) -> list[Sketch]:
    """Return the best ways to finish an Admit, by a beam search that adds one patient at a time."""
    beam = [_Judged(sketch, judge(sketch.clinic))]
    ways = list(beam)
    for _ in range(parking.spare_room(sketch.state, sketch.clinic)):
        tried = [after for way in beam for after in _with_one_more_patient(way.sketch)]
        judged = [_Judged(after, judge(after.clinic)) for after in _cheapest_for_each_intake(tried)]
        beam = sorted(judged, key=_Judged.promise, reverse=True)[:_ADMIT_WIDTH]
        ways += judged
    ways.sort(key=lambda way: way.worth, reverse=True)
    return [way.sketch for way in ways[:most]]


def _cheapest_for_each_intake(sketches: list[Sketch]) -> list[Sketch]:
    """Of the sketches that admit the same patients, keep the one with the fewest moves."""
    longest_first = sorted(sketches, key=lambda sketch: len(sketch.moves), reverse=True)
    by_people = {sketch.clinic.people: sketch for sketch in longest_first}
    return list(by_people.values())


class _Fetch(NamedTuple):
    """A way to admit the patient at an index of a row of the book."""

    row: str
    at: int
    moves: list[Move]


def _with_one_more_patient(sketch: Sketch) -> Iterator[Sketch]:
    state, clinic = sketch.state, sketch.clinic
    points = admitting.queue_points(state, clinic)
    book = admitting.rows(state)
    for service in state.services:
        if admitting.room_to_wait(state, clinic, service) <= 0:
            continue
        fetches = _from_its_own_row(service, book[service])
        if service in clinic.modules.values():
            for neighbour in admitting.neighbouring_services(state, service):
                fetches += _from_a_neighbouring_row(service, neighbour, book)
        for fetch in fetches:
            if len(fetch.moves) <= points:
                yield _after_fetching(sketch, service, fetch, book)


def _admit_from(service: str, index: int) -> list[Move]:
    """Swap a patient to the front and admit it. It must be the first of its colour, so that every swap is legal."""
    swaps = [Swap(service, place) for place in range(index, 0, -1)]
    return [*swaps, Admit(service)]


def _first_of_each_colour(row: tuple[int, ...]) -> list[int]:
    return [row.index(level) for level in dict.fromkeys(row)]


def _from_its_own_row(service: str, row: tuple[int, ...]) -> list[_Fetch]:
    return [_Fetch(service, index, _admit_from(service, index)) for index in _first_of_each_colour(row)]


def _from_a_neighbouring_row(service: str, neighbour: str, book: dict[str, tuple[int, ...]]) -> list[_Fetch]:
    """Fetch the colours that a service's own row lacks, by way of its back."""
    own_row = book[service]
    if len(own_row) >= BOOK_PLACES:
        return []
    fetches = []
    for index in _first_of_each_colour(book[neighbour]):
        if book[neighbour][index] not in own_row:
            moves = [Shift(neighbour, index + 1, service), *_admit_from(service, len(own_row))]
            fetches.append(_Fetch(neighbour, index, moves))
    return fetches


def _after_fetching(sketch: Sketch, service: str, fetch: _Fetch, book: dict[str, tuple[int, ...]]) -> Sketch:
    """Write down the outcome directly, which is much quicker than playing each move."""
    row = list(book[fetch.row])
    level = row.pop(fetch.at)
    new_book = book | {fetch.row: tuple(row)}
    after = sketch.then(*fetch.moves)
    after.state.book = tuple(new_book.values())
    after.clinic.done += (admitting.QUEUE_POINT,) * len(fetch.moves)
    hiring.welcome(after.clinic, Person(Role.PATIENT, level=level, service=service))
    return after
