"""The computer players, on positions where the rules leave one sensible move, and in whole games."""

from random import Random

import pytest

from engine.players import LEVELS
from games.clinic.seventh_extension import SEVENTH_EXTENSION
from tables.computers.simulation import play_out
from tests.games.clinic.seventh_extension.modules import playing
from tests.games.clinic.site import GAME, Site

both = pytest.mark.parametrize("level", LEVELS)
PARK = "garden B2, garden B3, garden C1, garden C2, garden D2"


def decide(site, level="hard", notes=""):
    return GAME.decide(GAME.view(site.state, 0), level, 1, notes)


def take_turn(site, level="hard"):
    phase, notes, played = GAME.phase(site.state), "", []
    while 0 in site.waiting and GAME.phase(site.state) == phase:
        decision = decide(site, level, notes)
        site.play(decision.move)
        notes = decision.notes
        played.append(decision.move)
    return played


def test_hard_beats_easy_and_easy_beats_random():
    assert play_out(GAME, 2, {}, 1, policies=["easy", "hard"]).winners == [1]
    assert play_out(GAME, 2, {}, 2, policies=["random", "easy"]).winners == [1]


@pytest.mark.parametrize(("seats", "plot"), [(1, "4x3"), (2, "3x3")])
def test_both_take_over_from_anywhere_with_every_module_and_stale_notes(seats, plot):
    state = GAME.start(seats, {module.option.name: "on" for module in SEVENTH_EXTENSION} | {"plot": plot}, seed=seats)
    random, notes = Random(seats), "not;a plan"
    while waiting := GAME.waiting_on(state):
        seat = random.choice(waiting)
        legal = GAME.moves(state, seat)
        move = random.choice(legal)
        if level := random.choice(["", "easy", "easy", "easy", "hard"]):
            decision = GAME.decide(GAME.view(state, seat), level, 0, notes)
            move, notes = GAME.parse(state, seat, decision.move), decision.notes or notes
            assert move in legal
            assert (decision.why[-1], decision.why.count(". ")) == (".", 0)
        GAME.apply(state, seat, move)


@both
def test_the_last_rounds_income_all_goes_on_popularity(level):
    site = Site("business", people="DW@A1")
    site.state.round, site.mine.fees = 6, 20
    # $20, less $1 in wages and $3 of upkeep, at $3 each.
    assert decide(site, level).move == "buy 5"
    assert "$15 into 5 popularity" in decide(site, level).why


@both
def test_a_red_patient_who_could_not_be_cured_is_passed_over(level):
    site = Site("admit", people="DW@A1").book("RW", "", "")
    site.state.action = 3
    take_turn(site, level)
    assert site.people == "DW@A1 PW@psychiatry"


def test_hard_hires_the_doctor_who_can_cure_the_patient_in_hand():
    site = Site("hire", people="DW@A1 PR@psychiatry", money=4)
    site.state.action, site.state.university = 3, (3, 0, 0)
    assert take_turn(site)[0] == "hire 1"


def test_hard_drops_a_plan_when_the_book_has_changed():
    site = Site("admit", people="DW@A1 DW@A1").book("WW", "", "")
    site.state.action = 3
    first = decide(site)
    assert decide(site.play(first.move), notes=first.notes).move == "admit psychiatry"
    assert not decide(site.book("R", "", ""), notes=first.notes).move.startswith("admit psychiatry")


def test_an_estimate_counts_points_and_not_the_hard_players_wish_for_the_statue():
    site = playing("statues", "admit", people="DW@B1 PW@psychiatry PY@psychiatry PO@psychiatry", more=PARK)
    site.book("R", "", "").state.action = 3
    view = GAME.view(site.state, 0)
    with_all_four, with_three = (
        GAME.estimate(view, GAME.parse(site.state, 0, move), 1) for move in ("admit psychiatry", "done")
    )
    # One patient can be worth no more than a red fee of $32 and the statue's $9, at $3 a point.
    assert abs(with_all_four - with_three) <= (32 + 9) / 3


@both
def test_the_statue_is_raised_as_soon_as_it_can_be(level):
    patients = "PW@psychiatry PY@psychiatry PO@psychiatry PR@psychiatry"
    assert decide(playing("statues", "move", people=patients, more=PARK), level).move.startswith("statue")


@both
@pytest.mark.parametrize(("nurses", "shocked"), [("N@B1", False), ("N@B1 N@B1", True)])
def test_a_patient_goes_through_the_power_only_if_two_nurses_can_save_it(level, nurses, shocked):
    site = playing("generator", "move", people=f"{nurses} PW@psychiatry", more="power-supply A1/1, operating B2")
    assert decide(site, level).move.startswith("shock") == shocked


@both
@pytest.mark.parametrize(("goal", "bought"), [("none", True), ("one-truck", False)])
def test_a_long_lunch_queue_gets_a_second_truck_unless_the_goal_forbids_it(level, goal, bought):
    site = playing("food-truck", "hire", people="DW@B1 " * 3 + "N@B1 " * 3, seats=1, options={"goal": goal})
    site.state.action, site.mine.vehicles = 3, {"D3e": "truck"}
    assert any(move.startswith("truck") for move in take_turn(site, level)) == bought


@both
def test_an_orderly_is_hired_before_the_elders_come(level):
    site = playing("h2o", "hire", people="DW@A1")
    site.state.round, site.state.action = 3, 3
    assert "hire orderly" in take_turn(site, level)
