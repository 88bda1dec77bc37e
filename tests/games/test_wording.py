import pytest

from bench.wording import slips_in, texts_of_a_game
from games import CATALOG


@pytest.mark.parametrize(
    "text", ["now a orange patient", "scores 1 points", "0 points ()", "Waiting for {4}", "took ."]
)
def test_a_slip_is_noticed(text):
    assert slips_in(text)


@pytest.mark.parametrize("game", CATALOG.values(), ids=CATALOG)
def test_a_random_game_with_every_switch_on_has_no_slip_of_wording(game):
    options = {option.name: "on" for option in game.options if "on" in option.values}
    texts = set(texts_of_a_game(game, game.seats[0], options, seed=0))
    assert len(texts) > 20
    assert [text for text in texts if slips_in(text)] == []
