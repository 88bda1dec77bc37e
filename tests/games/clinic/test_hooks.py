"""A game is handed its expansions. `GiftShop` is a small whole one, and a pattern for the next."""

import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from engine import BadSetup, Components, Event, Option
from engine.components import Valued
from games.clinic.box import Amount, Section
from games.clinic.game import ClinicGame
from games.clinic.points import Expansion, Offer, Question
from games.clinic.state import ExpansionState
from render import ARTISTS
from render.picture import Player
from tests.games.clinic.site import GAME


class ShopNumbers(Section, frozen=True):
    gift_points: Valued[Amount] = Valued(2, "H")


class Shop(ExpansionState, frozen=True):
    key = "gift-shop"
    gifts: int = 0


def stock_a_gift(position, seat):
    clinic = position.clinics[seat]
    clinic.update(Shop, gifts=clinic.state_of(Shop).gifts + 1)
    position.supply["gift"] -= 1
    return [Event("stocked a gift", seat)]


class GiftShop(Expansion):
    option = Option("gift-shop", "Gift Shop", "Gifts score at the end.")
    numbers_type = ShopNumbers
    state_type = Shop

    def about(self, box):
        return f"Each round you may stock a gift, which scores {box.numbers_of(ShopNumbers).gift_points.value}."

    def set_up(self, state):
        state.supply["gift"] = 6 * state.seats

    def round_begins(self, state):
        for clinic in state.clinics:
            clinic.asks += ("gift",)

    def question(self, position, seat, ask):
        if ask != "gift":
            return None
        offers = [Offer("gift one", "Stock one", partial(stock_a_gift, position, seat)), Offer("gift none", "No", list)]
        return Question("Stock a gift", "It scores at the end.", offers)

    def final_score(self, position, clinic):
        return [("Gifts", clinic.state_of(Shop).gifts * position.box.numbers_of(ShopNumbers).gift_points.value)]


class Visitors(Expansion):
    """This one is written as release 0.1.0 had them written."""

    option = Option("visitors", "Visitors", "A visitor comes each round.")

    def laid_out(self, state, seat):
        state.clinics[seat].keep("bench", "B2")

    def round_begins(self, state):
        for clinic in state.clinics:
            clinic.count("visitors", len(clinic.kept("bench")))

    def final_score(self, position, clinic):
        return [("Visitors", clinic.tally("visitors"))]


def solo_score_sheet(game, options, components=None):
    """Let the easy player play, with the state saved and loaded at every move."""
    state = game.start(1, options, 0, components)
    while game.waiting_on(state):
        game.apply(state, 0, game.parse(state, 0, game.decide(game.view(state, 0), "easy", 0).move))
        state = game.load(game.dump(state), components)
    return dict(game.result(state).lines[0])


def with_extension_number(name, value):
    data = GAME.components.data()
    data["extension"][name] = {"value": value, "standing": "H"}
    return Components.of(data)


def test_a_game_with_no_expansions_offers_none_and_plays_to_the_end():
    game = ClinicGame()
    assert [option.name for option in game.options] == ["plot", "difficulty", "first-player", "goal"]
    assert len(solo_score_sheet(game, {})) == 7


def test_a_new_expansion_is_asked_saved_and_scored_with_its_default_numbers():
    assert solo_score_sheet(ClinicGame([GiftShop()]), {"gift-shop": "on"})["Gifts"] == 6 * 2


def test_a_new_expansion_reads_its_numbers_from_the_components():
    topics = ClinicGame([GiftShop()]).topics(with_extension_number("gift_points", 5))
    assert topics[-1].text == "Each round you may stock a gift, which scores 5."


def test_a_new_expansion_needs_no_advice_and_no_drawing():
    game = ClinicGame([GiftShop()])
    state = game.start(1, {"gift-shop": "on"})
    while state.round < 1:
        game.apply(state, 0, game.moves(state, 0)[0])
    view = game.view(state, 0)
    assert game.choices(view).prompt == "Stock a gift"
    decision = game.decide(view, "hard", 0)
    assert (decision.move, decision.why) == ("gift one", "It scores at the end.")
    assert all(picture.draw() for picture in ARTISTS["clinic"](view, [Player("Ann")], {}))


def test_an_expansion_written_for_the_first_release_still_keeps_its_places_and_counts():
    assert solo_score_sheet(ClinicGame([Visitors()]), {"visitors": "on"})["Visitors"] == 6


@pytest.mark.parametrize(
    ("name", "value", "reason"),
    [("gift_pints", 5, "unknown field `gift_pints`"), ("gift_points", -1, r"extension\.gift_points")],
)
def test_a_misspelt_or_impossible_number_is_refused_by_name(name, value, reason):
    with pytest.raises(BadSetup, match=reason):
        ClinicGame([GiftShop()]).start(1, components=with_extension_number(name, value))


def test_the_base_game_imports_no_module():
    """This needs a fresh interpreter, in which the catalog's own import of the modules is left out."""
    script = """
import sys, types
sys.modules["games"] = games = types.ModuleType("games")
games.__path__ = ["games"]
from games.clinic.game import ClinicGame
from render.clinic import pictures
from render.picture import Player
game = ClinicGame()
for picture in pictures(game.view(game.start(1), 0), [Player("Ann")], {}):
    picture.draw()
print([name for name in sys.modules if "seventh_extension" in name or "clinic.expansions" in name])
"""
    root = Path(__file__).parents[3]
    run = subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True, text=True, check=True)
    assert run.stdout == "[]\n"
