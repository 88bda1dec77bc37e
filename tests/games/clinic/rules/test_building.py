import pytest

from games.clinic.rules.rooms import functional_rooms
from tests.games.clinic.site import Site


def building(*built, **more):
    return Site("build", *built, **more)


@pytest.mark.parametrize(
    ("piece", "price"),
    [
        ("cardiology D1", 2),
        ("cardiology A1/1", 3),
        ("treatment C1", 2),
        ("treatment A2/2", 4),
        ("supply B1/1", 3),
        ("laboratory B2", 2),
        ("conveyor A1", 2),
        ("conveyor A2/1", 3),
        ("entrance B1n", 1),
        ("helipad A2/1", 5),
        ("garden C3", 1),
        ("lot C3", 2),
        ("upgrade D3", 1),
    ],
)
def test_each_component_has_its_price(piece, price):
    # The lot can be upgraded and the triage built on, but these two are priced without them.
    more = "" if piece.startswith(("cardiology", "laboratory")) else "lot D3, triage A2/1"
    assert building(more=more).play(f"build {piece}").mine.money == 15 - price


@pytest.mark.parametrize(
    ("more", "cars", "piece", "reason"),
    [
        ("", "", "treatment A1/1", "Two treatment rooms are never adjacent"),
        ("", "", "supply B2", "Two supply rooms"),
        ("", "", "cardiology B1/1", "Two hubs"),
        ("triage B2", "", "laboratory C2", "Two special modules"),
        ("", "", "treatment C1/1", "needs one under it"),
        ("", "", "treatment B1", "already built on"),
        ("garden C1", "", "treatment C1", "already built on"),
        ("garden C1", "", "treatment C1/1", "needs one under it"),
        ("lot C1", "", "garden C1", "empty ground space"),
        ("", "", "garden A1/1", "empty ground space"),
        ("", "", "treatment E1", "not a space"),
        ("helipad B1", "", "supply B1/1", "over the helipad"),
        ("entrance B1e", "", "treatment C1", "against an entrance"),
        ("", "D1w", "treatment C1", "beside a vehicle"),
        ("", "", "cardiology A3", "only one hub"),
        ("cardiology D1", "", "treatment C1", "only one hub"),
        ("helipad B1, supply D1, helipad D1", "", "treatment C1", "only one helipad"),
        ("helipad B1", "", "helipad A2", "only one helipad"),
        ("supply B1/1", "", "helipad B1", "goes on the top"),
        ("", "", "entrance A1e", "cannot face a module"),
        ("", "", "entrance A1n", "already"),
        ("", "", "entrance C3n", "side of a ground-floor module"),
        ("", "", "conveyor C3", "needs a module"),
        ("conveyor B1", "", "conveyor A2", "straight line"),
        ("", "", "operating A3", "adjacent hub on its floor"),
        ("", "", "operating B1/1", "adjacent hub on its floor"),
        ("", "", "outpatient A1/1", "never adjacent to a treatment room"),
        ("outpatient C2", "", "treatment C1", "never adjacent to a treatment room"),
        ("", "", "triage B1/1", "must have an entrance"),
        ("laboratory D3", "", "laboratory B2", "only one laboratory"),
        ("", "", "upgrade C3", "parking lot"),
        ("", "", "psychiatry D3", "supply has no psychiatry hub"),
        ("", "", "neurology D3", "supply has no neurology hub"),
    ],
)
def test_a_placement_rule_is_enforced(more, cars, piece, reason):
    building(more=more, cars=cars).refuses(f"build {piece}", reason)


def test_the_small_plot_and_the_top_floor_are_limits():
    building(options={"plot": "3x3"}).refuses("build garden D1", "A1 to C3")
    building(more="supply B1/1, treatment B1/2, supply B1/3").refuses("build treatment B1/4", "not a space")


def test_a_conveyor_lines_up_across_gaps_buildings_and_floors():
    site = building(more="conveyor A1, supply D1, supply A1/1, supply C3")
    assert site.places("conveyor") == ["B1", "D1", "A2", "A1/1"]


def test_a_treatment_room_is_functional_beside_a_hub_on_its_floor_and_adjacent_to_a_supply_room():
    site = building(more="treatment B2, treatment C1, treatment B1/1, supply A1/1")
    assert functional_rooms(site.state, site.mine) == ["A1", "B2"]
    assert functional_rooms(site.play("build supply C1/1").state, site.mine) == ["A1", "B2", "C1"]


def test_a_build_is_two_components_and_a_paid_supply_room_for_each_treatment_room():
    assert building().play("build garden D1; build garden D2").waiting == [1]
    site = building().play("build treatment C1; build garden D3")
    site.refuses("build garden D2", "2 components")
    assert (site.play("build supply D1").mine.money, site.waiting) == (15 - 2 - 1 - 2, [1])
    assert building().play("build treatment C1; build supply D1; build treatment B2; build supply B3").waiting == [1]


@pytest.mark.parametrize(("first", "second"), [("cardiology", "ophthalmology"), ("laboratory", "triage")])
def test_each_hub_and_special_module_sells_once_a_round_and_a_player_buys_one(first, second):
    site = building(seats=3).play(f"build {first} D1")
    site.refuses(f"build {second} D3", "buys one")
    site.play("done").refuses(f"build {first} D1", "this round's has gone", seat=1)
    assert f"build {second} D3" in site.moves(seat=1)


def test_only_what_can_be_afforded_is_offered():
    site = building(money=1)
    site.refuses("build treatment B2", r"costs \$2, and you have \$1")
    assert [choice.label for choice in site.offered().values()] == [
        "An entrance · $1",
        "Entrance · $1",
        "Garden · $1",
        "Build nothing",
    ]


def test_a_lot_lets_all_cars_be_rearranged_at_once_and_only_then():
    building(cars="C1n C2w").refuses("rearrange", "straight after")
    site = building(cars="C1n C2w").play("build lot D3; rearrange; park all")
    assert site.mine.cars == ("D3", "D3")
    assert "C1" in site.places("treatment")


def test_each_place_shows_its_price_and_what_it_achieves_under_the_pictures_label():
    step = building(more="cardiology A1/1").step("treatment")
    details = {choice.label: choice.detail for choice in step.menus[0].choices}
    assert details["B2 · $2"] == "Makes this room work; 3 time from outside"
    assert details["A2/1 · $3"].startswith("Makes this room work (+2 at the end)")
    assert details["D3 · $2"] == "This room will not work: no hub, no supply room; no way in yet; a new building"
    assert sorted(label for _, label in step.marks) == sorted(label.split()[0] for label in details)


def test_the_panel_warns_of_a_bill_that_savings_cannot_cover():
    assert building(people="DY@B1", money=5).step().warnings == ()
    assert "Earn $1 for" in building(people="DY@B1", money=4).step().warnings[0]
