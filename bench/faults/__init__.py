"""People use all of the bot while it is killed, and Discord, the database and the disk fail it."""

import asyncio
import sys
from itertools import cycle, islice
from math import inf
from time import monotonic

from bench.faults.damage import Damage
from bench.faults.finding import Invitations, Queue
from bench.faults.games import Games
from bench.faults.imports import Imports
from bench.faults.roundups import Digests, Reminders
from bench.faults.sabotages import try_sabotages
from bench.faults.scene import new_scene
from bench.faults.seasons import Seasons
from bench.faults.trial import Trial
from bench.faults.workers import Workers
from bench.verdict import Verdict

KILLS = 200
TABLES = 12


async def whole_trial(kills: int) -> list[str]:
    """Run every activity at once, on the bot as it is. The games go on through all the kills."""
    started = monotonic()
    async with new_scene(seed=kills) as scene:
        games = Games(scene, TABLES, most_moves=inf if kills >= KILLS else 0)
        shares = {
            games: 5,
            Seasons(scene): 5,
            Queue(scene): 3,
            Invitations(scene): 2,
            Imports(scene): 2,
            Digests(scene): 1,
            Reminders(scene): 1,
            Workers(scene): 1,
        }
        one_round = [activity for activity, share in shares.items() for _ in range(share)]
        scene.random.shuffle(one_round)
        trial = Trial(scene, [*shares, Damage(scene)], stormy=True)
        problems = await trial.run(islice(cycle(one_round), kills))
        figures = trial.figures() | {"seconds": round(monotonic() - started)}
    print(", ".join(f"{name}: {number:,}" for name, number in figures.items()))
    for problem in problems[:10] or ["Nothing went wrong."]:
        print(f"  {problem[:200]}", flush=True)
    return problems


def _try_kills(kills: int) -> Verdict:
    print("The bot as it is:", flush=True)
    problems = asyncio.run(whole_trial(kills))
    return Verdict(f"{len(problems)} faults in {kills} kills", met=not problems)


def run(part: str = "") -> Verdict:
    if part == "sabotage":
        return try_sabotages()
    if part.isdecimal():
        return _try_kills(int(part))
    if part:
        sys.exit(f"“{part}” is neither a number of kills nor the word sabotage.")
    kills, sabotages = _try_kills(KILLS), try_sabotages()
    return Verdict(f"{kills.summary}, and {sabotages.summary}", met=kills.met and sabotages.met)
