import pickle
from random import Random

import pytest

from games import CATALOG
from render import ARTISTS
from render.orders import all_pictures, order_of
from render.picture import NEWS, ONLY, Player
from tests.render.test_encoding import pixels

PLAYERS = [Player("Ada"), Player("Ben")]


def views(game, moves=36, every=12):
    random, state = Random(1), game.start(len(PLAYERS), {}, 1)
    for number in range(1, moves + 1):
        if game.result(state):
            return
        seat = game.waiting_on(state)[0]
        game.apply(state, seat, random.choice(game.moves(state, seat)))
        if number % every == 5:
            yield game.view(state, seat)


def outline(picture):
    return picture.subject, picture.alt, picture.height, picture.shared, picture.news, picture.on_board


@pytest.mark.parametrize("key", CATALOG)
def test_a_picture_ordered_alone_is_the_one_that_the_artist_makes_among_all(key):
    game = CATALOG[key]
    for view in views(game):
        for picture in ARTISTS[key](view, PLAYERS, {}):
            [ordered] = order_of(game, None, view, PLAYERS, subjects=[picture.subject]).pictures()
            assert outline(ordered) == outline(picture)


@pytest.mark.parametrize("key", CATALOG)
def test_a_picture_has_the_same_pixels_after_its_way_to_a_worker(key):
    game = CATALOG[key]
    *_, view = views(game)
    for picture in all_pictures(game, None, view, PLAYERS, game.choices(view).marks):
        assert pixels(pickle.loads(pickle.dumps(picture.portable_png))()) == pixels(picture.png())


@pytest.mark.parametrize("key", CATALOG)
def test_an_artist_asked_for_the_news_makes_all_of_it_and_less_besides(key):
    game, spared, found = CATALOG[key], 0, 0
    for view in views(game, moves=150, every=6):
        everything, asked = (ARTISTS[key](view, PLAYERS, marks) for marks in ({}, {ONLY: NEWS}))
        news = [outline(picture) for picture in everything if picture.news]
        assert [outline(picture) for picture in asked if picture.news] == news
        found += len(news)
        spared += len(everything) - len(asked)
    assert found > 0
    assert spared > 0
