import pytest

from games.clinic.rules import rounds
from games.clinic.seventh_extension.bus_taxi.rules import BusAndTaxi, eligible_streets
from games.clinic.seventh_extension.bus_taxi.state import Traffic
from tests.games.clinic.seventh_extension.modules import check_recorded_goal, move_begins, playing
from tests.games.clinic.site import GAME, clinic_from_version_1, from_version_2

ROW = "psychiatry A2, treatment B2, supply C2, entrance A2w"


def streets(kind, *built, **more):
    site = playing("bus-taxi", "choose", *built, **more)
    return sorted(eligible_streets(site.state, site.mine, kind))


@pytest.mark.parametrize(
    ("more", "cars", "allowed"),
    [
        ("", "", "A1w A3w"),
        ("", "A1w", "A3w"),
        ("", "A1w A3w", ""),
        ("entrance B2n", "A1w A3w", ""),
        ("triage D2, entrance D2e", "", "A1w A3w D1e D3e"),
        ("triage A1", "", "A3w"),
    ],
)
def test_a_taxi_needs_a_free_rim_street_that_shares_a_corner_with_an_entrance(more, cars, allowed):
    assert streets("taxi", ROW, more=more, cars=cars) == allowed.split()


@pytest.mark.parametrize(
    ("cars", "allowed"),
    [("B1n B3s", "D1e D2e D3e"), ("B1n B3s D2e", ""), ("B1n D3s D1e", "A3s B3s C3s")],
)
def test_a_bus_needs_three_free_streets_in_a_line_on_the_rim(cars, allowed):
    """As printed: a side with two free and a car has no room, and three free in a row have."""
    assert streets("bus", ROW, cars=cars) == allowed.split()


def test_a_bus_and_a_taxi_may_share_a_stretch_and_bring_three_passengers():
    site = playing("bus-taxi", "choose", cars="")
    site.mine.entrances += ("A2w",)
    BusAndTaxi().round_begins(site.state)
    rounds.advance(site.state)
    site.play("bus B3s; taxi A3w")
    assert (site.mine.state_of(Traffic).passengers, site.moves()) == (
        3,
        ["choose build", "choose hire", "choose admit"],
    )


@pytest.mark.parametrize(
    ("options", "seats", "depot"),
    [({"bus-taxi": "on"}, 3, (6, 9)), ({"bus-taxi": "on"}, 1, (2, 3)), ({"goal": "vehicles"}, 1, (2, 4))],
)
def test_the_depot(options, seats, depot):
    assert tuple(map(GAME.start(seats, options).supply.get, ("bus", "taxi"))) == depot


def visited(people, passengers=1, **more):
    site = playing("bus-taxi", "move", people=people, **more)
    site.mine.update(Traffic, passengers=passengers)
    site.mine.popularity = 5
    return move_begins(site)


def test_an_opinion_takes_a_passing_doctor_one_time_who_then_cannot_treat_there():
    site = visited("DR@B1", more="treatment B2").play("see A1 DR@B1; diagnose red A1")
    assert (site.mine.walked, site.play("accept").mine.fees) == (1 + 1 + 1, 0)
    site = visited("DR@B1", more="treatment B2").play("see A1 DR@B1; diagnose red B2; accept")
    assert (site.mine.walked, site.mine.fees) == (3 + 2 + 2, 32)


def test_a_passenger_never_goes_to_the_operating_room_and_with_no_room_waits():
    site = visited("DW@B1 PW@A1 PW@A1", more="operating A2/1").play("see A1 DW@B1")
    assert {text.split()[-1] for text in site.moves()} == {"psychiatry", "cardiology", "ophthalmology"}


def test_one_left_unseen_costs_three_popularity_and_a_car():
    site = visited("DW@B1").play("see nobody")
    assert (site.mine.popularity, site.mine.walked, site.mine.to_leave) == (2, 1, 1)


@pytest.mark.parametrize(("cured", "may_leave"), [(0, []), (1, ["depart A3w"]), (2, ["depart A3w", "depart B3s"])])
def test_a_taxi_may_leave_for_one_cure_and_a_bus_for_two_and_neither_returns_to_the_depot(cured, may_leave):
    site = visited("N@B1 " + "DW@A1 PW@A1 " * cured, 0)
    site.mine.vehicles, cars = {"A3w": "taxi", "B3s": "bus"}, len(site.mine.cars)
    assert site.play("accept").moves("depart") == may_leave
    site.play(";".join([*may_leave[-1:], "buy 0"]))
    assert (len(site.mine.cars), site.state.supply["bus"], site.state.supply["taxi"]) == (cars, 4, 6)


@pytest.mark.parametrize("outcome", ["met", "missed"])
def test_the_goal_can_be_met_from_the_ordinary_set_up_and_just_missed(outcome):
    check_recorded_goal("vehicles", outcome, near_miss="2 of 2 buses and 3 of 4 taxis|1 of 2 buses and 4 of 4 taxis")


def test_what_rules_version_1_saved_is_kept():
    clinic = clinic_from_version_1({}, {"passengers": 3, "bus hosted": 1, "taxi hosted": 2, "cures before": 4})
    assert clinic.state_of(Traffic) == Traffic(passengers=3, buses_hosted=1, taxis_hosted=2, cures_spent=4)


def short_depot(bus=0, taxi=0, seats=3):
    site = playing("bus-taxi", "choose", cars="", seats=seats)
    site.state.supply |= {"bus": bus, "taxi": taxi}
    for clinic in site.state.clinics:
        clinic.entrances += ("A2w",)
    BusAndTaxi().round_begins(site.state)
    rounds.advance(site.state)
    return site


def asked(site, kind):
    return [seat for seat in site.waiting if site.moves(kind, seat)]


@pytest.mark.parametrize("kind", ["bus", "taxi"])
def test_the_last_vehicle_passes_from_each_who_declines_it_in_reverse_turn_order(kind):
    site = short_depot(**{kind: 1})
    for seat in (2, 1, 0):
        assert asked(site, kind) == [seat]
        site.play(f"{kind} none", seat)
    assert (asked(site, kind), site.state.supply[kind]) == ([], 1)


def test_a_vehicle_that_is_hosted_passes_to_nobody():
    site = short_depot(bus=2).play("bus B3s", 2)
    assert asked(site, "bus") == [1]
    assert asked(site.play("bus none", 1), "bus") == [0]
    assert site.play("bus B3s").state.supply["bus"] == 0


def test_one_who_has_chosen_is_still_asked_and_chooses_again_only_on_hosting():
    site = short_depot(bus=1, seats=2).play("choose hire").play("bus none; choose build", 1)
    assert (site.waiting, site.step().prompt) == ([0], "Host a bus")
    for level in ("easy", "hard"):
        assert GAME.decide(GAME.view(site.state, 0), level, 0).move in site.moves()
    declining = GAME.copy(site.state)
    assert (GAME.view(site.play("bus B3s").state, 0).choice, site.play("choose admit").mine.task) == ("", "admit")
    site.state = declining
    assert site.play("bus none").mine.task == "hire"


def test_a_bus_that_is_passed_on_may_share_the_stretch_of_that_rounds_taxi():
    site = short_depot(bus=1, taxi=2, seats=2)
    site.mine.modules, site.mine.entrances = {"A3": "psychiatry"}, ("A3s",)
    site.play("taxi B3s").play("bus none", 1)
    assert {"bus C3s", "bus D3s"} <= set(site.moves())


def test_a_vehicle_on_offer_in_a_version_2_save_passes_on():
    site = short_depot(bus=1)
    for clinic in site.state.clinics:
        clinic.update(Traffic, in_line_for=())
    site.state = from_version_2(site.state)
    assert asked(site.play("bus none", 2), "bus") == [1]


def test_an_orange_passenger_has_its_article_and_the_fee_of_its_room():
    site = visited("DW@B1", more="treatment B2, garden C2").play("see A1 DW@B1")
    assert site.offered()["diagnose orange B2"].detail.startswith("Fee $23;")
    assert "now an orange patient" in site.play("diagnose orange B2").events[0].text
