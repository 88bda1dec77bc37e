"""Random games at every player count and plot, looking for a crash, a dead end or a lost piece."""

import json
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from typing import Any

from bench.steady_clinic import steady_move
from games import CATALOG

GAMES = 2000
STEERED = 400
LONGEST = 20_000
FAILURES = Path("failures")

Record = dict[str, Any]
"""game, seats, options, seed, and the moves as seats with their notation."""


def play(record: Record, steered: bool = False) -> Counter[str]:
    """The record's own moves first, and then random ones, which are added to it. Counts each kind of move."""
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
        game.apply(state, seat, game.parse(state, seat, text))
        assert game.census(state) == pieces, "a piece was made or lost"
        kinds[text.split()[0]] += 1
    raise AssertionError("the game does not end")


def _try(seed: int) -> tuple[Counter[str], Record | None]:
    options = {"plot": ("4x3", "3x3")[seed // 4 % 2]}
    record: Record = {"game": "clinic", "seats": seed % 4 + 1, "options": options, "seed": seed, "moves": []}
    try:
        return play(record, steered=seed >= GAMES), None
    except Exception:
        return Counter(), record | {"fault": traceback.format_exc()}


def run(failure: str = "") -> tuple[str, bool]:
    if failure:
        play(json.loads(Path(failure).read_text("utf-8")))
        return f"{failure} plays to its end", True
    kinds, failed = Counter[str](), 0
    with ProcessPoolExecutor() as pool:
        for played, record in pool.map(_try, range(GAMES + STEERED), chunksize=20):
            kinds += played
            if record:
                failed += 1
                FAILURES.mkdir(exist_ok=True)
                (path := FAILURES / f"{record['game']}-{record['seed']}.json").write_text(json.dumps(record), "utf-8")
                print(f"{record['fault'].splitlines()[-1]}\n  To reproduce: ./run bench sweep {path}")
    print("Moves played:", ", ".join(f"{kind} {number:,}" for kind, number in kinds.most_common()))
    return f"{failed} failures in {GAMES:,} random and {STEERED} steered games of Clinic", not failed
