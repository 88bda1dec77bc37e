import pytest

from games.clinic.state import Phase
from tests.games.clinic.site import GAME, Site, levels


@pytest.mark.parametrize(("level", "fee"), [("W", 8), ("Y", 12), ("O", 20), ("R", 32)])
def test_a_cure_pays_its_fee_and_the_patient_leaves_with_any_car(level, fee):
    site = Site("care", people=f"D{level}@A1 P{level}@A1", cars="C1n D3s").play(f"treat P{level}@A1 D{level}")
    assert (site.mine.fees, site.people) == (fee, f"D{level}@A1")
    assert site.play("unpark D3s").mine.cars == ("C1n",)
    site.refuses("unpark C1n", "only with a patient")


def test_the_car_most_in_the_way_is_the_one_proposed():
    assert Site("care", people="DW@A1 PW@A1", more="lot D3", cars="C1n D3").play("accept; buy 0").mine.cars == ("D3",)


@pytest.mark.parametrize(("doctor", "patient", "nurses"), [("W", "R", 3), ("R", "Y", 2), ("Y", "O", 1)])
def test_a_nurse_bridges_each_level_in_either_direction(doctor, patient, nurses):
    pair = f"D{doctor}@A1 P{patient}@A1 "
    Site("care", people=pair + "N@A1 " * (nurses - 1) + "N@B1").refuses(
        f"treat P{patient}@A1 D{doctor}", "a nurse for each level"
    )
    assert Site("care", people=pair + "N@A1 " * nurses).moves("treat") == [f"treat P{patient}@A1 D{doctor}"]


def test_each_doctor_and_nurse_works_once_and_treating_is_optional():
    assert Site("care", people="DW@A1 PW@A1 PW@A1").play("treat PW@A1 DW").mine.task == "business"
    assert Site("care", people="DW@A1 DW@A1 N@A1 PY@A1 PY@A1").play("treat PY@A1 DW").mine.task == "business"
    assert Site("care", people="DW@A1 PW@A1").play("stop").mine.fees == 0


@pytest.mark.parametrize(
    ("more", "people", "fee"),
    [
        ("treatment B2, garden C2, garden B3, garden C3", "DW@B2 PW@B2", 8 + 3 + 3),
        ("cardiology A1/1, treatment A2/1, garden A3", "DW@A2/1 PW@A2/1", 8),
        ("operating B2, garden C2", "DW@B2 N@B2 PR@B2", 32),
        ("operating B2", "DR@B2 PR@B2", 0),
        ("outpatient B2", "DW@B2 PR@B2", 16),
    ],
)
def test_gardens_the_operating_room_and_outpatient_services(more, people, fee):
    assert Site("care", people=people, more=more).play("accept").mine.fees == fee


def settling(fees=0, **more):
    site = Site("business", **more)
    site.mine.fees = fees
    return site


@pytest.mark.parametrize(
    ("people", "more", "bill"),
    [
        ("DW@B1 DY@B1 DO@B1 DR@B1 N@B1", "", 1 + 2 + 3 + 4 + 1 + 3),
        ("", "garden C1, lot D1, conveyor A1, helipad A1", 4),
        ("O@A2", "garden C1, garden D1", 1 + 5 - 3),
        ("O@A2 O@B1/1", "supply B1/1", 2),
    ],
)
def test_wages_and_upkeep(people, more, bill):
    assert settling(people=people, more=more).play("buy 0").mine.money == 15 - bill


def test_popularity_costs_three_and_only_from_this_rounds_income():
    site = settling(20, people="DW@B1")
    site.refuses("buy 6", r"That is \$16, enough for 5")
    assert site.step().facts == ("Fees $20, Wages −$1, Upkeep −$3.", "The $16 left buys popularity: $3 a point.")
    assert (site.play("buy 4").mine.popularity, site.mine.money) == (4, 15 + 16 - 12)


@pytest.mark.parametrize(("had", "has"), [(9, 5), (2, 0)])
def test_each_missing_dollar_costs_a_popularity_down_to_nothing(had, has):
    site = settling(1, people="DR@B1", money=2)
    site.mine.popularity = had
    assert (site.play("buy 0").mine.popularity, site.mine.money) == (has, 0)


def test_in_admin_patients_worsen_a_red_one_dies_and_doctors_fall():
    site = Site("care", people="DW@B1 DO@B1 PW@A1 PO@cardiology PR@psychiatry")
    site.mine.popularity = 7
    site.end_round("stop; buy 0")
    assert (site.people, site.mine.popularity, len(site.mine.cars)) == ("DW@B1 DY@B1 PY@A1 PR@cardiology", 2, 4)


@pytest.mark.parametrize(("before", "after"), [("W", "O"), ("O", "R")])
def test_a_doctor_in_the_laboratory_rises_two_levels_for_a_popularity(before, after):
    site = settling(people=f"D{before}@B2", more="laboratory B2").end_round()
    assert (site.people, site.mine.popularity) == (f"D{after}@B2", 1)


def test_admin_restocks_and_the_least_popular_goes_first_with_ties_reversed():
    site = settling(seats=3)
    state = site.state
    state.university = (3, None, 2, 0)
    state.doctors.bag.counts = {"white": 9}
    state.nurses = 0
    state.sold = ("cardiology",)
    site.mine.bought = ("hub",)
    state.clinics[1].popularity = 4
    site.end_round()
    assert (state.university, state.nurses, state.sold, site.mine.bought) == (levels("RRYW"), 3, (), ())
    assert state.order == (2, 0, 1)


def test_there_is_no_admin_after_round_six():
    site = Site("care", people="DR@B1 PR@psychiatry")
    site.state.round = 6
    site.end_round("stop; buy 0")
    assert (site.state.phase, site.people, len(site.mine.cars)) == (Phase.OVER, "DR@B1 PR@psychiatry", 2)


def over(**more):
    site = Site("business", **more)
    site.state.phase = Phase.OVER
    return site


def test_the_final_score():
    tower = "cardiology A1/1, treatment A2/1, supply A1/2, cardiology A2/2"
    annexes = "cardiology D1, treatment D2, supply D3, supply B3"
    site = over(people="DW@B1 DR@B1 N@B1 N@B1 O@A2 PY@A1 PR@psychiatry", more=f"{tower}, {annexes}")
    site.mine.popularity, site.mine.time = 10, 14
    assert [points for _, points in GAME.result(site.state).lines[0]] == [10, 1 + 4, 2, 0 + 2 + 0, 8, -2 - 4, -4]


def test_rooms_on_the_top_floors_score_four_and_six():
    site = over(
        more="supply A1/1, supply B1/1, treatment A1/2, cardiology B1/2, cardiology A1/3, treatment B1/3, supply C1/3"
    )
    assert GAME.result(site.state).scores[0] == 4 + 6


@pytest.mark.parametrize(("time", "money", "winners"), [(2, 99, [1]), (1, 16, [0]), (1, 15, [0, 1])])
def test_a_tie_goes_to_less_time_and_then_to_more_money(time, money, winners):
    site = over()
    site.mine.time = time
    site.mine.money = money
    site.state.clinics[1].time = 1
    assert GAME.result(site.state).winners == winners


@pytest.mark.parametrize(("difficulty", "target"), [("easy", 64), ("normal", 108), ("hard", 118), ("very-hard", 128)])
def test_a_solo_game_is_won_by_reaching_its_target(difficulty, target):
    site = over(seats=1, options={"difficulty": difficulty})
    for popularity, winners in ((target, [0]), (target - 1, [])):
        site.mine.popularity = popularity
        assert GAME.result(site.state).winners == winners
