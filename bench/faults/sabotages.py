"""Short trials of a bot that is broken on purpose, which show that each check can fail."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from bench.faults.finding import Invitations, Queue
from bench.faults.games import Games
from bench.faults.imports import Imports
from bench.faults.roundups import Digests, Reminders
from bench.faults.scene import Activity, Scene, new_scene
from bench.faults.seasons import Seasons
from bench.faults.trial import Trial
from bench.faults.workers import Workers
from bench.verdict import Verdict


class Sabotage(NamedTuple):
    activity: Callable[[Scene], Activity]
    kills: int
    breaks: Sequence[str]
    """These are keys of `BREAKS` in `broken_bot.py`."""
    findings: Sequence[str]
    """The checks must say each of these."""


_STORIES = partial(Games, tables=2, most_moves=30)
SABOTAGES = (
    Sabotage(Games, 3, ["split-moves"], ["a move was lost or played twice"]),
    Sabotage(Reminders, 2, ["unenforced-nonces"], ["a post came twice"]),
    Sabotage(_STORIES, 0, ["unsent-edits"], ["the story lacks a turn"]),
    Sabotage(_STORIES, 0, ["doubled-edits"], ["the story tells a turn twice"]),
    Sabotage(Reminders, 2, ["early-removal"], ["a reminder was lost"]),
    Sabotage(Digests, 2, ["early-removal"], ["a digest was lost"]),
    Sabotage(Digests, 2, ["new-nonces"], ["a digest was doubled", "a digest's news was doubled"]),
    Sabotage(Imports, 0, ["short-batches", "kept-imports"], ["an imported play was lost", "taken back is still"]),
    Sabotage(Imports, 2, ["blind-imports"], ["an imported play was doubled"]),
    Sabotage(Queue, 4, ["split-queue"], ["an entry of the queue outlived its game"]),
    Sabotage(Queue, 1, ["doubled-matches", "unmade-threads"], ["a game from the queue was doubled", "thread was lost"]),
    # Only a kill that falls on the ping can double it, and a match has five changes to fall on.
    Sabotage(Queue, 9, ["new-nonces"], ["the queue's ping was doubled"]),
    Sabotage(Invitations, 3, ["new-nonces", "unseated-guests"], ["invitation's ping was doubled", "seat was lost"]),
    Sabotage(Seasons, 4, ["split-seasons"], ["a season stalled", "a season's table was lost"]),
    Sabotage(Seasons, 1, ["doubled-season-tables"], ["a season's table was doubled"]),
    Sabotage(
        Seasons,
        5,
        ["unheard-results", "doubled-ratings", "unsent-results"],
        ["a season lost a game's result", "a game was not rated exactly once", "a result's post was lost"],
    ),
    Sabotage(Workers, 2, ["trusted-workers"], ["a picture was lost with its worker"]),
)


async def findings_missed(sabotage: Sabotage) -> list[str]:
    """Run one activity on the broken bot, and return what the checks should have said and did not."""
    async with new_scene(seed=0) as scene:
        activity = sabotage.activity(scene)
        trial = Trial(scene, [activity], stormy=False, breaks=sabotage.breaks)
        problems = await trial.run([activity] * sabotage.kills)
    missed = [finding for finding in sabotage.findings if not any(finding in problem for problem in problems)]
    print(f"  With {', '.join(sabotage.breaks)}: {'; '.join(dict.fromkeys(problems))[:300]}", flush=True)
    for finding in missed:
        print(f"    NOT FOUND: {finding}", flush=True)
    return missed


def try_sabotages() -> Verdict:
    print("The bot broken on purpose:", flush=True)
    planted = sum(len(sabotage.findings) for sabotage in SABOTAGES)
    missed = sum(len(asyncio.run(findings_missed(sabotage))) for sabotage in SABOTAGES)
    return Verdict(f"the checks found {planted - missed} of {planted} deliberate faults", met=not missed)
