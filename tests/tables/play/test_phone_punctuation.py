from random import Random

import pytest

from games import CATALOG
from tables.parsing.typed_options import read_options

DRESSINGS = ["„{}“", "“{}”.", "‘{}.’", "« {} »", '"{}"', "`{}`", "{}.", "{}. ", "「{}」。"]


@pytest.mark.parametrize("game", CATALOG.values(), ids=CATALOG)
def test_a_move_in_quotes_or_with_a_full_stop_is_the_same_move(game):
    random, state = Random(1), game.start(seats=2, options={}, seed=1)
    for _ in range(80):
        if not (seats := game.waiting_on(state)):
            break
        move = random.choice(game.moves(state, seats[0]))
        for dressing in DRESSINGS:
            assert game.parse(state, seats[0], dressing.format(move)) == move
        game.apply(state, seats[0], move)


@pytest.mark.parametrize("dressing", DRESSINGS)
def test_options_are_forgiven_too(dressing):
    typed = dressing.format("superbug=“on”, no administrators")
    assert read_options(CATALOG["dice-hospital"], typed) == {"superbug": "on", "administrators": "off"}
