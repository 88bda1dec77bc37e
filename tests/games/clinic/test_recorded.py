"""Whole games that replay to their exact scores."""

import json
from pathlib import Path

import pytest

from bench import sweep
from tests.games.clinic.site import GAME

RECORDS = sorted((Path(__file__).parent / "recorded").glob("*.json"))


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_recorded_game_cures_patients_and_replays_to_its_scores(path):
    record = json.loads(path.read_text("utf-8"))
    state = GAME.start(record["seats"], record["options"], record["seed"])
    for seat, text in record["moves"]:
        GAME.apply(state, seat, GAME.parse(state, seat, text))
    assert GAME.result(state).scores == record["scores"]
    assert all(clinic.cured >= 8 for clinic in state.clinics)


def test_the_sweep_notices_a_lost_car_and_its_record_reproduces_that(monkeypatch):
    monkeypatch.setattr("games.clinic.rules.hiring.welcome", lambda clinic, person: clinic.swap(None, person))
    _, record = sweep._try("clinic", 3)
    with pytest.raises(AssertionError, match="made or lost"):
        sweep.play(json.loads(json.dumps(record)))
