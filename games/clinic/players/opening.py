"""The hard player's first modules, and its bonus tile."""

from games.clinic import moves
from games.clinic.moves import Move
from games.clinic.players.build_search import builds
from games.clinic.players.consulting import advisors
from games.clinic.players.forecast import Forecast
from games.clinic.players.sketch import Sketch
from games.clinic.rules import rounds, setup
from games.clinic.state import State

_USUAL = ("A1", "B1", "B1/1", "B1n")
"""Hub, treatment room, supply room and entrance."""


def layout(state: State, seat: int) -> Move | None:
    """None if somebody has begun another one."""
    clinic, legal = state.clinics[seat], rounds.legal_moves(state, seat)
    if moves.Layout(setup.FREE) in legal:
        return moves.Layout(setup.FREE)
    advised = [advisor.opening(state) for advisor in advisors(state)]
    places = next(filter(None, advised), _USUAL)
    wanted = [moves.Build(piece, place) for piece, place in zip(setup.STARTING_PIECES, places, strict=True)]
    if all(place in places for place in clinic.modules):
        return next((move for move in wanted if move in legal), None)
    return None


def _placed(sketch: Sketch, forecast: Forecast) -> Sketch:
    return builds(sketch, forecast, 1)[0] if sketch.clinic.free_pieces else sketch


def bonus(state: State, seat: int) -> Move | None:
    sketch, forecast = Sketch(state, seat), Forecast(state)

    def worth(tile: moves.Bonus) -> float:
        setup.take_bonus((after := sketch.then()).state, seat, tile)
        return forecast(_placed(after, forecast).clinic)

    if tiles := setup.bonuses(state, sketch.clinic):
        return max(tiles, key=worth)
    return next(iter(_placed(sketch, forecast).moves), None)
