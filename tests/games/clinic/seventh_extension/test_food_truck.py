import pytest

from games.clinic.pieces import Role
from games.clinic.seventh_extension.food_truck.state import Lunch, lunch
from tests.games.clinic.seventh_extension.modules import MODULES, check_recorded_goal, move_begins, playing, score
from tests.games.clinic.site import GAME, from_version_2


@pytest.mark.parametrize(
    ("eaters", "trucks", "outcome"), [(9, 1, Lunch(6, 3, 0)), (9, 2, Lunch(4, 1, 0)), (19, 1, Lunch(12, 6, 21))]
)
def test_the_printed_lunches(eaters, trucks, outcome):
    assert lunch(eaters, trucks, GAME.open_box()) == outcome


def test_only_four_trucks_widen_the_queue():
    assert lunch(13, 5, GAME.open_box()) == lunch(13, 4, GAME.open_box()) == Lunch(4, 0, 0)


def with_truck(task, **more):
    site = playing("food-truck", task, **more)
    site.mine.vehicles = {"D3e": "truck"}
    return site


def test_each_player_parks_one_and_the_depot_has_three_each():
    site = with_truck("choose")
    site.state = GAME.start(2, {"food-truck": "on"})
    assert (site.play("layout corner; truck D1n").mine.vehicles, site.state.supply["truck"]) == ({"D1n": "truck"}, 6)
    site.refuses("park D1n", "free street")


def test_one_may_be_bought_with_each_hire_for_two_dollars_on_a_street():
    site = with_truck("hire", more="lot D1")
    assert "truck D1" not in site.moves()
    site.play("truck D1n; hire nurse")
    assert (site.moves("truck"), site.mine.money) == ([], 11)


def test_it_blocks_building_and_is_never_rearranged():
    site = with_truck("build", cars="C1n")
    site.refuses("build treatment D3", "beside a vehicle")
    assert site.play("build lot D3; rearrange; park D3").mine.vehicles == {"D3e": "truck"}


def test_patients_worsen_evenly_and_the_owner_chooses_the_rest():
    site = move_begins(with_truck("move", people="N@B1 " * 9 + "PW@A1 PY@psychiatry"))
    assert (site.mine.walked, site.moves()) == (6, ["worsen PY@A1", "worsen PO@psychiatry"])
    assert site.play("worsen PO@psychiatry").people.endswith("PY@A1 PR@psychiatry")


def test_nobody_is_chosen_twice_and_a_red_patient_dies():
    site = with_truck("move", people="N@B1 " * 8 + "PW@A1 PR@psychiatry PR@cardiology")
    site.mine.popularity = 9
    assert move_begins(site).play("worsen PW@A1").moves() == ["worsen PR@cardiology", "worsen PR@psychiatry"]
    assert (site.play("worsen PR@cardiology").mine.popularity, site.mine.to_leave) == (4, 1)


def test_each_earns_two_a_round_and_three_points():
    site = with_truck("business")
    assert (site.play("buy 0").mine.money, score(site)["1 food truck"]) == (15 + 2 - 3, 3)


@pytest.mark.parametrize("outcome", ["met", "missed"])
def test_the_goal_can_be_met_from_the_ordinary_set_up_and_just_missed(outcome):
    check_recorded_goal("one-truck", outcome, near_miss="Food trucks: 2.*")


@pytest.mark.skipif("statues" not in MODULES, reason="Only Statues lets patients onto a garden.")
def test_patients_on_one_garden_who_differ_only_in_service_can_each_be_chosen():
    site = playing("food-truck statues", "move", people="N@B1 " * 6 + "PW@C1 PW@C1", more="garden C1")
    site.mine.vehicles = {"D3e": "truck"}
    site.mine.change(site.mine.everyone(Role.PATIENT)[0], service="cardiology")
    assert sorted(move_begins(site).moves()) == ["worsen PW@C1", "worsen PWca@C1"]
    assert site.offered()["worsen PWca@C1"].label == "White patient, in C1, for cardiology"
    patients = site.play("worsen PWca@C1").mine.everyone(Role.PATIENT)
    assert [(patient.level, patient.service) for patient in patients] == [(0, "psychiatry"), (1, "cardiology")]


def test_a_saved_lunch_with_more_worsenings_than_patients_goes_round_again():
    site = with_truck("move", people="DO@A1 PW@A1")
    site.mine.asks = ("worsen", "worsen")
    site.state = from_version_2(site.state)
    assert site.play("worsen PW@A1; accept").mine.fees == 20


def test_a_patient_whom_version_2_left_untreatable_after_lunch_can_be_treated():
    site = with_truck("move", people="DY@A1 PY@A1")
    site.mine.change(site.mine.everyone(Role.PATIENT)[0], worked=True)
    site.state = from_version_2(site.state)
    assert (site.play("accept").mine.fees, site.mine.walked) == (12, 0)
