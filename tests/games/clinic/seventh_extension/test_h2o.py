import pytest

from games.clinic.seventh_extension.h2o.hydration import hydrate
from games.clinic.seventh_extension.h2o.state import Water
from tests.games.clinic.seventh_extension.modules import move_begins, playing
from tests.games.clinic.site import clinic_from_version_1


def heatwave(round_number, *built, faucets=("A2",), **more):
    site = playing("h2o", "move", *built, **more)
    site.mine.update(Water, faucets=tuple(faucets))
    site.mine.popularity = 20
    return move_begins(site, round_number)


def test_the_printed_round_takes_ten_and_four_time():
    """A ground supply room with a faucet and two rooms beside it. Upstairs, a room with the other faucet."""
    built = "psychiatry C2, supply B2, treatment B3, treatment A2, supply C2/1, cardiology D2, treatment D2/1"
    doors = "entrance B3s, triage A1, entrance A1n, entrance D2e"
    site = heatwave(5, built, more=doors, people="O@B2 O@C2/1", faucets=("B2", "D2/1"), cars="")
    assert site.play("park").mine.walked == 2 + 4 + 4
    assert (site.play("stop").mine.walked, site.people) == (14, "O@B2 O@C2/1")
    assert (site.play("buy 0").mine.money, site.mine.cars) == (15 + 3 * 24 - 2 - (8 - 6), ())


@pytest.mark.parametrize(("round_number", "elders"), list(enumerate([0, 0, 1, 2, 3, 4], 1)))
def test_elders_come_by_the_round_and_die_without_a_room_or_water(round_number, elders):
    site = heatwave(round_number, people="N@B1", cars="").play("park; stop" if elders else "stop")
    assert (site.mine.popularity, site.mine.to_leave) == (20 - 5 * elders, elders)


def test_one_orderly_goes_back_for_each_bottle():
    site = playing("h2o", "move", people="O@A2", more="treatment B2")
    assert hydrate(site.state, site.mine, ("A2",), ("A1", "B2")).time == 4
    assert hydrate(site.state, site.mine, ("B1",), ("A1", "B2")).time == 2 + 1 + 1 + 1 + 1


def test_orderlies_end_in_supply_rooms_of_their_own_and_may_trade_them():
    site = playing("h2o", "move", "supply A1, treatment B1, supply C1", "O@A1 O@C1")
    assert hydrate(site.state, site.mine, ("A1",), ("B1",)).time == 2


def test_an_elders_car_sends_someone_away_when_there_is_no_street():
    site = playing("h2o", "move", people="DW@B1 N@B1")
    site.mine.cars = tuple(site.state.plot.borders)
    assert sorted(move_begins(site, 3).moves()) == ["dismiss DW@B1", "dismiss N@B1"]
    assert (site.play("dismiss N@B1").people, site.mine.walked) == ("DW@B1", 2)


def test_the_second_faucet_costs_four_beyond_the_two_components_and_there_is_no_third():
    site = playing("h2o", "build")
    site.mine.update(Water, faucets=("A2",))
    site.play("build garden D1; build garden D2").refuses("faucet A2", "module that has none")
    assert (site.play("faucet A1").mine.money, site.waiting) == (15 - 2 - 4, [1])


def test_the_panel_tells_of_the_water_or_of_the_deaths():
    assert "Watering 1 elder: +$24, +2 time" in str(heatwave(3, people="O@A2", cars="").play("park").step().facts)
    assert "1 elder will die" in str(heatwave(3, people="N@B1", cars="").play("park").step().facts)


def test_what_rules_version_1_saved_is_kept():
    clinic = clinic_from_version_1({"faucet": ["A2"], "elders": ["A1", "out"]}, {"elders' cars": 2, "watered": 1})
    assert clinic.state_of(Water) == Water(faucets=("A2",), elders=("A1", "out"), elder_cars=2, watered=1)
