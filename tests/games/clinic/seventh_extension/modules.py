"""Positions and checks that the modules' tests share."""

import json
import re
from pathlib import Path

from games.clinic.goals import progress
from games.clinic.hooks import in_play
from games.clinic.rules import rounds
from games.clinic.rules.scoring import score_lines
from tests.games.clinic.site import GAME, Site

MODULES = [expansion.option.name for expansion in GAME.expansions]


def playing(names, task, *built, options=None, **more):
    return Site(task, *built, options=dict.fromkeys(names.split(), "on") | (options or {}), **more)


def move_begins(site, round_number=1):
    site.state.round = round_number
    site.events = [event for module in in_play(site.state) for event in module.before_walking(site.state, 0)]
    site.events += rounds.advance(site.state)
    return site


def score(site):
    return dict(score_lines(site.state, site.mine))


def check_recorded_goal(goal, outcome, near_miss):
    """Replay a game that reaches the easy target. Progress never says "out of reach" in one that meets its goal."""
    record = json.loads((Path(__file__).parents[1] / "goals" / f"{goal}-{outcome}.json").read_text("utf-8"))
    state = GAME.start(1, {"goal": goal, "difficulty": "easy"} | record["options"], record["seed"])
    hopeless = []
    for seat, text in record["moves"]:
        GAME.apply(state, seat, GAME.parse(state, seat, text))
        hopeless.append(progress(state)[goal].out_of_reach)
    result = GAME.result(state)
    met = outcome == "met"
    assert (bool(result.medal), result.goals, result.winners) == (True, {goal: met}, [0] if met else [])
    assert (hopeless[-1], hopeless) == (not met, sorted(hopeless))
    assert met or re.fullmatch(near_miss, result.progress[goal].words)
    closeness = result.progress[goal].closeness
    assert closeness == 1 if met else 0.5 <= closeness < 1
