import pytest

from games.clinic.rules.business import statement
from games.clinic.rules.scoring import score_lines
from games.clinic.seventh_extension.street_lamps.rules import StreetLamps
from games.clinic.seventh_extension.street_lamps.state import Lamps
from tests.games.clinic.lessons import position, words_of
from tests.games.clinic.seventh_extension.modules import check_recorded_goal, playing, score
from tests.games.clinic.site import GAME, Site, clinic_from_version_1


def lit(task, *lamps, **more):
    site = playing("street-lamps", task, **more)
    site.mine.update(Lamps, corners=lamps)
    site.mine.popularity = 5
    return site


def test_three_players_have_twelve_lamps():
    assert GAME.start(3, {"street-lamps": "on"}).supply["lamp"] == 12


@pytest.mark.parametrize(("lamps", "bill"), [(1, 0), (3, 1), (4, 2)])
def test_each_pair_of_lamps_costs_a_dollar(lamps, bill):
    site = lit("business", *["A3nw", "B3nw", "C3nw", "D3nw"][:lamps])
    assert dict(statement(site.state, site.mine).lines)["Electricity"] == -bill


def test_a_lamp_lights_up_to_four_streets():
    corners = GAME.start(1).plot.corners
    assert (sorted(corners["D3nw"]), sorted(corners["D3se"]), len(corners)) == (
        ["C3n", "D2w", "D3n", "D3w"],
        ["D3e", "D3s"],
        20,
    )


def test_a_lot_or_an_upgrade_allows_one_or_two_lamps_at_two_dollars_and_only_then():
    site = lit("build")
    assert site.moves("lamp") == []
    site.play("build lot D1; lamp D3nw; lamp B3sw")
    assert (site.moves("lamp"), site.mine.money) == ([], 15 - 2 - 4)
    assert site.play("build upgrade D1; lamp none").mine.state_of(Lamps).corners == ("D3nw", "B3sw")


def test_only_cars_around_the_new_lot_can_be_rearranged_and_that_costs_nothing():
    site = lit("build", cars="D1n D3s").play("build lot D1; lamp none; rearrange; park C3s")
    assert (site.mine.cars, site.mine.popularity) == (("C3s", "D3s"), 5)


@pytest.mark.parametrize(("task", "move"), [("hire", "hire nurse"), ("admit", "admit psychiatry")])
@pytest.mark.parametrize(("place", "popularity"), [("D3n", 5), ("D3s", 4), ("C3", 4)])
def test_parking_in_the_dark_or_a_lot_costs_a_popularity(task, move, place, popularity):
    assert lit(task, "D3nw", more="lot C3").play(f"{move}; park {place}").mine.popularity == popularity


def test_the_proposal_prefers_a_lit_street():
    assert lit("hire", "C2nw", more="lot D3").play("hire nurse; done").mine.cars in {("C2n",), ("C2w",)}


def test_the_bonus_tile_is_a_free_lamp():
    site = lit("bonus", seats=1)
    site.state.bonus_tiles = ("lamp", "money")
    assert (site.play("bonus lamp; lamp D3nw").mine.state_of(Lamps).corners, site.mine.money) == (("D3nw",), 15)


def test_at_the_end_a_lit_vehicle_scores_one_once_a_dark_one_loses_two_and_a_lot_neither():
    site = lit("business", "D3nw", "D3ne", more="lot D1", cars="D3n A3s D1")
    site.mine.vehicles = {"C3n": "truck"}
    assert (score(site)["2 lit cars"], score(site)["1 dark car"]) == (2, -2)


@pytest.mark.parametrize("outcome", ["met", "missed"])
def test_the_goal_can_be_met_from_the_ordinary_set_up_and_just_missed(outcome):
    check_recorded_goal("lit-cars", outcome, near_miss=r"(\d+) of (?!\1 )\d+ cars lit")


def test_what_rules_version_1_saved_is_kept():
    clinic = clinic_from_version_1({"lamp": ["D3nw", "B3sw"], "new lot": ["D1"]}, {})
    assert clinic.state_of(Lamps) == Lamps(corners=("D3nw", "B3sw"), new_lot="D1")


def test_the_lobby_is_given_the_designers_advice():
    assert "recommends Street Lamps on the 3x3" in StreetLamps.option.advice


@pytest.mark.parametrize(
    ("task", "line", "popularity"),
    [
        ("hire", "hire nurse; done", 4),
        ("hire", "hire nurse done", 4),
        ("hire", "hire 1; hire nurse; done", 3),
        ("hire", "hire 1; hire nurse; park all", 3),
        ("admit", "admit psychiatry; done", 4),
        ("admit", "admit psychiatry white cardiology red done", 3),
    ],
)
def test_each_new_car_in_the_dark_costs_a_popularity_however_it_is_parked(task, line, popularity):
    assert lit(task).book("W", "R", "").play(line).mine.popularity == popularity


def test_every_parking_proposal_tells_of_the_dark():
    site = lit("hire")
    assert "parks unlit: −1 popularity" in str(site.step().facts)
    assert site.wishes("1-1-hire")["hire 1 done"].detail.startswith("1 car dark: −1 popularity")
    site.play("hire 1; hire nurse")
    assert "2 cars, each dark: −1 popularity" in str(site.step().facts)
    assert "dark: −1 popularity" in site.step("park").facts[0]
    assert site.offered("park")["park all"].detail == "2 cars, each dark: −1 popularity"
    assert site.offered("park")["park A3s"].detail.endswith("dark: −1 popularity")


def test_no_popularity_is_said_to_be_lost_where_none_is():
    assert "popularity" not in str(lit("hire", "C2nw").play("hire nurse").step().facts[-1])
    assert "popularity" not in str(lit("build", cars="D1n").play("build lot D1; lamp none; rearrange").offered())
    site = lit("hire")
    site.mine.popularity = 0
    assert "−1 popularity, but not below 0" in str(site.play("hire nurse; done").events)


@pytest.mark.parametrize("piece", ["lot", "upgrade"])
def test_a_lot_is_said_to_free_only_the_cars_on_its_four_streets(piece):
    assert lit("build", more="lot C3").step(piece).hint.endswith("rearrange the cars on its four streets.")
    assert playing("", "build", more="lot C3").step(piece).hint.endswith("rearrange all your cars.")


def test_a_whole_build_stops_at_the_question_about_lamps():
    Site("build", options={"street-lamps": "on"}).refuses("build lot D3 garden C2", "answered first")


@pytest.mark.parametrize(
    ("number", "phrase"),
    [("dark_car_cost", "loses {} points"), ("lamp_price", "at ${} each"), ("dark_parking", "costs {} popularity")],
)
def test_the_lesson_quotes_the_box(number, phrase):
    assert phrase.format(GAME.components.data()["extension"][number]["value"]) in words_of("street-lamps")


def test_the_lesson_ends_with_two_lit_cars():
    assert ("2 lit cars", 2) in score_lines(*position("street-lamps"))
