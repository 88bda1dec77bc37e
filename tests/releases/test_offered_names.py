"""The Python that releases have offered to programs. `offered.json` only ever grows.

It gives each name's members with their parameters, and under "()" the parameters of the name itself.
"""

import inspect
import json
from pathlib import Path
from pkgutil import resolve_name

import pytest

from bot.commands import make_bot
from games import CATALOG
from render import ARTISTS
from render.picture import Picture, Player

OFFERED = json.loads((Path(__file__).parent / "offered.json").read_text("utf-8"))
RELEASED_GAMES = ["dice-hospital", "clinic", "rush-md"]


def assert_takes(function, released):
    """The released parameters come first, in their order, and any new one has a default."""
    parameters = list(inspect.signature(function).parameters.values())
    assert [parameter.name for parameter in parameters[: len(released)]] == released
    assert all(parameter.default is not parameter.empty for parameter in parameters[len(released) :])


@pytest.mark.parametrize("name", OFFERED)
def test_an_offered_name_imports_with_its_members_and_parameters(name):
    offered = resolve_name(name)
    for member, parameters in OFFERED[name].items():
        if member == "()":
            assert_takes(offered, parameters)
        elif parameters is None:
            assert hasattr(offered, member) or member in offered.__annotations__
        else:
            assert_takes(getattr(offered, member), parameters)


@pytest.mark.parametrize("key", RELEASED_GAMES)
def test_a_released_game_has_every_member_of_the_contract_and_an_artist(key):
    game = CATALOG[key]
    assert [member for member in OFFERED["engine:Game"] if not hasattr(game, member)] == []
    pictures = ARTISTS[key](game.view(game.start(1)), [Player("Red")], {})
    assert {type(picture) for picture in pictures} == {Picture}


def test_a_bot_is_made_from_a_path_and_can_be_told_to_stop_work(tmp_path):
    assert inspect.iscoroutinefunction(make_bot(tmp_path / "wardrounds.sqlite3").stop_work)
