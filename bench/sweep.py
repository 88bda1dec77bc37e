"""Many games at every player count and set of options, looking for a crash, a dead end or a lost piece."""

import json
import traceback
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from bench.clinic import sweep as sweep_clinic
from bench.rush_md import sweep as sweep_rush
from bench.verdict import Verdict
from games import CATALOG

PLANS = {"clinic": sweep_clinic, "rush-md": sweep_rush}
MOST_MOVES = 20_000
FAILURES = Path("failures")

Record = dict[str, Any]
"""A record is the JSON that reproduces a game: its game, seats, options, seed and moves."""
Steer = Callable[[Any, int], object]
"""Given a state and a seat, this returns the move to make, or None for a random one."""


class Attempt(NamedTuple):
    rules_fired: Counter[str]
    failure: Record | None


def play(record: Record, steer: Steer | None = None) -> Counter[str]:
    """Play the record's own moves and then new ones, which are added to it. Count the rules that fired."""
    game = CATALOG[record["game"]]
    random = Random(record["seed"])
    state = game.start(record["seats"], record["options"], record["seed"])
    pieces = game.census(state)
    rules_fired = Counter[str]()
    for number in range(MOST_MOVES):
        waiting = game.waiting_on(state)
        if not waiting:
            assert game.result(state), "nobody is waited on, and there is no result"
            return rules_fired
        for seat in waiting:
            assert game.moves(state, seat), f"seat {seat} is waited on, and has no move"
        if number == len(record["moves"]):
            seat = random.choice(waiting)
            move = steer(state, seat) if steer else None
            if not move:
                move = random.choice(game.moves(state, seat))
            record["moves"].append((seat, str(move)))
        seat, notation = record["moves"][number]
        game.choices(game.view(state, seat))
        events = game.apply(state, seat, game.parse(state, seat, notation))
        verb = notation.split()[0]
        rules_fired[f"“{verb}”"] += 1
        rules_fired.update(event.rule for event in events if event.rule)
        assert game.census(state) == pieces, "a piece was made or lost"
    raise AssertionError("the game does not end")


def _try(key: str, seed: int) -> Attempt:
    seats, options, steer = PLANS[key].setup(seed)
    record = {"game": key, "seats": seats, "options": options, "seed": seed, "moves": []}
    try:
        return Attempt(play(record, steer), failure=None)
    except Exception:
        return Attempt(Counter(), failure=record | {"fault": traceback.format_exc()})


def _save_failure(record: Record) -> None:
    FAILURES.mkdir(exist_ok=True)
    path = FAILURES / f"{record['game']}-{record['seed']}.json"
    path.write_text(json.dumps(record), "utf-8")
    print(f"{record['fault'].splitlines()[-1]}\n  To reproduce: ./run bench sweep {path}")


def _sweep(key: str) -> Verdict:
    plan = PLANS[key]
    rules_fired = Counter[str]()
    failures = 0
    with ProcessPoolExecutor() as pool:
        for attempt in pool.map(partial(_try, key), range(plan.GAMES), chunksize=8):
            rules_fired += attempt.rules_fired
            if attempt.failure:
                failures += 1
                _save_failure(attempt.failure)
    never_fired = []
    for name, rules in plan.RULES.items():
        counts = ", ".join(f"{rule} {rules_fired[rule]:,}" for rule in rules)
        print(f"{name}: {counts}", flush=True)
        never_fired += [rule for rule in rules if not rules_fired[rule]]
    summary = f"{failures} failures in {plan.ABOUT}; {len(never_fired)} rules never fired"
    return Verdict(summary, met=not failures and not never_fired)


def run(only: str = "") -> Verdict:
    """Sweep every game, or only the one named, or replay the file of a failure."""
    if only in PLANS:
        return _sweep(only)
    if only:
        play(json.loads(Path(only).read_text("utf-8")))
        return Verdict(f"{only} plays to its end", met=True)
    verdicts = [_sweep(key) for key in PLANS]
    summary = ". ".join(verdict.summary for verdict in verdicts)
    return Verdict(summary, met=all(verdict.met for verdict in verdicts))
