"""Whole games that replay to their exact scores."""

import json
import re
from pathlib import Path

import pytest

from bench import sweep
from games.clinic.seventh_extension.goals import progress
from tests.games.clinic.site import GAME

NEAR_MISSES = {
    "poops": "3 of 4 .*",
    "lit-cars": r"(\d+) of (?!\1 )\d+ cars lit",
    "clumsy": "2 of 3 .*",
    "one-truck": "Food trucks: 2.*",
    "vehicles": "2 of 2 buses and 3 of 4 taxis|1 of 2 buses and 4 of 4 taxis",
}
RECORDS = sorted((Path(__file__).parent / "recorded").glob("*.json"))


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_recorded_game_cures_patients_and_replays_to_its_scores(path):
    record = json.loads(path.read_text("utf-8"))
    state = GAME.start(record["seats"], record["options"], record["seed"])
    for seat, text in record["moves"]:
        GAME.apply(state, seat, GAME.parse(state, seat, text))
    assert GAME.result(state).scores == record["scores"]
    assert all(clinic.cured >= 8 for clinic in state.clinics)


@pytest.mark.parametrize("outcome", ["met", "missed"])
@pytest.mark.parametrize("goal", ["poops", "lit-cars", "clumsy", "one-truck", "vehicles"])
def test_each_goal_can_be_met_from_the_ordinary_set_up_and_just_missed(goal, outcome):
    """Both reach the easy target. Progress never says "out of reach" in the game that gets there."""
    record = json.loads((Path(__file__).parent / "goals" / f"{goal}-{outcome}.json").read_text("utf-8"))
    state, hopeless = GAME.start(1, {"goal": goal, "difficulty": "easy"} | record["options"], record["seed"]), []
    for seat, text in record["moves"]:
        GAME.apply(state, seat, GAME.parse(state, seat, text))
        hopeless.append(progress(state)[goal].out_of_reach)
    result, met = GAME.result(state), outcome == "met"
    assert (result.scores[0] >= 108, result.goals, result.winners) == (True, {goal: met}, [0] * met)
    assert (hopeless[-1], hopeless) == (not met, sorted(hopeless))
    assert met or re.fullmatch(NEAR_MISSES[goal], progress(state)[goal].words)


def test_the_sweep_notices_a_lost_car_and_its_record_reproduces_that(monkeypatch):
    monkeypatch.setattr("games.clinic.rules.hiring.welcome", lambda clinic, person: clinic.swap(None, person))
    _, record = sweep._try("clinic", 3)
    with pytest.raises(AssertionError, match="made or lost"):
        sweep.play(json.loads(json.dumps(record)))
