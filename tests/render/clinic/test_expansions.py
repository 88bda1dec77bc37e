import pytest
from PIL import ImageChops

from games.clinic.pieces import OUTSIDE, Role
from games.clinic.rules.placement import put
from games.clinic.seventh_extension.bus_taxi.state import Traffic
from games.clinic.seventh_extension.generator.state import POWER, Rescues
from games.clinic.seventh_extension.h2o.state import Water
from games.clinic.seventh_extension.poor_taste.state import Dog
from games.clinic.seventh_extension.statues.state import Statue
from render.clinic import drawing, pictures
from render.picture import Player
from tests.games.clinic.site import GAME
from tests.render.clinic.modules import EVERY_MODULE, a_site, grey, layout_of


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
