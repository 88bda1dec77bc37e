import pytest
from PIL import ImageChops

from games.clinic.pieces import LEVELS
from render import palette
from render.clinic import figures, pictures
from render.picture import Player
from tests.games.clinic.site import GAME, Site, levels

PLAYERS = [Player("Ada"), Player("Bo"), Player("Cy"), Player("Di")]


def picture(site, subject, seat=0, players=PLAYERS):
    drawn = pictures(GAME.view(site.state, seat), players[: site.state.seats], {})
    return next(each for each in drawn if each.subject == subject)


def grey(site, subject, seat=0, players=PLAYERS):
    return picture(site, subject, seat, players).draw().convert("L")


def changed(first, second):
    return ImageChops.difference(first, second).getbbox()


@pytest.mark.parametrize(("task", "subject"), [("choose", "town"), ("hire", "university"), ("admit", "book")])
def test_a_step_has_one_picture_which_shows_the_players_own_people(task, subject):
    site = Site(task, people="DY@B1 PO@psychiatry")
    assert site.step().subjects == (subject,)
    assert "You have yellow doctor and orange patient (psychiatry)" in picture(site, subject).lines
    for other in ("DR@B1 PO@psychiatry", "DY@B1 PW@psychiatry", "DY@B1 PO@psychiatry PO@psychiatry"):
        assert changed(grey(site, subject), grey(Site(task, people=other), subject))


def test_the_front_of_a_queue_is_on_the_right():
    before = grey(Site("admit").book("WYYW", "", ""), "book")
    front = changed(before, grey(Site("admit").book("RYYW", "", ""), "book"))
    back = changed(before, grey(Site("admit").book("WYYR", "", ""), "book"))
    assert back[2] < front[0]


def test_levels_differ_by_more_than_their_colour(monkeypatch):
    monkeypatch.setattr(figures, "LEVEL_INKS", [palette.MIST] * len(LEVELS))
    site = Site("hire")
    drawn = set()
    for letter in "WYOR":
        site.state.university = levels(letter * 3)
        drawn.add(grey(site, "university").tobytes())
    assert len(drawn) == len(LEVELS)


def test_the_book_says_which_services_have_a_working_room():
    working, unsupplied = Site("admit"), Site("admit", "psychiatry B1, treatment A1, entrance A1n")
    assert "You have a working room for psychiatry" in picture(working, "book").lines
    assert "You have a working room for no service" in picture(unsupplied, "book").lines
    assert changed(grey(working, "book"), grey(unsupplied, "book"))


@pytest.mark.parametrize("track", ["money", "popularity", "time"])
def test_a_track_changes_only_its_own_clinics_part_of_the_comparison(track):
    site = Site("choose")
    before = grey(site, "clinics")
    setattr(site.state.clinics[1], track, 27)
    _, top, _, _ = changed(before, grey(site, "clinics"))
    assert top > before.height // 2


def test_a_long_name_stays_on_its_sign():
    site = Site("choose")
    short, long = (grey(site, "clinics", players=[Player(name), Player("Bo")]) for name in ("Al", "W" * 32))
    assert changed(short, long)[2] < 410


def test_the_town_shows_the_thread_what_was_chosen_but_only_once_all_have():
    builds, hires = (Site("choose").play(f"choose {action}") for action in ("build", "hire"))
    for subject in ("town", "clinics"):
        assert not changed(grey(builds, subject, None), grey(hires, subject, None))
    for site in (builds, hires):
        site.play("choose admit", seat=1)
    assert "Ada chose Build; Bo chose Admit" in picture(builds, "town", None).lines
    assert changed(grey(builds, "town", None), grey(hires, "town", None))


def test_the_supply_shows_what_is_sold_for_this_round_and_what_is_gone():
    site = Site("choose")
    drawn = [grey(site, "supply")]
    site.state.sold = ("cardiology",)
    drawn.append(grey(site, "supply"))
    site.state.supply["cardiology"] = 0
    drawn.append(grey(site, "supply"))
    assert len({image.tobytes() for image in drawn}) == 3
