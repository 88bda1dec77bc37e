"""The games of Clinic that the sweep plays: the base game, then every pair of modules and all of them together."""

from collections.abc import Callable
from functools import partial
from itertools import combinations
from random import Random

from bench.clinic.promises import check_promises
from bench.clinic.same_cost import check_same_cost
from engine.players import EASY
from games import CATALOG
from games.clinic import moves
from games.clinic.plot import floor_of
from games.clinic.rules import rounds
from games.clinic.seventh_extension import SEVENTH_EXTENSION
from games.clinic.state import State, Task

_RANDOM = 2000
_STEERED = 80
_CROWDED = 24
_CHECKED = 64
"""In these games every decision's panel is checked against what its choices do, and ways that meet are compared."""
_OPTIONS = tuple(expansion.option for expansion in SEVENTH_EXTENSION)
_SETS = [*combinations(_OPTIONS, 2), *[_OPTIONS] * 4]
_WITH_MODULES = 2 * 8 * len(_SETS)
"""Each set is played twice, at each player count on each plot."""
GAMES = _RANDOM + _STEERED + _WITH_MODULES + _CROWDED + _CHECKED
ABOUT = (
    f"{_RANDOM:,} random and {_STEERED} steered games of Clinic, {_WITH_MODULES + _CROWDED} with modules, "
    f"and {_CHECKED} with their panels checked"
)
RULES = {expansion.option.name: expansion.rules for expansion in SEVENTH_EXTENSION}


def _easy_move(state: State, seat: int, random: Random) -> moves.Move:
    """Ask the easy player, because random players go broke and never fill a clinic."""
    game = CATALOG["clinic"]
    move: moves.Move = game.parse(state, seat, game.decide(game.view(state, seat), EASY, random.getrandbits(32)).move)
    return move


def _crowding(state: State, seat: int, random: Random) -> moves.Move:
    """Hire everyone and buy no second truck, as no sensible player would, so that the lunch queue gets long."""
    legal = rounds.legal_moves(state, seat)
    wanted: list[moves.Move] = [moves.Hire("nurse"), *map(moves.Hire, "54321"), moves.Buy(0)]
    wanted += [moves.Choose(Task.HIRE), moves.Choose(Task.ADMIT)]
    if state.clinics[seat].task is Task.HIRE:
        wanted.append(moves.Done())
    wanted += [moves.Admit(service) for service in state.services]
    for move in wanted:
        if move in legal:
            return move
    return _easy_move(state, seat, random)


def _careless(state: State, seat: int, random: Random) -> moves.Move:
    """Hire doctors with flasks and send them upstairs, which the easy player is too careful to do."""
    if state.options.get("partying") == "on":
        flasks = [str(place) for place, item in enumerate(state.university_items, 1) if item]
        tipsy = [str(person) for person in state.clinics[seat].people if person.carries]
        for move in rounds.legal_moves(state, seat):
            upstairs = isinstance(move, moves.Walk) and move.person in tipsy and floor_of(move.to)
            if upstairs or (isinstance(move, moves.Hire) and move.who in flasks):
                return move
    return _easy_move(state, seat, random)


def _steered(state: State, seat: int, random: Random) -> moves.Move | None:
    """Leave one move in ten to chance."""
    return _careless(state, seat, random) if random.random() < 0.9 else None


def mixed(state: State, seat: int, random: Random) -> moves.Move:
    """Play sensibly, greedily or at random by turns, so that one game meets riches, crowds and debts."""
    style = random.choices((_careless, _crowding, None), weights=(5, 2, 2))[0]
    if style is None:
        return random.choice(rounds.legal_moves(state, seat))
    return style(state, seat, random)


def _checked(state: State, seat: int, random: Random) -> moves.Move:
    check_promises(state, seat, random)
    check_same_cost(state, seat, random)
    return mixed(state, seat, random)


def setup(seed: int) -> tuple[int, dict[str, str], Callable[[State, int], moves.Move | None] | None]:
    """Return the seats and options of this game, and what steers it, if anything does."""
    random = Random(seed)
    seats = seed % 4 + 1
    options = {"plot": ("4x3", "3x3")[seed // 4 % 2]}
    if seed < _RANDOM:
        return seats, options, None
    if seed < _RANDOM + _STEERED:
        return seats, options, partial(_steered, random=random)

    number = seed - _RANDOM - _STEERED
    if number >= _WITH_MODULES + _CROWDED:
        for option in _OPTIONS:
            if random.random() < 0.7:
                options |= dict.fromkeys((option.name, *option.needs), "on")
        return seats, options, partial(_checked, random=random)
    if number >= _WITH_MODULES:
        return seats, {"food-truck": "on"}, partial(_crowding, random=random)
    lap, which_set = divmod(number // 8, len(_SETS))
    for option in _SETS[which_set]:
        options |= dict.fromkeys((option.name, *option.needs), "on")
    # One game in four is random, and which one shifts with the plot and the lap.
    if (number + number // 4 + lap) % 4 == 0:
        return seats, options, None
    return seats, options, partial(_steered, random=random)
