"""The games of Rush M.D. that the sweep plays: every set of options, once steered and once at random."""

from itertools import product

from bench.steady_rush import Steering
from games import CATALOG
from games.rush_md import moves
from games.rush_md.assembly import PARTS

_OPTIONS = CATALOG["rush-md"].options
_SETS = [
    dict(zip((one.name for one in _OPTIONS), values, strict=True))
    for values in product(*(one.values for one in _OPTIONS))
]
_ALL = _SETS[0] | {"department": "expanded"}
_VERBS = (moves.FETCH, moves.GIVE, moves.DONE, moves.ANSWER, moves.QUIT, moves.PASS)
GAMES = 2 * len(_SETS)
ABOUT = f"{GAMES} games of Rush M.D., over all {len(_SETS)} sets of options"
RULES = {part.title: (*(f"“{action.key}”" for action in part.actions(_ALL)), *part.rules) for part in PARTS} | {
    "Moves": tuple(f"“{verb}”" for verb in _VERBS)
}


def setup(seed: int) -> tuple[int, dict[str, str], Steering | None]:
    steering = Steering(seed, slip=0.25, whim=0.12, greedy=seed % 7 == 0) if seed < len(_SETS) else None
    return (seed + seed // 5 + seed // 20) % 4 + 1, _SETS[seed % len(_SETS)], steering
