"""Properties of whole games with every module. The sweep checks many more games in the same way."""

from random import Random

import pytest

from bench.clinic.promises import check_promises
from bench.clinic.same_cost import check_same_cost
from bench.clinic.sweep import mixed
from tests.games.clinic.site import GAME

EVERY_MODULE = {expansion.option.name: "on" for expansion in GAME.expansions}


@pytest.fixture(scope="module")
def decisions():
    """Return the state and the seat at each decision of two whole games."""
    found = []
    for seats, plot in ((1, "4x3"), (2, "3x3")):
        state, random = GAME.start(seats, EVERY_MODULE | {"plot": plot}, seed=seats), Random(seats)
        while waiting := GAME.waiting_on(state):
            seat = random.choice(waiting)
            found.append((state.copy(), seat))
            GAME.apply(state, seat, mixed(state, seat, random))
    return found


def test_two_ways_to_the_same_position_cost_the_same(decisions):
    random = Random(0)
    compared = {verb for state, seat in decisions for verb in check_same_cost(state, seat, random)}
    assert compared >= {"done", "park", "hire", "admit", "accept", "buy", "build"}


def test_whatever_a_panel_says_a_choice_will_do_is_what_playing_it_does(decisions):
    random = Random(0)
    kinds = {kind for state, seat in decisions for kind in check_promises(state, seat, random)}
    assert kinds >= {
        "price",
        "fees",
        "time",
        "savings",
        "red",
        "functional",
        "beds",
        "preview",
        "blocks",
        "final score",
    }
