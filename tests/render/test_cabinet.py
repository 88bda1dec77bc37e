import pytest

from games import CATALOG
from render import canvas
from render.cabinet import emblems
from render.cabinet.exhibits import Display, Medal, Scores, Standing, Trophy
from render.cabinet.pictures import game_picture, overview_picture
from tests.render.test_pictures import check_png


def bare(game):
    return Display(game.key, game.title, list(map(Medal, game.medals)), list(map(Trophy, game.goals)), Scores())


def full(game):
    standings = list(Standing)
    trophies = [
        Trophy(goal, standings[number % 3], 12, 120, "with hints", "1 of 3", 1 / 3)
        for number, goal in enumerate(game.goals)
    ]
    medals = [Medal(name, True, "with hints") for name in game.medals]
    return Display(game.key, game.title, medals, trophies, Scores(900, 140.5, "self-reported", [-40, 0, 140.5]))


@pytest.mark.parametrize("fill", [bare, full])
def test_the_cabinet_is_drawn_with_no_word_cut_short(fill, monkeypatch):
    cut = []
    fitted = canvas.fitted

    def watched(text, *how):
        if fitted(text, *how) != text:
            cut.append(text)
        return fitted(text, *how)

    monkeypatch.setattr(canvas, "fitted", watched)
    displays = [fill(game) for game in CATALOG.values()]
    for picture in (overview_picture(displays), *map(game_picture, displays)):
        check_png(picture)
    assert cut == []


@pytest.mark.parametrize("game", CATALOG.values(), ids=CATALOG)
def test_the_text_form_names_every_medal_and_goal(game):
    words = game_picture(bare(game)).alt
    assert [name for name in (*game.medals, *(goal.title for goal in game.goals)) if name not in words] == []


@pytest.mark.parametrize("key", CATALOG)
def test_each_goal_has_an_emblem_of_its_own(key):
    assert set(emblems._EMBLEMS[key]) >= {goal.key for goal in CATALOG[key].goals}
