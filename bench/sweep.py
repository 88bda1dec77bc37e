"""Many games at every player count and set of options, looking for a crash, a dead end or a lost piece."""

import json
import traceback
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from typing import Any

from bench import sweep_clinic, sweep_rush
from games import CATALOG

PLANS = {"clinic": sweep_clinic, "rush-md": sweep_rush}
LONGEST = 20_000
FAILURES = Path("failures")

Record = dict[str, Any]
"""game, seats, options, seed, and the moves as seats with their notation."""


def play(record: Record, steer: Callable[[Any, int], object] | None = None) -> Counter[str]:
    """The record's own moves first, and then random ones, which are added to it. Counts the rules that fired."""
    game, random = CATALOG[record["game"]], Random(record["seed"])
    state = game.start(record["seats"], record["options"], record["seed"])
    pieces, kinds = game.census(state), Counter[str]()
    for number in range(LONGEST):
        if not (waiting := game.waiting_on(state)):
            assert game.result(state), "nobody is waited on, and there is no result"
            return kinds
        for seat in waiting:
            assert game.moves(state, seat), f"seat {seat} is waited on, and has no move"
        if number == len(record["moves"]):
            seat = random.choice(waiting)
            record["moves"].append(
                (seat, str((steer and steer(state, seat)) or random.choice(game.moves(state, seat))))
            )
        seat, text = record["moves"][number]
        game.choices(game.view(state, seat))
        events = game.apply(state, seat, game.parse(state, seat, text))
        kinds[f"“{text.split()[0]}”"] += 1
        kinds.update(event.rule for event in events if event.rule)
        assert game.census(state) == pieces, "a piece was made or lost"
    raise AssertionError("the game does not end")


def _try(key: str, seed: int) -> tuple[Counter[str], Record | None]:
    seats, options, steer = PLANS[key].setup(seed)
    record = {"game": key, "seats": seats, "options": options, "seed": seed, "moves": []}
    try:
        return play(record, steer), None
    except Exception:
        return Counter(), record | {"fault": traceback.format_exc()}


def _sweep(key: str) -> tuple[str, bool]:
    plan, kinds, failed = PLANS[key], Counter[str](), 0
    with ProcessPoolExecutor() as pool:
        for played, record in pool.map(_try, [key] * plan.GAMES, range(plan.GAMES), chunksize=8):
            kinds += played
            if record:
                failed += 1
                FAILURES.mkdir(exist_ok=True)
                (path := FAILURES / f"{key}-{record['seed']}.json").write_text(json.dumps(record), "utf-8")
                print(f"{record['fault'].splitlines()[-1]}\n  To reproduce: ./run bench sweep {path}")
    for name, rules in plan.RULES.items():
        print(f"{name}: {', '.join(f'{rule} {kinds[rule]:,}' for rule in rules)}", flush=True)
    silent = sum(not kinds[rule] for rules in plan.RULES.values() for rule in rules)
    return f"{failed} failures in {plan.ABOUT}; {silent} rules never fired", not failed and not silent


def run(only: str = "") -> tuple[str, bool]:
    """`only` is a game, or the file of a failure."""
    if only and only not in PLANS:
        play(json.loads(Path(only).read_text("utf-8")))
        return f"{only} plays to its end", True
    summaries, met = zip(*map(_sweep, [only] if only else PLANS), strict=True)
    return ". ".join(summaries), all(met)
