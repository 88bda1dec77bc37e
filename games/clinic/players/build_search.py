"""The Builds that are worth weighing. A room is tried together with all that makes it functional."""

from collections.abc import Callable, Iterator

from games.clinic import pieces
from games.clinic.moves import Build
from games.clinic.pieces import HUB, SUPPLY, TREATMENT, kind_of
from games.clinic.players.consulting import advisors
from games.clinic.players.sketch import Sketch
from games.clinic.plot import floor_of
from games.clinic.rules import building, questions
from games.clinic.rules.placement import places_for, why_not_there
from games.clinic.rules.rooms import hub_beside, lacks
from games.clinic.state import Clinic, Position

Judge = Callable[[Clinic], float]
_FIRST_PIECES = 7
"""How many first components are tried with a second."""
_SECOND_PIECES = 9


def _build(sketch: Sketch, piece: str, place: str) -> Sketch | None:
    state, clinic = sketch.state, sketch.clinic
    if (
        why_not_there(state.plot, clinic, piece, place)
        or building.why_not_now(state, clinic, piece)
        or building.price(state, clinic, piece, place) > clinic.money
    ):
        return None
    after = sketch.then(move := Build(piece, place))
    building.build(after.state, after.seat, move)
    while after.clinic.asks:
        # Whatever an expansion asks about the new piece, its proposal is taken.
        offers = questions.open_questions(after.state, after.seat)[0].offers
        after.clinic.asks = after.clinic.asks[1:]
        if offers:
            offers[0].play()
    return after


def _piece_for(position: Position, need: str) -> str | None:
    """Return the piece that gives a treatment room what it lacks."""
    pieces_for_needs = {"a supply room": SUPPLY}
    for advisor in advisors(position):
        pieces_for_needs |= advisor.pieces_for_needs
    return pieces_for_needs.get(need)


def _equipped(sketch: Sketch, room: str, ways: int) -> Iterator[Sketch]:
    """Upstairs first, which leaves the ground for cars and gardens."""
    if not (needs := lacks(sketch.state, sketch.clinic, room)):
        yield sketch
    elif piece := _piece_for(sketch.state, needs[0]):
        places = sorted(sketch.state.plot.adjacent[room], key=lambda place: -floor_of(place))
        for place in places:
            if ways and (after := _build(sketch, piece, place)):
                ways -= 1
                yield from _equipped(after, room, 1)


def _rooms(sketch: Sketch, hubs: list[str], ways: int) -> Iterator[Sketch]:
    for room in dict.fromkeys(room for hub in hubs for room in sketch.state.plot.beside[hub]):
        if after := _build(sketch, TREATMENT, room):
            yield from _equipped(after, room, ways)


def _services(sketch: Sketch) -> list[str]:
    """One for sale that the clinic lacks, or else one that it has."""
    on_sale = [one for one in sketch.state.services if not building.why_not_now(sketch.state, sketch.clinic, one)]
    return sorted(on_sale, key=lambda one: one in sketch.clinic.modules.values())[:1]


def _places(sketch: Sketch, piece: str) -> list[str]:
    plot, clinic = sketch.state.plot, sketch.clinic
    if building.why_not_now(sketch.state, clinic, piece):
        return []
    places = places_for(plot, clinic, piece)
    if any(advisor.tries_everywhere(sketch.state, piece) for advisor in advisors(sketch.state)):
        return places
    for_patients = (TREATMENT, pieces.OPERATING)
    if piece == pieces.GARDEN:
        return [one for one in places if any(clinic.modules.get(near) == TREATMENT for near in plot.beside[one])]
    if piece in (pieces.CONVEYOR, pieces.HELIPAD):
        return [
            one for one in places if clinic.modules[one] in for_patients or not floor_of(one) or piece != "conveyor"
        ]
    if piece == pieces.ENTRANCE:
        # One side of each module: the rim, if it can be, where it closes no ground.
        return [*{one[:2]: one for one in sorted(places, key=lambda one: not plot.facing(one[:2], one[2]))}.values()]
    if piece in pieces.SPECIALS:
        return [one for one in places if any(near in clinic.modules for near in plot.adjacent[one])]
    return places


def _singles(sketch: Sketch, kinds: tuple[str, ...]) -> Iterator[Sketch]:
    plot, modules = sketch.state.plot, sketch.clinic.modules
    yield from _rooms(sketch, [space for space, piece in modules.items() if kind_of(piece) == HUB], 3)
    for room, piece in modules.items():
        if piece == TREATMENT and hub_beside(plot, sketch.clinic, room) and lacks(sketch.state, sketch.clinic, room):
            yield from _equipped(sketch, room, 3)
    for piece in kinds:
        yield from filter(None, (_build(sketch, piece, place) for place in _places(sketch, piece)))


def _pairs(sketch: Sketch) -> Iterator[Sketch]:
    """Those whose first half is no use alone."""
    for service in _services(sketch):
        for place in _places(sketch, service):
            if hub := _build(sketch, service, place):
                yield hub
                yield from _rooms(hub, [place], 1)
    for first, second in ((pieces.TRIAGE, pieces.ENTRANCE), (pieces.CONVEYOR, pieces.CONVEYOR)):
        for place in _places(sketch, first)[:3]:
            if half := _build(sketch, first, place):
                others = [one for one in _places(half, second) if first == second or one[:2] == place]
                yield from filter(None, (_build(half, second, one) for one in others))


def _varied(ranked: list[Sketch], each: int, most: int) -> list[Sketch]:
    """The best, with only so many that differ in nothing but their places."""
    kept: list[Sketch] = []
    kinds: list[list[str]] = []
    for sketch in ranked:
        if kinds.count(kind := sorted(sketch.clinic.done)) < each and len(kept) < most:
            kept.append(sketch)
            kinds.append(kind)
    return kept


def builds(sketch: Sketch, judge: Judge, most: int) -> list[Sketch]:
    """The best ways to finish a Build."""

    def ranked(sketches: list[Sketch]) -> list[Sketch]:
        return sorted(sketches, key=lambda one: -judge(one.clinic))

    singles = ranked([*_singles(sketch, (*pieces.FIXTURES, *pieces.SPECIALS))])
    found, seconds = [sketch, *singles[:_FIRST_PIECES], *_pairs(sketch)], _varied(singles, 2, _SECOND_PIECES)
    for first in _varied(singles, 2, _FIRST_PIECES):
        if building.why_not_now(first.state, first.clinic, pieces.UPGRADE):
            continue
        if TREATMENT in first.clinic.done:
            found += _singles(first, (pieces.GARDEN, pieces.ENTRANCE))
        for second in seconds:
            both: Sketch | None = first
            for move in second.moves[len(sketch.moves) :]:
                assert isinstance(move, Build)
                both = both and _build(both, move.piece, move.place)
            found += filter(None, [both])
    return _varied(ranked(found), 1, most)
