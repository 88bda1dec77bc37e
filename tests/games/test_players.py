"""What every game's computer players must do."""

from itertools import islice

import pytest

from engine.players import LEVELS
from games import CATALOG
from tables.computers.thinking import think, thinking_seed
from tables.play.auto_moves import is_legal
from tests.games.playing import EVERY_EXAM, enough_decisions, nearest_seats
from tests.games.test_conformance import with_other_secrets


def everything(game):
    return EVERY_EXAM if game.key == "rush-md" else {one.name: "on" for one in game.options if "on" in one.values}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("game", "seats"),
    [
        pytest.param(game, seats, id=f"{game.key}-{seats}")
        for game in CATALOG.values()
        for seats in sorted({nearest_seats(game, 1), nearest_seats(game, 3)})
    ],
)
def test_the_choice_is_legal_explained_and_the_same_whatever_the_hidden_cards_and_coming_rolls(game, seats, level):
    """The positions come from another player, so the notes are out of date."""
    notes, tried = "", 0
    stride = 4 * seats + 1
    played = enough_decisions(game, seats, everything(game), seed=11, fewest=5 * stride + 1)
    for state, seat, _ in islice(played, 0, None, stride):
        decision = game.decide(view := game.view(state, seat), level, 5, notes)
        other = game.dump_view(game.view(with_other_secrets(game, state, seat), seat))
        assert think(game.key, None, other, level, 5, notes) == decision
        assert is_legal(game, state, seat, decision.move)
        assert decision.why or not game.may_hint(view)
        notes, tried = decision.notes, tried + 1
    assert tried > 5


def test_a_computers_seed_is_not_the_tables():
    assert len({7, *(thinking_seed(7, seat, turn) for seat in range(4) for turn in range(50))}) == 201
