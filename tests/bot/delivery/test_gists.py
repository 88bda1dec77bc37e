"""In each game, a turn's line gives its outcome and leaves the steps to the log."""

import pytest

from bot.delivery.brief import brief
from games import CATALOG
from tests.games.playing import record


@pytest.mark.parametrize(
    ("key", "steps", "outcome"),
    [
        ("dice-hospital", ["Nurse in", "Rolled:", "finished the shift"], "** treated "),
        ("clinic", ["→", "drove off"], "spent "),
        ("rush-md", ["** stored ", "** gave #"], "restocked"),
    ],
)
def test_the_steps_of_a_turn_are_left_out(key, steps, outcome):
    game = CATALOG[key]
    moves, _ = record(game, 3, {}, 0)
    state = game.load(moves[0][0])
    names = ["Al", "Bo", "Cy"]
    lines = []
    for _, seat, move in moves:
        lines += brief([event for event in game.apply(state, seat, move) if not event.secret], names)
    assert [line for line in lines if any(step in line for step in steps)] == []
    assert any(outcome in line for line in lines)
