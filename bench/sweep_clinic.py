"""The games of Clinic that the sweep plays: the base game, then every pair of modules and all of them together."""

from collections.abc import Callable
from itertools import combinations
from random import Random

from engine.players import EASY
from games import CATALOG
from games.clinic import moves
from games.clinic.hooks import EXPANSIONS
from games.clinic.plot import floor_of
from games.clinic.rules import rounds
from games.clinic.seventh_extension import OPTIONS
from games.clinic.state import State, Task

_RANDOM, _STEERED, _CROWDED = 2000, 80, 24
_SETS = [*combinations([one.name for one in OPTIONS], 2), *[tuple(one.name for one in OPTIONS)] * 4]
_WITH_MODULES = 2 * 8 * len(_SETS)
"""Each set twice, at each player count on each plot."""
GAMES = _RANDOM + _STEERED + _WITH_MODULES + _CROWDED
ABOUT = f"{_RANDOM:,} random and {_STEERED} steered games of Clinic, and {_WITH_MODULES + _CROWDED} with modules"
RULES = {one.option.name: one.rules for one in EXPANSIONS}


def _easy_move(state: State, seat: int, random: Random) -> moves.Move:
    """Random players go broke, and never fill a clinic."""
    game = CATALOG["clinic"]
    move: moves.Move = game.parse(state, seat, game.decide(game.view(state, seat), EASY, random.getrandbits(32)).move)
    return move


def _crowding(state: State, seat: int, random: Random) -> moves.Move:
    """Hires all that it can and buys no second truck, which no sensible player would: the lunch queue gets long."""
    legal, clinic = rounds.legal_moves(state, seat), state.clinics[seat]
    wanted: list[moves.Move] = [moves.Hire("nurse"), *map(moves.Hire, "54321"), moves.Buy(0)]
    wanted += [moves.Choose(Task.HIRE), moves.Choose(Task.ADMIT), *[moves.Done()] * (clinic.task is Task.HIRE)]
    wanted += [moves.Admit(service) for service in state.services]
    return next((move for move in wanted if move in legal), None) or _easy_move(state, seat, random)


def _careless(state: State, seat: int, random: Random) -> moves.Move:
    """Hires doctors with flasks and sends them upstairs, which the easy player is too careful to do."""
    if state.options["partying"] == "on":
        flasks = [str(place) for place, mark in enumerate(state.university_marks, 1) if mark]
        tipsy = [str(one) for one in state.clinics[seat].people if one.mark]
        for move in rounds.legal_moves(state, seat):
            upstairs = isinstance(move, moves.Walk) and move.person in tipsy and floor_of(move.to)
            if upstairs or (isinstance(move, moves.Hire) and move.who in flasks):
                return move
    return _easy_move(state, seat, random)


def setup(seed: int) -> tuple[int, dict[str, str], Callable[[State, int], moves.Move | None] | None]:
    seats, options, random = seed % 4 + 1, {"plot": ("4x3", "3x3")[seed // 4 % 2]}, Random(seed)
    if (beyond := seed - _RANDOM - _STEERED) >= _WITH_MODULES:
        return seats, {"food-truck": "on"}, lambda state, seat: _crowding(state, seat, random)
    if beyond >= 0:
        names = _SETS[beyond // 8 % len(_SETS)]
        options |= dict.fromkeys(
            (need for one in OPTIONS if one.name in names for need in (one.name, *one.needs)), "on"
        )
    if seed < _RANDOM or (beyond >= 0 and (beyond + beyond // 4 + beyond // (8 * len(_SETS))) % 4 == 0):
        return seats, options, None
    return seats, options, lambda state, seat: _careless(state, seat, random) if random.random() < 0.9 else None
