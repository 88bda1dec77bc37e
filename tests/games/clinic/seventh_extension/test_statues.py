import pytest

from engine import BadSetup
from games.clinic.seventh_extension.poor_taste.state import Dog
from games.clinic.seventh_extension.statues.state import Statue, park_gardens
from tests.games.clinic.seventh_extension.modules import check_recorded_goal, playing, score
from tests.games.clinic.site import GAME, clinic_from_version_1

ROW = "psychiatry A2, treatment B2, supply C2, entrance A2w"
PARK = "garden A1, garden B1, garden C1"
FOUR = "PW@psychiatry PY@psychiatry PO@cardiology PR@cardiology"


def raised(names="statues", people=FOUR):
    site = playing(names, "move", ROW, people, more=PARK).play("statue B1")
    return site.play("service psychiatry; service cardiology; service psychiatry; service cardiology")


@pytest.mark.parametrize(
    ("gardens", "park"),
    [("A1 B1 C1 A3", "A1 B1 C1"), ("D1 D2 D3", "D1 D2 D3"), ("A3 B2 C1", "A3 B2 C1"), ("A1 B1 D1 B2", "")],
)
def test_three_gardens_in_a_line_are_a_park(gardens, park):
    assert park_gardens(tuple(gardens.split())) == park.split()


def test_a_garden_holds_four_patients_at_the_usual_time_and_treats_none():
    site = playing("statues", "move", ROW, "PW@psychiatry " * 4 + "PW@cardiology DW@A2", more=PARK)
    site.refuses("walk DW@A2 A1", "A doctor stops")
    assert site.play(";".join(["walk PW@psychiatry A1"] * 4)).mine.walked == 4 * 2
    site.refuses("walk PW@cardiology A1", "has room")
    assert site.play("accept").mine.fees == 0


@pytest.mark.parametrize(("people", "gardens"), [(FOUR.replace("PR", "PO"), PARK), (FOUR, "garden A1, garden B1")])
def test_the_statue_needs_all_four_colours_and_a_park(people, gardens):
    assert playing("statues", "move", ROW, people, more=gardens).moves("statue") == []


def test_it_replaces_the_garden_and_the_four_walk_back_to_any_service():
    site = raised()
    assert (site.mine.gardens, site.state.supply["garden"], site.mine.walked) == (("A1", "C1"), 13, 4 * 3)
    assert "walk PW@B1 B1" not in site.moves()
    assert {"walk PO@B1 B2", "walk PY@B1 out"} <= set(site.moves())
    assert "@B1" not in site.play("stop").people


def test_it_pays_nine_has_no_upkeep_and_makes_popularity_cost_four():
    site = raised(people=f"{FOUR} DW@B2").play("accept")
    assert site.mine.fees == 8 + 9
    assert site.play("buy 2").mine.money == 15 + 17 - 1 - (3 + 2) - 2 * 4


def test_nobody_wins_without_it():
    for site, winners in ((raised(), [0]), (playing("statues", "move"), [])):
        site.state.round, site.state.clinics[1].popularity = 6, 50
        assert GAME.result(site.end_round("stop; buy 0").state).winners == winners


def test_the_dog_moves_last_at_one_time_a_space_and_each_poop_scores_two():
    site = raised("statues poor-taste").play("stop")
    walked = site.mine.walked
    site.play("dog statue B2")
    assert (site.mine.walked - walked, score(site)["1 poop"]) == (3 + 1, 2)
    assert site.moves("dog") == []


def test_poor_taste_says_that_it_needs_statues():
    with pytest.raises(BadSetup, match="poor-taste needs statues"):
        GAME.start(1, {"poor-taste": "on"})


@pytest.mark.parametrize("outcome", ["met", "missed"])
def test_the_goal_can_be_met_from_the_ordinary_set_up_and_just_missed(outcome):
    check_recorded_goal("poops", outcome, near_miss="3 of 4 .*")


def test_what_rules_version_1_saved_is_kept():
    clinic = clinic_from_version_1({"statue": ["C2"], "dog": ["A1"]}, {"poops": 2})
    assert clinic.state_of(Statue) == Statue(at="C2")
    assert clinic.state_of(Dog) == Dog(at="A1", poops=2)


def test_those_who_raised_the_statue_do_not_stop_on_another_garden():
    site = raised()
    site.refuses("walk PO@B1 A1", "This one can end at")
    assert {patient.split("@")[1] for patient in site.play("stop").people.split()} == {"B2", "cardiology"}


def test_the_places_that_a_patient_can_go_to_are_named_plainly():
    assert raised().offered("PY@B1")["walk PY@B1 out"].label == "Pre-admissions · 3 time"
    assert playing("statues", "move", ROW, "PW@B2").offered("PW@B2")["walk PW@B2 B2"].detail == "In B2"
