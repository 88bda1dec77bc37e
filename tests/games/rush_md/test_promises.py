"""The panel's words and the cost of each route, over whole games. `bench sweep rush-md` checks many more."""

from collections import Counter

import pytest

from bench.rush_md.promises import check_choices, check_forecast
from bench.rush_md.routes import check_routes
from bot.ui import limits
from games.rush_md.icu.components import IcuChart
from render import ARTISTS
from render.picture import Player
from tests.games.playing import EVERY_EXAM, decisions, finished
from tests.games.rush_md.hospital import GAME, Hospital

GAMES = [(1, EVERY_EXAM, 1), (3, EVERY_EXAM, 2), *((2, {"icu": "on", "maternity": "on"}, seed) for seed in range(4))]


def test_every_choice_and_forecast_is_what_then_happens_and_every_route_costs_the_same():
    verbs, forecasts, routes = Counter(), 0, 0
    for seats, options, seed in GAMES:
        for number, (state, seat, _) in enumerate(decisions(GAME, seats, options, seed)):
            if number % 8 == 7 or state.deciding is not None:
                verbs += check_choices(state, seat)
                forecasts += check_forecast(state, seat)
                routes += check_routes(state, seat)
    assert set(verbs) >= {"fetch", "give", "treat", "answer", "hospitalize", "accept", "stabilize", "transfer", "mark"}
    assert min(forecasts, routes) > 50


def descriptions(view, path="", further=True):
    for menu in GAME.choices(view, path).menus:
        for choice in menu.choices:
            if not menu.buttons:
                yield choice.detail
            if choice.opens and further:
                yield from descriptions(view, choice.opens, further=False)


@pytest.mark.parametrize(("seats", "options", "seed"), GAMES)
def test_discord_cuts_no_description_in_a_whole_game(seats, options, seed):
    for number, (state, seat, _) in enumerate(decisions(GAME, seats, options, seed)):
        lines = descriptions(GAME.view(state, seat), further=number % 8 == 0)
        assert [line for line in lines if limits.length(line) > 100] == []


def test_a_patient_with_many_needs_shows_the_first_and_opens_to_all():
    hospital = Hospital("hospitalized/stabbed")
    hospital.state.change(1, condition=2, diagnoses=("x-ray/plain",) * 12, given=("heart", "liver", "bone"))
    view = GAME.view(hospital.state, 0)
    (line,) = [line for line in descriptions(view) if "Would die" in line]
    assert limits.length(line) <= 100
    assert "Needs a bed" in line
    assert line.endswith(", and more")
    assert "surgery (" in GAME.choices(view, "#1").facts[0]


@pytest.mark.parametrize("points", [1, 2, 15])
def test_each_way_to_act_on_a_patient_with_wrong_pids_tells_its_toll(points):
    hospital = Hospital("icu/drip@ICU1", icu=True, stock=5).play("stabilize 1; answer red; transfer 1 A")
    hospital.state.points = points
    assert check_choices(hospital.state, 0)["give"]
    assert check_routes(hospital.state, 0)


def test_a_transfer_with_a_toll_still_warns_of_the_epidemic_that_it_starts():
    hospital = Hospital("icu/all@ICU1", icu=True)
    hospital.state.set_chart(1, IcuChart(pids=("red",), stabilized=True, stability_token=True))
    step = GAME.choices(GAME.view(hospital.state, 0), "#1")
    details = [choice.detail for menu in step.menus for choice in menu.choices if choice.move.startswith("transfer")]
    assert details
    assert all("Costs 1 MP" in detail and "Starts an epidemic" in detail for detail in details)


@pytest.mark.parametrize(("seats", "options", "seed"), GAMES)
def test_the_end_gives_the_true_result_and_forecasts_nothing(seats, options, seed):
    state = finished(GAME, seats, options, seed)
    result, view = GAME.result(state), GAME.view(state, 0)
    words = " ".join(picture.alt for picture in ARTISTS[GAME.key](view, [Player("a")] * seats, {}))
    assert f"{result.scores[0]} of" in words
    assert ("met its Objective" in result.remark) == bool(result.winners)
    assert not [word for word in ("would", "can go home", "Needs", "placement", "this round") if word in words]


def test_passing_the_round_is_passing_each_of_its_minutes():
    at_once, by_minutes = (Hospital("regular/cold", "hospitalized/fall@A1") for _ in range(2))
    assert GAME.dump(at_once.play("pass round").state) == GAME.dump(by_minutes.play("pass;" * 4 + "pass").state)


def test_treat_finishes_an_action_that_was_begun_with_one_item_even_with_no_placement_left():
    hospital = Hospital("regular/shots", seats=2, stock=5)
    hospital.state.medics[0].placements = 1
    assert "treat #1" in hospital.play("give 1 green").legal()
    hospital.play("treat 1")
    assert (hospital[1].given, hospital.state.stores["syringe"]) == (("green", "green", "yellow", "iv"), 5 - 2)
