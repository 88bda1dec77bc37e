"""The slash commands, grouped by subject."""

from pathlib import Path
from typing import Any

from discord import app_commands

from bot.client import WardRounds, discord_clock
from bot.commands import game, looking, manual, playing
from tables.host import Clock

COMMANDS: tuple[app_commands.Command[Any, ..., None] | app_commands.Group, ...] = (
    game.group,
    playing.play,
    playing.undo,
    looking.board,
    looking.log,
    manual.rules,
    manual.help,
)


def make_bot(database: Path, clock: Clock = discord_clock) -> WardRounds:
    bot = WardRounds(database, clock)
    for command in COMMANDS:
        bot.tree.add_command(command)
    return bot
