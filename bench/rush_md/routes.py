"""Two ways to the same position in Rush M.D. cost the same."""

from collections.abc import Iterator

from games import CATALOG
from games.rush_md.moves import DOCTOR, DONE, FETCH, Move
from games.rush_md.rules import fetching, rounds
from games.rush_md.rules.treating import ADMINISTER, SURGERY, TREATMENTS
from games.rush_md.state import State

GAME = CATALOG["rush-md"]


def _after(state: State, seat: int, route: list[str]) -> State:
    after = state.copy()
    for text in route:
        if not after.over:
            rounds.make_move(after, seat, GAME.parse(after, seat, text))
    if after.medics[seat].tray and not after.over:
        rounds.make_move(after, seat, Move(DONE))
    return after


def _other_routes(state: State, seat: int, move: Move) -> Iterator[list[str]]:
    """Yield the longer ways to do what a fetch or a treatment does."""
    if move.verb == FETCH:
        yield [str(step) for step in fetching.steps_of(state, seat, move)]
    for treatment in TREATMENTS:
        if treatment.key != move.verb:
            continue
        items = treatment.due(state, state.find(move.patient))
        where = SURGERY if treatment is ADMINISTER else ""
        staff = DOCTOR if move.doctor else ""
        one_by_one = [f"give {move.patient} {item} {where} {staff}" for item in items]
        yield one_by_one
        yield [f"give {move.patient} {' '.join(items)} {where} {staff}"]
        if len(items) > 1:
            yield [one_by_one[0], str(move)]


def check_routes(state: State, seat: int) -> int:
    """Compare the whole state after each move with that after its other routes. Return how many were compared."""
    compared = 0
    for move in GAME.moves(state, seat):
        for route in _other_routes(state, seat, move):
            assert _after(state, seat, route) == _after(state, seat, [str(move)]), (str(move), route)
            compared += 1
    return compared
