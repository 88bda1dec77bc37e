"""The games of Rush M.D. that the sweep plays: every set of options, once steered and once at random."""

from collections.abc import Callable
from itertools import product
from random import Random

from bench.rush_md import promises, routes
from bench.rush_md.steering import Steering
from engine.goals import GOAL
from games import CATALOG
from games.rush_md import moves
from games.rush_md.core import Core
from games.rush_md.expansions import EXPANSIONS
from games.rush_md.hooks import fullest_options
from games.rush_md.moves import Move
from games.rush_md.state import State


def _option_sets() -> list[dict[str, str]]:
    options = [option for option in CATALOG["rush-md"].options if option.name != GOAL]
    names = [option.name for option in options]
    return [dict(zip(names, values, strict=True)) for values in product(*(option.values for option in options))]


def _rules_to_cover() -> dict[str, tuple[str, ...]]:
    """Return the verbs and rules that must each come up, by the part of the game that they belong to."""
    parts = (Core(), *EXPANSIONS)
    rules = {}
    for part in parts:
        verbs = [f"“{action.key}”" for action in part.actions(fullest_options(parts))]
        rules[part.title] = (*verbs, *part.rules)
    other_verbs = (moves.FETCH, moves.GIVE, moves.DONE, moves.ANSWER, moves.QUIT, moves.PASS)
    rules["Moves"] = tuple(f"“{verb}”" for verb in other_verbs)
    return rules


_SHARE_CHECKED = 0.1
_OPTION_SETS = _option_sets()
GAMES = 2 * len(_OPTION_SETS)
ABOUT = f"{GAMES} games of Rush M.D., over all {len(_OPTION_SETS)} sets of options"
RULES = _rules_to_cover()


def _checking(seed: int, steering: Steering | None) -> Callable[[State, int], Move | None]:
    """Return the steering, which first checks the panel's promises and the routes at some of its decisions."""
    random = Random(seed)

    def steer(state: State, seat: int) -> Move | None:
        if state.deciding is not None or random.random() < _SHARE_CHECKED:
            promises.check_choices(state, seat)
            promises.check_forecast(state, seat)
            routes.check_routes(state, seat)
        return steering(state, seat) if steering else None

    return steer


def setup(seed: int) -> tuple[int, dict[str, str], Callable[[State, int], Move | None]]:
    """Return a game's seats and options, and its steering, which gives no move if the game is played at random."""
    # The departments repeat every 5 seeds and the difficulties every 20, so the seats are shifted against both.
    seats = (seed + seed // 5 + seed // 20) % 4 + 1
    steering = None
    if seed < len(_OPTION_SETS):
        steering = Steering(seed, slip=0.25, whim=0.12, greedy=seed % 7 == 0)
    return seats, _OPTION_SETS[seed % len(_OPTION_SETS)], _checking(seed, steering)
