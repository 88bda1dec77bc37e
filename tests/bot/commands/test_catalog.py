"""The lists in `bot.commands` are written by hand, so these tests check that they leave nothing out."""

from importlib import import_module
from pkgutil import walk_packages

from discord import app_commands

import bot.commands
from bot.commands import CONTROLS, make_bot

MODULES = [import_module(module.name) for module in walk_packages(bot.commands.__path__, "bot.commands.")]


def test_every_command_that_is_written_is_handed_to_the_bot(tmp_path):
    written = set()
    for module in MODULES:
        written |= {value for value in vars(module).values() if isinstance(value, app_commands.Command)}
    tree = make_bot(tmp_path / "unopened.sqlite3").tree
    assert written == {command for command in tree.walk_commands() if isinstance(command, app_commands.Command)}


def test_every_control_is_listed_and_no_two_share_an_action():
    actions = []
    for module in MODULES:
        actions += getattr(module, "CONTROLS", {})
    assert sorted(actions) == sorted(CONTROLS)
