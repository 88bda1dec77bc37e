from itertools import combinations
from random import Random

import pytest
from PIL import ImageChops

from bench.clinic.fullest import packed
from games.clinic.plot import FLOORS, above, plot_of
from render import palette
from render.canvas import Area
from render.clinic import pictures, tokens
from render.clinic.building import Building
from render.clinic.layout import lay_out
from render.clinic.rooms import floor_area
from render.picture import Picture, Player
from tests.games.clinic.site import GAME, Site
from tests.games.playing import decisions

PLAYERS = [Player(name) for name in ("Ada", "Bo", "Cy", "Di")]
UPSTAIRS = "cardiology A1/1, treatment A2/1"


def building(site, path=None):
    """Return the clinic as a spectator sees it, or as the panel's step at the path does."""
    view = GAME.view(site.state, None if path is None else 0)
    marks = {} if path is None else dict(site.step(path).marks)
    return next(picture for picture in pictures(view, PLAYERS[:2], marks) if picture.subject == "clinic-1")


def test_one_picture_names_the_rooms_of_every_floor_and_each_floor_has_a_closer_look(words_on):
    site = Site("choose", more=UPSTAIRS)
    assert {"B1 hub", "Psychiatry", "A1/1 hub", "Cardiology", "A2/1", "Floor 1"} <= set(words_on(building(site)))
    drawn = {picture.subject: picture for picture in pictures(GAME.view(site.state, None), PLAYERS[:2], {})}
    assert "Cardiology" in words_on(drawn["clinic-1-1"])
    assert "Cardiology" not in words_on(drawn["clinic-1-0"])
    assert "clinic-2-0" not in drawn


@pytest.mark.parametrize(
    ("more", "reasons"),
    [
        ("", []),
        ("treatment C1", ["No supply"]),
        ("treatment A3", ["No hub"]),
        ("treatment D3", ["No hub", "No supply"]),
        ("triage D3", ["No entrance"]),
    ],
)
def test_a_room_that_does_not_work_says_why(words_on, more, reasons):
    assert [word for word in words_on(building(Site("choose", more=more))) if word.startswith("No ")] == reasons


def test_an_upper_floors_closer_look_is_closer_and_keeps_its_rooms_in_their_true_places():
    plot, room = plot_of("4x3"), Area(0, 72, 960, 1036)
    modules = ["B2", "C2", "C3", "B2/1", "C3/1"]
    whole, closer = lay_out(plot, modules, [0, 1], room), lay_out(plot, modules, [1], room)
    assert closer.cells.keys() == {"B2/1", "C2/1", "B3/1", "C3/1"}
    assert closer.cell("B2/1").width > 2 * whole.cell("B2/1").width
    assert closer.cell("B2/1").right < closer.cell("C3/1").x
    assert closer.cell("B2/1").bottom < closer.cell("C3/1").y


def test_offering_a_room_hides_nobody_in_it():
    view = GAME.view(Site("choose", people="DW@A1 N@A1 PR@A1 PY@A1").state, 0)
    plain, offered = (Building(view, 0, "Ada", [0], marks) for marks in ({}, {"A1": "A1"}))
    images = [Picture("", "", [], each.paint, height=each.height).draw() for each in (plain, offered)]
    changed = ImageChops.difference(*images)
    floor = floor_area(plain.layout.cell("A1")).grown(-6)
    assert changed.getbbox()
    assert not changed.crop((floor.x, floor.y, floor.right, floor.bottom)).getbbox()


def test_everyone_differs_without_colour(monkeypatch):
    monkeypatch.setattr(tokens, "LEVEL_INKS", [palette.WHITE] * 4)
    codes = ["DW", "DY", "DO", "DR", "PW", "PY", "PO", "PR", "N", "O"]
    greys = {building(Site("choose", people=f"{code}@A1")).draw().convert("L").tobytes() for code in codes}
    assert len(greys) == len(codes)


def test_a_nurse_in_a_crowd_has_her_own_letter(words_on):
    words = words_on(building(Site("choose", people="DW@A1 DY@A1 N@A1 O@A1")))
    # The orderly has no O, which means orange.
    assert [words.count(letter) for letter in "WYNO"] == [1, 1, 1, 0]


def test_a_card_names_the_roles_of_its_people(words_on):
    assert "Nurses + orderly" in words_on(building(Site("choose", people="N@out N@out O@out")))


def test_the_proposal_draws_the_routes_that_accept_then_walks(words_on):
    site = Site("move", people="DW@B1 PW@cardiology", more=UPSTAIRS)
    before = GAME.dump(site.state)
    proposed = building(site, path="")
    # The patient comes in at A1 and takes two more steps. The doctor takes three.
    cards = [word for word in words_on(proposed) if word.endswith((" A2/1", " time"))]
    assert cards == ["B1 to A2/1", "Doctor, 3 time", "Into A2/1", "Patient, 3 time"]
    assert "If you accept these walks: 6 time in all" in words_on(proposed)
    assert GAME.dump(site.state) == before
    assert not set(cards) & set(words_on(building(site)))
    walked = building(site.play("accept walks"))
    assert walked.lines[-2:] == proposed.lines[-2:]
    assert walked.lines[-1].startswith("white patient (cardiology): outside → A1 → ")


def test_a_route_is_drawn_in_the_building_and_stays_until_the_next_action():
    site = Site("move", people="DW@B1 PW@psychiatry").play("accept").end_round()
    with_routes = building(site)
    assert "white doctor: B1 → A1, 1 time" in with_routes.lines
    trips, site.mine.trips, site.mine.news = site.mine.trips, (), ()
    ground = (0, 0, 960, 400)
    assert ImageChops.difference(with_routes.draw().crop(ground), building(site).draw().crop(ground)).getbbox()
    site.mine.trips = trips
    site.play("choose hire").play("choose hire", seat=1)
    assert not any("→" in line for line in building(site).lines)


def test_every_place_on_offer_is_marked_even_on_a_floor_not_yet_built(words_on):
    site = Site("build")
    written = words_on(building(site, path="supply"))
    places = site.places("supply")
    assert "A1/1" in places
    for place in places:
        assert f"↑ {place}" in written if "/" in place else written.count(place) == 2


@pytest.mark.parametrize("size", ["4x3", "3x3"])
def test_any_clinic_has_all_its_rooms_inside_the_picture_and_apart(size):
    plot, room, random = plot_of(size), Area(0, 72, 960, 1086), Random(0)
    for _ in range(60):
        towers = random.sample(plot.ground, random.randint(1, 6))
        modules = [above(space, floor) for space in towers for floor in range(random.randint(1, FLOORS))]
        layout = lay_out(plot, modules, range(1 + max(int(space[3:] or 0) for space in modules)), room)
        assert layout.bottom <= room.bottom
        assert {*modules, *plot.ground} <= layout.cells.keys()
        assert all(cell.x > 0 and cell.right < 960 for cell in layout.cells.values())
        for one, other in combinations(layout.cells.values(), 2):
            assert one.right < other.x or other.right < one.x or one.bottom < other.y or other.bottom < one.y


@pytest.mark.parametrize("seed", range(3))
def test_a_clinic_packed_beyond_any_real_game_still_shows_every_room(words_on, seed):
    view = GAME.view(packed(seed, 8, 6, 12), 0)
    drawn = pictures(view, PLAYERS, dict(GAME.choices(view).marks))
    picture = next(picture for picture in drawn if picture.subject == "clinic-1")
    assert set(view.clinics[0].modules) <= {word.removesuffix(" hub") for word in words_on(picture)}
    assert len(picture.png()) < 200_000


def test_a_four_player_game_has_news_after_each_phase_and_keeps_to_its_budget():
    news = {}
    for state, _, _ in decisions(GAME, 4, {}, 0):
        if GAME.phase(state) not in news:
            drawn = pictures(GAME.view(state, None), PLAYERS, {})
            news[GAME.phase(state)] = [picture for picture in drawn if picture.news]
    assert all(posted[0].shared for posted in news.values())
    assert all(len(posted) == 1 for phase, posted in news.items() if not phase.endswith("choose-1"))
    assert any(len(posted) > 1 for posted in news.values())
    assert sum(map(len, news.values())) < 80
