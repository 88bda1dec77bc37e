import pytest

from games.clinic.rules.rooms import functional_rooms
from games.clinic.seventh_extension.generator.state import Rescues
from games.clinic.state import Phase
from tests.games.clinic.seventh_extension.modules import check_recorded_goal, playing
from tests.games.clinic.site import GAME, clinic_from_version_1, from_version_2

THEATRE = "power-supply A1/1, operating B2"


def test_the_printed_rooms_on_floors_zero_and_one_are_functional():
    """The upper room has the ground's power supply below it, and a supply room above."""
    built = "psychiatry A1, treatment B1, supply C1, power-supply B2, cardiology B1/1, treatment B2/1, supply B2/2"
    site = playing("generator", "build", built, more="treatment A2, supply A3")
    assert functional_rooms(site.state, site.mine) == ["B1", "B2/1", "A2"]
    site = playing("generator", "build", built.replace("power-supply", "triage"))
    assert functional_rooms(site.state, site.mine) == []


@pytest.mark.parametrize("layout", ["corner", "across", "tower"])
def test_a_ready_made_layout_has_power_beside_its_treatment_room(layout):
    site = playing("generator", "choose")
    site.state = GAME.start(2, {"generator": "on"})
    assert (len(functional_rooms(site.play(f"layout {layout}").state, site.mine)), site.mine.money) == (1, 15)


def test_free_placement_also_allows_the_printed_place():
    site = playing("generator", "choose")
    site.state = GAME.start(2, {"generator": "on"})
    site.play("layout free; build psychiatry B1; build treatment A1; build supply A2; build entrance A1n")
    assert site.moves() == ["power A1/1", "power B2"]


def test_a_treatment_room_allows_a_paid_power_supply_as_well_as_a_supply_room():
    site = playing("generator", "build").play("build treatment C1; build supply D1; build power C2")
    site.refuses("build power C3", "never adjacent")
    assert (site.play("build power B1/1").mine.money, site.moves("build power")) == (15 - 2 - 2 - 2 - 3, [])


def test_patients_go_round_a_power_supply_and_staff_through_it():
    built = "psychiatry B1, treatment B2, supply C2, power-supply A2, triage A1, entrance A2w"
    site = playing("generator", "move", built, "PW@psychiatry N@out").play("walk N@out B2")
    assert site.mine.walked == 2
    site.refuses("walk PW@psychiatry B2", "can be reached")
    assert (
        playing("generator", "move", built, "PW@psychiatry", more="entrance A1w")
        .play("walk PW@psychiatry B2")
        .mine.walked
        == 3
    )


def test_two_nurses_save_a_clumsy_patient_for_38_and_it_stays_on_yellow_with_its_car():
    site = playing("generator", "move", people="PR@psychiatry N@B1 N@B1 DY@A1", more=THEATRE).play(
        "shock PR@psychiatry"
    )
    assert (site.mine.walked, site.moves("walk DY@A1 B2")) == (2 + 1 + 1, [])
    site.end_round("stop; buy 0")
    assert (site.people, len(site.mine.cars), site.mine.money) == ("DW@A1 N@B2 N@B2 PO@A1", 4, 15 + 38 - 4 - 5)


@pytest.mark.parametrize(("more", "nurses"), [(THEATRE, "N@B1"), ("power-supply A1/1", "N@B1 N@B1")])
def test_without_the_operating_room_and_two_nurses_it_dies(more, nurses):
    site = playing("generator", "move", people=f"PW@psychiatry {nurses}", more=more)
    site.mine.popularity = 7
    assert "It will die" in site.step("Send a patient through power").menus[0].choices[0].detail
    assert (site.play("shock PW@psychiatry").mine.popularity, site.mine.to_leave) == (2, 1)


def test_a_second_clumsy_patient_in_a_round_dies_and_suggest_never_makes_one():
    people = "PW@psychiatry PW@psychiatry" + " N@B1" * 4
    assert (
        playing("generator", "move", people=people, more=THEATRE).play("shock PW@psychiatry;" * 2 + "stop").mine.died
        == 1
    )
    assert playing("generator", "move", people=people, more=THEATRE).play("accept").mine.state_of(Rescues).saved == 0


@pytest.mark.parametrize("outcome", ["met", "missed"])
def test_the_goal_can_be_met_from_the_ordinary_set_up_and_just_missed(outcome):
    check_recorded_goal("clumsy", outcome, near_miss="2 of 3 .*")


def test_what_rules_version_1_saved_is_kept():
    clinic = clinic_from_version_1({"clumsy": ["B2"]}, {"saved": 2})
    assert clinic.state_of(Rescues) == Rescues(room="B2", saved=2)


@pytest.mark.parametrize("care", ["accept", "stop; treat PW@A1 DW; treat PW@A1 DW"])
def test_the_saved_patient_is_placed_after_care_in_a_room_that_the_cured_have_left(care):
    site = playing("generator", "move", people="DW@A1 DW@A1 PW@A1 PW@A1 PR@psychiatry N@B1 N@B1", more=THEATRE)
    site.play(f"shock PR@psychiatry; {care}")
    assert (site.people, site.mine.fees, site.mine.to_leave) == ("DW@A1 DW@A1 N@B2 N@B2 PY@A1", 16, 2)


def test_the_time_of_a_rescue_includes_the_nurses():
    site = playing("generator", "move", people="PR@psychiatry N@B1 N@B1", more=THEATRE)
    assert site.offered("Send a patient through power")["shock PR@psychiatry"].label.endswith("· 4 time")


def test_a_patient_whom_version_2_has_placed_is_not_placed_again():
    site = playing("generator", "care", people="DW@A1 PW@A1 PY@A1", more=THEATRE)
    site.mine.update(Rescues, room="B2", saved=1)
    site.state = from_version_2(
        site.state, lambda saved: saved["clinics"][0]["expansion_states"]["generator"].pop("to_place")
    )
    assert site.play("accept").people == "DW@A1 PY@A1"


def test_three_rescues_meet_the_goal_below_the_target_though_the_game_is_lost():
    site = playing("", "business", seats=1, options={"goal": "clumsy"})
    site.mine.update(Rescues, saved=3)
    site.state.phase, site.mine.popularity = Phase.OVER, 21
    result = GAME.result(site.state)
    assert (result.scores, result.goals, result.winners) == ([21], {"clumsy": True}, [])
    assert "Goal met" in result.remark
