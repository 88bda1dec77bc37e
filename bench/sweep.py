"""Random games at every player count and plot, looking for a crash, a dead end or a lost piece."""

import json
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations
from pathlib import Path
from random import Random
from typing import Any

from bench.steady_clinic import steady_move
from games import CATALOG
from games.clinic.extension import OPTIONS
from games.clinic.points import EXPANSIONS

GAMES = 2000
STEERED = 80
MODULE_SETS = [*combinations([one.name for one in OPTIONS], 2), *[tuple(one.name for one in OPTIONS)] * 4]
WITH_MODULES = 2 * 8 * len(MODULE_SETS)
"""Each set twice, at each player count on each plot."""
LONGEST = 20_000
FAILURES = Path("failures")

Record = dict[str, Any]
"""game, seats, options, seed, and the moves as seats with their notation."""


def play(record: Record, steered: bool = False) -> Counter[str]:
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
            careful = steered and random.random() < 0.9
            record["moves"].append(
                (seat, str(steady_move(state, seat, random) if careful else random.choice(game.moves(state, seat))))
            )
        seat, text = record["moves"][number]
        game.choices(game.view(state, seat))
        events = game.apply(state, seat, game.parse(state, seat, text))
        kinds.update(event.rule for event in events if event.rule)
        assert game.census(state) == pieces, "a piece was made or lost"
    raise AssertionError("the game does not end")


def _setup(seed: int) -> tuple[Record, bool]:
    """The base game first, then each set of modules at each player count. Gives whether it is steered."""
    options, beyond = {"plot": ("4x3", "3x3")[seed // 4 % 2]}, seed - GAMES - STEERED
    if beyond >= 0:
        names = MODULE_SETS[beyond // 8 % len(MODULE_SETS)]
        options |= dict.fromkeys(
            (need for one in OPTIONS if one.name in names for need in (one.name, *one.needs)), "on"
        )
    steered = seed >= GAMES and (beyond < 0 or (beyond + beyond // 4 + beyond // (8 * len(MODULE_SETS))) % 4 > 0)
    return {"game": "clinic", "seats": seed % 4 + 1, "options": options, "seed": seed, "moves": []}, steered


def _try(seed: int) -> tuple[Counter[str], Record | None]:
    record, steered = _setup(seed)
    try:
        return play(record, steered), None
    except Exception:
        return Counter(), record | {"fault": traceback.format_exc()}


def run(failure: str = "") -> tuple[str, bool]:
    if failure:
        play(json.loads(Path(failure).read_text("utf-8")))
        return f"{failure} plays to its end", True
    kinds, failed = Counter[str](), 0
    with ProcessPoolExecutor() as pool:
        for played, record in pool.map(_try, range(GAMES + STEERED + WITH_MODULES), chunksize=8):
            kinds += played
            if record:
                failed += 1
                FAILURES.mkdir(exist_ok=True)
                (path := FAILURES / f"{record['game']}-{record['seed']}.json").write_text(json.dumps(record), "utf-8")
                print(f"{record['fault'].splitlines()[-1]}\n  To reproduce: ./run bench sweep {path}")
    fired = {one.option.name: {rule: kinds[rule] for rule in one.rules} for one in EXPANSIONS}
    for name, rules in fired.items():
        print(f"{name}: {', '.join(f'{rule} {number:,}' for rule, number in rules.items())}")
    silent = sum(not number for rules in fired.values() for number in rules.values())
    games = f"{GAMES:,} random and {STEERED} steered games of Clinic, and {WITH_MODULES} with modules"
    return f"{failed} failures in {games}; {silent} rules never fired", not failed and not silent
