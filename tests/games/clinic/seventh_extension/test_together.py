"""The order of things where two modules meet. A test is skipped if one of its modules has been deleted."""

import pytest

from games.clinic.pieces import Role
from tests.games.clinic.seventh_extension.modules import MODULES, move_begins, playing


def together(names, *built, **more):
    if not set(names.split()) <= set(MODULES):
        pytest.skip(f"It needs {names}.")
    return playing(names, "move", *built, **more)


def crowded(people, round_number):
    """Begin Move with one truck, the round's elders, and no free street."""
    site = together("h2o food-truck", people=people)
    site.mine.vehicles = {"D3e": "truck"}
    site.mine.cars = tuple(street for street in site.state.plot.borders if street != "D3e")
    return move_begins(site, round_number)


def test_elders_come_before_lunch_so_one_who_is_sent_away_does_not_eat():
    site = crowded("DR@A1 " + "N@B1 " * 5 + "PR@A1", round_number=3)
    assert site.mine.walked == 0
    site.play("dismiss N@B1")
    assert (site.mine.died, site.people.split()[-1], site.mine.walked) == (0, "PR@A1", 4 + 2)


def test_the_only_patient_left_takes_both_worsenings_and_can_be_treated():
    site = crowded("DO@A1 " + "N@B1 " * 7 + "PW@A1 PY@psychiatry PY@psychiatry", round_number=4)
    site.play("dismiss PY@psychiatry; dismiss PY@psychiatry")
    assert (site.people.split()[-1], site.play("accept").mine.fees) == ("PO@A1", 20)


def test_an_elder_crosses_a_power_supply():
    built = "power-supply A1, treatment B1, psychiatry C1, supply B2, entrance A1n"
    site = move_begins(together("h2o generator", built, people="O@B2", cars=""), round_number=3)
    assert "An elder walked to B1 (4 time)" in [event.text for event in site.events]


def test_a_saved_patient_is_placed_after_the_falls_and_does_not_fall():
    people = "DW@A1 N@B1 N@B1 PR@psychiatry"
    site = together("generator partying", people=people, more="power-supply A1/1, operating B2")
    site.mine.change(site.mine.everyone(Role.DOCTOR)[0], carries="flask")
    assert site.play("shock PR@psychiatry; stop").people == "DWf@A1 N@B2 N@B2 PY@A1"
