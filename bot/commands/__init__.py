"""The slash commands, grouped by subject."""

from pathlib import Path
from typing import Any

from discord import app_commands

from bot.client import WardRounds, discord_clock
from bot.commands import (
    board,
    computers,
    goals,
    lobby,
    manual,
    my_tables,
    pausing,
    planning,
    playing,
    privacy,
    reminders,
    replays,
    seats,
    server,
)
from tables.host import Clock, Corrections

# These add their commands to the /game group.
__all__ = ["make_bot", "pausing", "replays", "seats"]

COMMANDS: tuple[app_commands.Command[Any, ..., None] | app_commands.Group, ...] = (
    lobby.group,
    playing.play,
    playing.undo,
    computers.hint,
    planning.plan,
    planning.preferences,
    board.board,
    board.log,
    reminders.reminders,
    reminders.away,
    reminders.nudge,
    my_tables.games,
    my_tables.stats,
    goals.group,
    server.server,
    privacy.privacy,
    manual.rules,
    manual.help,
)


def make_bot(
    database: Path,
    clock: Clock = discord_clock,
    contact: str = "",
    corrections: Corrections | None = None,
    paced: bool = False,
) -> WardRounds:
    """`paced` keeps posts under Discord's rate limit. A simulator has none, and its clock stands still."""
    bot = WardRounds(database, clock, contact, corrections or {}, paced)
    for command in COMMANDS:
        bot.tree.add_command(command)
    return bot
