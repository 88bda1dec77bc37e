"""Saves from rules version 1. Release 0.1.0 wrote those in `version_1/`, in the fifth round of a game with modules."""

import json
from pathlib import Path

import pytest

from games.clinic.game import ClinicGame
from games.clinic.pieces import Role
from tests.games.clinic.site import GAME, clinic_from_version_1

STATE = (Path(__file__).parent / "version_1" / "state.json").read_bytes()
VIEW = (Path(__file__).parent / "version_1" / "view.json").read_bytes()


def test_a_released_state_plays_to_the_end_with_nothing_made_or_lost():
    state = GAME.load(STATE)
    modules = {name: value for name, value in state.options.items() if value == "on"}
    at_the_start = GAME.census(GAME.start(2, modules, seed=1))
    while waiting := GAME.waiting_on(state):
        assert GAME.census(state) == at_the_start
        decision = GAME.decide(GAME.view(state, waiting[0]), "easy", 0)
        GAME.apply(state, waiting[0], GAME.parse(state, waiting[0], decision.move))
    assert GAME.result(state)


def test_a_released_view_opens_as_the_view_of_its_state():
    assert GAME.load_view(VIEW) == GAME.view(GAME.load(STATE), 0)


def test_an_upgraded_state_is_saved_as_version_3_and_loads_unchanged():
    state = GAME.load(STATE)
    saved = GAME.dump(state)
    assert json.loads(saved)["rules_version"] == 3
    assert GAME.load(saved).clinics == state.clinics


def test_those_who_were_dismissed_stay_counted_with_what_they_carried():
    clinic = clinic_from_version_1({}, {"dismissed doctor": 2, "dismissed patient": -1, "dismissed flask": 2})
    assert clinic.dismissed == {Role.DOCTOR: 2, Role.PATIENT: -1}
    assert clinic.dismissed_items == ("flask", "flask")


def test_what_no_expansion_claims_is_kept_under_its_old_name():
    clinic = clinic_from_version_1({"benches": ["B2"]}, {"visitors": 3})
    assert (clinic.kept("benches"), clinic.tally("visitors")) == (("B2",), 3)


def test_a_game_that_lacks_an_expansion_refuses_its_state_and_names_it():
    with pytest.raises(
        ValueError, match=r"saved with the expansion (generator|bus-taxi|h2o|partying), which this game does not have"
    ):
        ClinicGame().load(GAME.dump(GAME.load(STATE)))
