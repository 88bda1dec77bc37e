"""An expansion changes the base game through the named points alone."""

import pytest

from engine import Event, Option
from games.clinic import points
from games.clinic.rooms import functional_rooms
from tests.games.clinic.site import GAME, Site


class Flood(points.Expansion):
    option = Option("flood", "a pump", "For this test.")

    def room_works(self, position, clinic, room):
        return room != "B2"

    def closed_to(self, position, clinic, person):
        return frozenset({"B1"})

    def room_fee(self, position, clinic, room):
        return 10

    def statement(self, position, clinic):
        return [("Pumping", -2)]

    def popularity_surcharge(self, position, clinic):
        return 1

    def parking_cost(self, position, clinic, place):
        return place != "C2w"

    def parked(self, state, seat, place):
        return [Event("got wet", seat)]

    def final_score(self, position, clinic):
        return [("Dry feet", 7)]

    def may_win(self, position, clinic):
        return clinic is not position.clinics[0]


@pytest.fixture
def flooded(monkeypatch):
    monkeypatch.setattr(points, "EXPANSIONS", [Flood()])
    monkeypatch.setattr(GAME, "options", (*GAME.options, Flood.option))
    return lambda task, **more: Site(task, options={"flood": "on"}, **more)


def test_it_changes_rooms_routes_fees_and_the_statement_and_suggest_follows(flooded):
    site = flooded("move", people="DW@A1 PW@psychiatry", more="treatment B2, treatment C1")
    assert functional_rooms(site.state, site.mine) == ["A1"]
    assert "walk DW@A1 C1" not in site.moves()
    assert site.play("accept; buy 2").mine.money == 15 + 18 - 1 - 5 - 2 - 2 * 4


def test_it_changes_parking(flooded):
    site = flooded("hire", cars="").play("hire nurse; park")
    assert (site.mine.cars, site.events[-1].text) == (("C2w",), "got wet")


def test_it_changes_the_score_and_who_may_win_but_only_when_it_is_on(flooded):
    for site, scores, winners in ((flooded("business"), [7, 7], [1]), (Site("business"), [0, 0], [0, 1])):
        site.state.round = 6
        result = GAME.result(site.end_round().state)
        assert (result.scores, result.winners) == (scores, winners)
