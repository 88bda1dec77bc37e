"""A made-up game whose state changes shape twice: `gold` becomes `coins`, and then a purse for each seat."""

import json
from copy import copy

import pytest
from msgspec import Struct
from msgspec.structs import replace

from engine import Chance
from engine.base import BaseGame
from engine.saving import LaterRules


class Box:
    pass


class Position(Struct, kw_only=True):
    box: Box
    purses: list[int]

    def copy(self):
        return replace(self, purses=list(self.purses))


class State(Position, kw_only=True):
    chance: Chance
    bids: tuple[int, int]

    def copy(self):
        return replace(super().copy(), chance=copy(self.chance))

    def known_to(self, seat):
        return {"bid": None if seat is None else self.bids[seat]}


class View(Position, kw_only=True):
    seat: int | None
    waiting: tuple[int, ...]
    bid: int | None


def change_gold_for_coins(saved):
    saved["coins"] = saved.pop("gold") * 10


def share_out_the_coins(saved):
    saved["purses"] = [saved.pop("coins") // 2] * 2


class Auction(BaseGame):
    state_type = State
    view_type = View
    upgrades = (change_gold_for_coins, share_out_the_coins)

    def make_box(self, components):
        return Box()

    def waiting_on(self, state):
        return [1]


GAME = Auction("")
SECRETS = {"chance": {"key": "AAAA"}, "bids": [4, 7]}
SEEN = {"seat": None, "waiting": [1], "bid": None}
EARLIER_SHAPES = [{"gold": 3}, {"rules_version": 1, "gold": 3}, {"rules_version": 2, "coins": 30}]


def saved(fields):
    return json.dumps({"box": None} | fields).encode()


@pytest.mark.parametrize("fields", EARLIER_SHAPES)
def test_a_state_and_a_view_take_each_later_upgrade_in_order(fields):
    state = GAME.load(saved(fields | SECRETS))
    assert (state.purses, state.bids) == ([15, 15], (4, 7))
    assert GAME.load_view(saved(fields | SEEN)) == GAME.view(state)


def test_a_save_names_the_present_rules_and_is_not_upgraded_again():
    state = GAME.load(saved({"gold": 3} | SECRETS))
    assert json.loads(GAME.dump(state))["rules_version"] == GAME.rules_version == 3
    assert json.loads(GAME.dump_view(GAME.view(state)))["rules_version"] == 3
    assert GAME.load(GAME.dump(state)) == state


def test_a_save_from_later_rules_is_refused_by_its_version():
    with pytest.raises(LaterRules, match="version 4, and this release reads up to 3"):
        GAME.load(saved({"rules_version": 4, "purses": [1, 1]} | SECRETS))


def test_a_version_that_never_was_is_refused():
    with pytest.raises(ValueError, match="no rules version 0"):
        GAME.load(saved({"rules_version": 0, "coins": 30} | SECRETS))


def test_a_view_has_its_own_seats_secret_and_does_not_follow_the_state():
    state = GAME.load(saved({"gold": 3} | SECRETS))
    view = GAME.view(state, 1)
    state.purses[0] = 0
    assert (view.seat, view.waiting, view.bid, view.purses) == (1, (1,), 7, [15, 15])
