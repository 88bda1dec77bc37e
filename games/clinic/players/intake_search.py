"""The Hires and the Admits that are worth weighing."""

from collections.abc import Iterator

from games.clinic.moves import Admit, Extra, Move, Shift, Swap
from games.clinic.pieces import Person, Role
from games.clinic.players.build_search import Judge
from games.clinic.players.consulting import advisors
from games.clinic.players.sketch import Sketch
from games.clinic.rules import admitting, hiring
from games.clinic.rules.parking import free_places, lot_size
from games.clinic.state import BOOK_PLACES

_ADMIT_WIDTH = 3


def hires(sketch: Sketch, judge: Judge, most: int) -> list[Sketch]:
    found = [sketch]
    for one in found:
        for move in hiring.hires(one.state, one.clinic):
            # The doctor first, so that no pair is tried in both orders.
            if not (one.moves and move.who.isdigit()):
                found.append(after := one.then(move))
                hiring.hire(after.state, after.seat, move)
    found.sort(key=lambda one: -judge(one.clinic))
    for advisor in advisors(sketch.state):
        after = found[0].then()
        if offer := advisor.hire_extra(after.state, after.seat):
            offer.play()
            found.append(after._replace(moves=(*after.moves, Extra(offer.notation))))
    return sorted(found, key=lambda one: -judge(one.clinic))[:most]


def _to_the_front(service: str, row: tuple[int, ...], place: int) -> list[Move]:
    """The patient at `place` is the first of its colour, so every swap is legal."""
    return [*(Swap(service, ahead) for ahead in range(place, 0, -1)), Admit(service)]


def _fetches(sketch: Sketch, served: set[str]) -> Iterator[Sketch]:
    """Each way to admit one more patient: from its row, or by way of the next."""
    state, points = sketch.state, admitting.queue_points(sketch.state, sketch.clinic)
    for number, (service, row) in enumerate(zip(state.services, state.book, strict=True)):
        if admitting.room_to_wait(state, sketch.clinic, service) <= 0:
            continue
        sources = [number, *(n for n in (number - 1, number + 1) if 0 <= n < len(state.book) and service in served)]
        for source in sources:
            for level in dict.fromkeys(state.book[source]):
                place, book = state.book[source].index(level), list(state.book)
                if source == number:
                    moves = _to_the_front(service, row, place)
                elif len(row) < BOOK_PLACES and level not in row:
                    moves = [Shift(state.services[source], place + 1, service), *_to_the_front(service, row, len(row))]
                else:
                    continue
                if len(moves) <= points:
                    book[source] = book[source][:place] + book[source][place + 1 :]
                    after = sketch.then(*moves)
                    after.state.book, after.clinic.done = tuple(book), after.clinic.done + ("point",) * len(moves)
                    hiring.welcome(after.clinic, Person(Role.PATIENT, level=level, service=service))
                    yield after


def admits(sketch: Sketch, judge: Judge, most: int) -> list[Sketch]:
    state, clinic = sketch.state, sketch.clinic
    bays = sum(
        lot_size(state, clinic, place) - clinic.cars.count(place) if place in clinic.lots else 1
        for place in free_places(state, clinic)
    )
    served, beam = set(clinic.modules.values()), [(judge(clinic), sketch)]
    found = list(beam)
    for _ in range(bays - clinic.to_park):
        tried = sorted((one for _, last in beam for one in _fetches(last, served)), key=lambda one: -len(one.moves))
        cheapest = {one.clinic.people: one for one in tried}
        judged = [(judge(one.clinic), one) for one in cheapest.values()]
        # A queue point that is still unspent may bring another patient.
        beam = sorted(judged, key=lambda pair: 1.5 * len(pair[1].moves) - pair[0])[:_ADMIT_WIDTH]
        found += judged
    return [one for _, one in sorted(found, key=lambda pair: -pair[0])[:most]]
