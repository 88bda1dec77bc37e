import pytest

from engine import Bag
from games.clinic.rules.admitting import fill_book
from tests.games.clinic.site import GAME, Site, levels


def test_choices_are_secret_until_all_have_chosen_and_the_kinds_run_side_by_side():
    site = Site("choose", seats=4)
    for seat, action in enumerate(["build", "hire", "build"]):
        site.play(f"choose {action}", seat)
    assert (GAME.view(site.state, 0).choice, GAME.view(site.state, 3).choice, site.mine.actions) == ("build", "", ())
    assert site.play("admit", 3).waiting == [0, 1, 3]
    site.refuses("done", "not your turn", seat=2)
    assert site.play("done").waiting == [1, 2, 3]


def test_each_action_is_there_twice_a_round_and_move_follows_the_third():
    site = Site("choose", people="DW@B1", seats=1).book("W", "WWW").play("build; done; build; done")
    site.refuses("choose build", "twice a round")
    site.play("hire; done")
    assert ([len(row) for row in site.state.book], site.mine.task) == ([4, 4], "move")


def test_an_empty_bag_is_refilled_with_its_starting_mix():
    state = Site("admit", seats=1).book("", "WWWW").state
    state.patients.bag = Bag({})
    fill_book(state)
    assert len(state.patients.bag) == 10 + 7 + 5 + 3 - 1


def hiring(**more):
    site = Site("hire", **more)
    site.state.university = levels("ROY")
    return site


@pytest.mark.parametrize(
    ("who", "price", "person"),
    [("1", 4, "DR"), ("2", 3, "DO"), ("yellow doctor", 2, "DY"), ("nurse", 2, "N"), ("orderly", 1, "O")],
)
def test_a_hire_has_its_price_brings_a_car_and_waits_outside(who, price, person):
    site = hiring().play(f"hire {who}; park D3s")
    assert (site.mine.money, site.people, site.mine.cars) == (15 - price, f"{person}@out", ("D3s",))


def test_a_hire_is_one_doctor_and_one_nurse_or_orderly_and_doctors_keep_their_places():
    site = hiring().play("hire 1; park")
    site.refuses("hire 2", "one doctor")
    assert site.moves("hire") == ["hire nurse", "hire orderly"]
    assert site.play("hire nurse; park").waiting == [1]
    assert (site.state.university, site.state.nurses) == ((None, 2, 1), 1)
    site.refuses("hire 1", "no doctor at place 1", seat=1)


def test_an_orderly_needs_a_free_supply_room_that_can_be_reached():
    hiring(people="O@A2").refuses("hire orderly", "free supply room")
    hiring(people="O@A2", more="supply D1").refuses("hire orderly", "can be reached")
    assert "hire orderly" in hiring(people="O@A2", more="supply D1, entrance D1n").moves()


def test_no_hire_without_the_money_or_a_place_to_park():
    hiring(money=3).refuses("hire 1", r"costs \$4, and you have \$3")
    site = hiring()
    site.mine.cars = tuple(site.state.plot.borders)
    site.refuses("hire nurse", "nowhere to park")
    site.mine.task = Site("admit").mine.task
    site.refuses("admit psychiatry", "nowhere to park")


def test_a_whole_hire_parks_as_proposed_or_changes_nothing():
    hiring(money=5).refuses("hire 1 nurse done", r"costs \$2, and you have \$1")
    site = hiring().play("hire 1 nurse done")
    assert (site.people, len(site.mine.cars), site.waiting) == ("DR@out N@out", 2, [1])


def admitting(**more):
    return Site("admit", **more).book("WYO", "R", "WWWW")


@pytest.mark.parametrize(("more", "points"), [("", 2), ("entrance B1n", 4), ("entrance B1n, helipad A1", 6)])
def test_each_entrance_and_helipad_gives_two_queue_points(more, points):
    site = admitting(more=more)
    for _ in range(points):
        assert site.waiting == [0]
        site.play("swap psychiatry 1")
    assert site.waiting == [1]


def test_a_point_takes_the_front_patient_with_a_car_and_the_gap_closes():
    site = admitting().play("admit psychiatry; park D3s")
    assert (site.people, site.state.book[0], site.mine.cars) == ("PW@psychiatry", levels("YO"), ("D3s",))


def test_a_point_swaps_two_neighbours():
    assert admitting().play("swap psychiatry 2").state.book[0] == levels("WOY")
    admitting().refuses("swap psychiatry 3", "has 3 patients")


def test_a_point_moves_a_patient_to_a_neighbouring_row_with_room_which_changes_its_service():
    site = admitting()
    site.refuses("shift psychiatry 1 ophthalmology", "neighbouring row")
    site.refuses("shift cardiology 1 ophthalmology", "is full")
    assert site.play("shift cardiology 1 psychiatry").state.book[:2] == (levels("WYOR"), ())
    site = Site("admit").book("", "R", "").play("shift cardiology 1 psychiatry; admit psychiatry")
    assert site.people == "PR@psychiatry"


def test_pre_admissions_holds_four_for_each_service():
    site = admitting(people="PW@psychiatry " * 4)
    site.refuses("admit psychiatry", "holds 4")
    assert "admit cardiology" in site.moves()


def test_a_whole_admit_is_refused_if_the_row_has_changed():
    admitting().refuses("admit psychiatry white cardiology white done", "not a white patient")
    assert admitting().play("admit psychiatry white psychiatry yellow done").people == "PW@psychiatry PY@psychiatry"


def test_a_car_stands_on_a_free_street_that_borders_no_module_or_in_a_lot_with_room():
    site = hiring(more="lot D1, lot D2, upgrade D2, garden C3", cars="D1 D1 D2 D2 D2 D3s").play("hire nurse")
    for place in ("B1s", "A1n", "D3s", "D1", "C3"):
        site.refuses(f"park {place}", "borders no module")
    assert {"park D2", "park C3s", "park D1n"} <= set(site.moves())
    assert site.play("park C2e").mine.cars.count("D2w") == 1


def test_the_proposal_is_a_lot_else_a_street_that_blocks_nothing_new_else_the_furthest():
    assert "D1" in hiring(more="lot D1", cars="").play("hire nurse; park").mine.cars
    assert hiring(cars="C2w C2n").play("hire nurse; park").mine.cars in {("C1n", "C2n", "C2w")}
    assert hiring(cars="").play("hire nurse; park").mine.cars in {("D3s",), ("D3e",)}


def test_cars_can_wait_for_the_end_of_the_action_but_each_needs_a_place_and_done_parks_them():
    site = admitting(more="entrance B1n, lot D1")
    site.mine.cars = streets = tuple(sorted(site.state.plot.borders))
    site.play("admit psychiatry; admit psychiatry").refuses("admit psychiatry", "nowhere to park")
    assert site.step().finish[0].move == "done"
    assert site.play("done").mine.cars == tuple(sorted((*streets, "D1", "D1")))
