import pytest
from PIL import ImageChops

from games.clinic.pieces import OUTSIDE, Role
from games.clinic.rules.placement import put
from games.clinic.seventh_extension.bus_taxi.state import Traffic
from games.clinic.seventh_extension.generator.state import POWER, Rescues
from games.clinic.seventh_extension.h2o.state import Water
from games.clinic.seventh_extension.poor_taste.state import Dog
from games.clinic.seventh_extension.statues.state import Statue
from games.clinic.seventh_extension.street_lamps.state import Lamps
from render.clinic import drawing, pictures
from render.clinic.building import Building
from render.picture import Player
from tests.games.clinic.site import GAME, Site

EVERY_MODULE = {option.name: "on" for option in GAME.options if "on" in option.values}


def a_site():
    site = Site("choose", more="operating B2, treatment A1/1", people="DW@A1", cars="", options=EVERY_MODULE)
    site.mine.update(Statue, at="C3")
    return site


def grey(site):
    drawn = pictures(GAME.view(site.state, None), [Player("Ada"), Player("Bo")], {})
    return next(picture for picture in drawn if picture.subject == "clinic-1").draw().convert("L")


def layout_of(site):
    return Building(GAME.view(site.state, None), 0, "Ada", [0, 1], {}).layout


@pytest.mark.parametrize(
    ("kind", "change"),
    [
        (Statue, {"at": "D3"}),
        (Dog, {"at": "A1"}),
        (Dog, {"poops": 2}),
        (Water, {"faucets": ("A2",)}),
        (Water, {"elders": ("A1",)}),
        (Water, {"elders": (OUTSIDE,)}),
        (Traffic, {"passengers": 2}),
        (Rescues, {"room": "B2"}),
    ],
)
def test_what_a_module_keeps_shows_without_colour(kind, change):
    site = a_site()
    before = grey(site)
    site.mine.update(kind, **change)
    assert grey(site).tobytes() != before.tobytes()


@pytest.mark.parametrize("street", ["D2n", "D2e"])
def test_each_vehicle_has_its_own_shape_on_either_kind_of_street(street):
    site = a_site()
    drawn = {grey(site).tobytes()}
    for kind in ("bus", "taxi", "truck"):
        site.mine.vehicles = {site.state.plot.street_at[street]: kind}
        drawn.add(grey(site).tobytes())
    assert len(drawn) == 4


@pytest.mark.parametrize("street", ["D2n", "D2e"])
@pytest.mark.parametrize("kind", ["bus", "taxi", "truck"])
def test_a_vehicle_bears_its_name(kind, street, words_on):
    site = a_site()
    site.mine.vehicles = {site.state.plot.street_at[street]: kind}
    drawn = pictures(GAME.view(site.state, None), [Player("Ada"), Player("Bo")], {})
    words = words_on(next(picture for picture in drawn if picture.subject == "clinic-1"))
    assert {"Bus", "Taxi", "Truck"} & set(words) == {kind.title()}


def test_a_lamp_lights_the_streets_that_meet_at_it_and_no_others():
    site = a_site()
    dark = grey(site)
    site.mine.update(Lamps, corners=("D2nw",))
    lit = grey(site)
    gains = {}
    for side in ("D2n", "D2w", "C2n", "D1w", "D2s", "D2e"):
        x, y = layout_of(site).point(side)
        # The middle of a street has its broken line.
        gains[side] = lit.getpixel((x + 9, y + 9)) - dark.getpixel((x + 9, y + 9))
    assert {side for side, gain in gains.items() if gain > 80} == {"D2n", "D2w", "C2n", "D1w"}


def test_a_flask_decorates_its_doctors_room():
    site = a_site()
    before = grey(site)
    site.mine.change(site.mine.everyone(Role.DOCTOR)[0], carries="flask")
    _, top, _, bottom = ImageChops.difference(before, grey(site)).getbbox()
    room = layout_of(site).cell("A1")
    assert top < room.y
    assert bottom > room.bottom


def test_each_floor_can_be_drawn_alone_with_every_module_in_play():
    site = a_site()
    put(site.mine, POWER, "A2/1")
    site.mine.update(Lamps, corners=("D2nw",))
    site.mine.update(Dog, poops=1)
    site.mine.change(site.mine.everyone(Role.DOCTOR)[0], carries="flask")
    drawn = pictures(GAME.view(site.state, None), [Player("Ada"), Player("Bo")], {})
    floors = [picture.draw().tobytes() for picture in drawn if picture.subject.startswith("clinic-1-")]
    assert len(set(floors)) == 2


@pytest.mark.parametrize("missing", EVERY_MODULE)
def test_the_pictures_are_drawn_without_any_one_modules_drawing(missing, monkeypatch):
    load = drawing._drawing_for
    monkeypatch.setattr(drawing, "_drawing_for", lambda name: drawing.Drawing() if name == missing else load(name))
    site = a_site()
    put(site.mine, POWER, "A2/1")
    site.mine.vehicles = {"C1n": "bus", "D1n": "truck"}
    drawn = {each.subject: each for each in pictures(GAME.view(site.state, 0), [Player("Ada"), Player("Bo")], {})}
    for subject in ("clinic-1", "supply", "university"):
        assert drawn[subject].draw().height == drawn[subject].height
