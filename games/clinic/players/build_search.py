"""The Builds that are worth weighing. A room is tried together with all that makes it functional."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from games.clinic import pieces
from games.clinic.moves import Build, Move
from games.clinic.pieces import SERVICES, SUPPLY, TREATMENT
from games.clinic.players.consulting import advisors
from games.clinic.players.sketch import Sketch
from games.clinic.plot import Plot, floor_of, space_of
from games.clinic.rules import building, questions
from games.clinic.rules.placement import places_for, why_not_there
from games.clinic.rules.rooms import hub_beside, lacks, spaces_with
from games.clinic.state import Clinic, Position

Judge = Callable[[Clinic], float]

# The best few single components are tried in pairs: so many as the first, with so many as the second.
_FIRST_COMPONENTS = 7
_SECOND_COMPONENTS = 9
_PLACES_TO_TRY = 3
"""A piece that serves another, such as a room's supply room, is tried in this many places."""


def best_first(sketches: Iterable[Sketch], judge: Judge) -> list[Sketch]:
    return sorted(sketches, key=lambda sketch: judge(sketch.clinic), reverse=True)


def builds(sketch: Sketch, judge: Judge, most: int) -> list[Sketch]:
    """Return the best ways to finish a Build."""
    singles = best_first(_single_components(sketch, (*pieces.FIXTURES, *pieces.SPECIALS)), judge)
    ways = [sketch, *singles[:_FIRST_COMPONENTS], *_new_hubs(sketch), *_triages(sketch), *_conveyor_pairs(sketch)]
    seconds = _varied(singles, alike=2, most=_SECOND_COMPONENTS)
    for first in _varied(singles, alike=2, most=_FIRST_COMPONENTS):
        if not _may_build_more(first):
            continue
        if TREATMENT in first.clinic.done:
            # A new room opens new places for these.
            ways += _single_components(first, (pieces.GARDEN, pieces.ENTRANCE))
        for second in seconds:
            if both := _build_all(first, second.moves[len(sketch.moves) :]):
                ways.append(both)
    return _varied(best_first(ways, judge), alike=1, most=most)


def _may_build_more(sketch: Sketch) -> bool:
    # An upgrade needs nothing from the supply, so only the action's own limit can rule it out.
    return not building.why_not_now(sketch.state, sketch.clinic, pieces.UPGRADE)


def _varied(ranked: list[Sketch], alike: int, most: int) -> list[Sketch]:
    """Return the best sketches, with only so many `alike` that differ in nothing but their places."""
    kept = []
    seen = Counter[tuple[str, ...]]()
    for sketch in ranked:
        built = tuple(sorted(sketch.clinic.done))
        seen[built] += 1
        if seen[built] <= alike:
            kept.append(sketch)
    return kept[:most]


# Trying a piece


def _build(sketch: Sketch, piece: str, place: str) -> Sketch | None:
    """Return the sketch with this piece built, or None if it cannot be."""
    state, clinic = sketch.state, sketch.clinic
    if why_not_there(state.plot, clinic, piece, place) or building.why_not_now(state, clinic, piece):
        return None
    if building.price(state, clinic, piece, place) > clinic.money:
        return None
    move = Build(piece, place)
    after = sketch.then(move)
    building.build(after.state, after.seat, move)
    while after.clinic.asks:
        # Whatever an expansion asks about the new piece, its proposal is taken.
        offers = questions.open_questions(after.state, after.seat)[0].offers
        after.clinic.asks = after.clinic.asks[1:]
        if offers:
            offers[0].play()
    return after


def _build_all(sketch: Sketch, moves: Iterable[Move]) -> Sketch | None:
    for move in moves:
        assert isinstance(move, Build)
        after = _build(sketch, move.piece, move.place)
        if after is None:
            return None
        sketch = after
    return sketch


def _build_at_each(sketch: Sketch, piece: str, places: Iterable[str]) -> Iterator[Sketch]:
    for place in places:
        if after := _build(sketch, piece, place):
            yield after


def _likely_places(sketch: Sketch, piece: str) -> list[str]:
    """Return the legal places for a piece, less those where it would do no good."""
    state, clinic = sketch.state, sketch.clinic
    plot, modules = state.plot, clinic.modules
    if building.why_not_now(state, clinic, piece):
        return []
    places = places_for(plot, clinic, piece)
    if any(advisor.tries_everywhere(state, piece) for advisor in advisors(state)):
        return places
    if piece == pieces.GARDEN:
        rooms = set(spaces_with(clinic, TREATMENT))
        return [place for place in places if rooms.intersection(plot.beside[place])]
    if piece == pieces.CONVEYOR:
        return [place for place in places if floor_of(place) == 0 or modules[place] in (TREATMENT, pieces.OPERATING)]
    if piece == pieces.ENTRANCE:
        return _one_side_of_each_module(plot, places)
    if piece in pieces.SPECIALS:
        return [place for place in places if any(neighbour in modules for neighbour in plot.adjacent[place])]
    return places


def _one_side_of_each_module(plot: Plot, sides: list[str]) -> list[str]:
    """Choose a side on the rim where there is one, since an entrance there closes no ground."""
    inward = [side for side in sides if plot.in_front_of(side)]
    on_the_rim = [side for side in sides if side not in inward]
    by_module = {space_of(side): side for side in inward + on_the_rim}
    return list(by_module.values())


# Treatment rooms


def _piece_for(position: Position, need: str) -> str | None:
    """Return the piece that gives a treatment room what it lacks."""
    pieces_for_needs = {"a supply room": SUPPLY}
    for advisor in advisors(position):
        pieces_for_needs |= advisor.pieces_for_needs
    return pieces_for_needs.get(need)


def _made_functional(sketch: Sketch, room: str, ways: int) -> Iterator[Sketch]:
    """Yield up to so many ways to build what a room lacks."""
    needs = lacks(sketch.state, sketch.clinic, room)
    if not needs:
        yield sketch
        return
    piece = _piece_for(sketch.state, needs[0])
    if piece is None:
        return
    # Upstairs comes first, which leaves the ground for cars and gardens.
    places = sorted(sketch.state.plot.adjacent[room], key=floor_of, reverse=True)
    for after in islice(_build_at_each(sketch, piece, places), ways):
        yield from _made_functional(after, room, ways=1)


def _new_rooms(sketch: Sketch, hubs: list[str], ways: int) -> Iterator[Sketch]:
    """Yield a functional treatment room at each place beside these hubs."""
    places = dict.fromkeys(place for hub in hubs for place in sketch.state.plot.beside[hub])
    for room in places:
        if after := _build(sketch, TREATMENT, room):
            yield from _made_functional(after, room, ways)


def _single_components(sketch: Sketch, other_pieces: tuple[str, ...]) -> Iterator[Sketch]:
    """Yield each new room, each old room made functional, and each of the other pieces in its likely places."""
    state, clinic = sketch.state, sketch.clinic
    hubs = [space for space, piece in clinic.modules.items() if piece in SERVICES]
    yield from _new_rooms(sketch, hubs, _PLACES_TO_TRY)
    for room in spaces_with(clinic, TREATMENT):
        if hub_beside(state.plot, clinic, room) and lacks(state, clinic, room):
            yield from _made_functional(sketch, room, _PLACES_TO_TRY)
    for piece in other_pieces:
        yield from _build_at_each(sketch, piece, _likely_places(sketch, piece))


# Pairs whose first half is of no use alone


def _new_hubs(sketch: Sketch) -> Iterator[Sketch]:
    """Yield a hub at each place, alone and with a room. A service that the clinic lacks is preferred."""
    state, clinic = sketch.state, sketch.clinic
    on_sale = [service for service in state.services if not building.why_not_now(state, clinic, service)]
    if not on_sale:
        return
    lacking = [service for service in on_sale if service not in clinic.modules.values()]
    service = lacking[0] if lacking else on_sale[0]
    for place in _likely_places(sketch, service):
        if with_hub := _build(sketch, service, place):
            yield with_hub
            yield from _new_rooms(with_hub, [place], ways=1)


def _triages(sketch: Sketch) -> Iterator[Sketch]:
    """Yield triage with its entrance."""
    for place in _likely_places(sketch, pieces.TRIAGE)[:_PLACES_TO_TRY]:
        if with_triage := _build(sketch, pieces.TRIAGE, place):
            sides = [side for side in _likely_places(with_triage, pieces.ENTRANCE) if space_of(side) == place]
            yield from _build_at_each(with_triage, pieces.ENTRANCE, sides)


def _conveyor_pairs(sketch: Sketch) -> Iterator[Sketch]:
    first_places = _likely_places(sketch, pieces.CONVEYOR)[:_PLACES_TO_TRY]
    for with_one in _build_at_each(sketch, pieces.CONVEYOR, first_places):
        yield from _build_at_each(with_one, pieces.CONVEYOR, _likely_places(with_one, pieces.CONVEYOR))
