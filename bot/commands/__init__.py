"""The slash commands and the handlers of controls, by subject. This file lists them all, and makes the bot."""

from functools import partial
from pathlib import Path

from aiohttp import TraceConfig
from discord.app_commands import Group

from bot.client import Command, WardRounds, discord_clock
from bot.commands.club import invitations, ladder, organising, queue, season_desk, seasons, table_list
from bot.commands.guide import front_door, learning, manual
from bot.commands.handling.answering import answer_control
from bot.commands.handling.club_context import in_servers_only
from bot.commands.people import my_tables, privacy, reminders, snooze, stats
from bot.commands.play import board, computers, log, planning, playing, preferences, replays, scripting, time_zone
from bot.commands.seats import lobby, pausing, seats, server
from bot.commands.solo import cabinet, challenge, challenge_play, goals, own_goals, play_imports, plays, try_again
from tables.host import Clock, Corrections


def _group(name: str, description: str, *commands: Command) -> Group:
    group = Group(name=name, description=description)
    for command in commands:
        group.add_command(command)
    return group


COMMANDS: tuple[Command | Group, ...] = (
    learning.learn,
    _group(
        "game",
        "Open and manage a table",
        lobby.new,
        invitations.invite,
        lobby.rematch,
        computers.hints,
        computers.lend,
        computers.reclaim,
        replays.replay,
        replays.export,
        replays.import_game,
        pausing.pause,
        pausing.resume,
        pausing.move,
        pausing.pace,
        pausing.end,
        seats.leave,
        seats.replace,
    ),
    queue.queue,
    playing.play,
    playing.undo,
    computers.hint,
    planning.plan,
    preferences.preferences,
    board.board,
    log.log,
    replays.review,
    reminders.reminders,
    reminders.away,
    reminders.nudge,
    my_tables.games,
    table_list.tables,
    stats.stats,
    _group(
        "goals",
        "Your solitaire goals and personal bests",
        cabinet.show_cabinet,
        own_goals.add,
        goals.log,
        goals.edit,
        goals.remove,
        goals.export,
    ),
    _group(
        "plays",
        "Your log of games played, here and on real tables",
        plays.show_log,
        plays.log,
        plays.edit,
        play_imports.import_plays,
        plays.export,
    ),
    challenge.challenge,
    ladder.ladder,
    in_servers_only(
        _group("season", "A tournament that runs itself", seasons.show_season, seasons.open_season, seasons.withdraw)
    ),
    in_servers_only(
        _group(
            "organise", "For organisers: free stalled tables", organising.show_tables, organising.seat, organising.move
        )
    ),
    server.server,
    privacy.privacy,
    manual.rules,
    front_door.show_help,
)
"""Each also has its place in `bot.ui.command_list.SUBJECTS`, by which /help lists it."""

CONTROLS = {
    **board.CONTROLS,
    **challenge.CONTROLS,
    **challenge_play.CONTROLS,
    **cabinet.CONTROLS,
    **computers.CONTROLS,
    **front_door.CONTROLS,
    **goals.CONTROLS,
    **invitations.CONTROLS,
    **ladder.CONTROLS,
    **learning.CONTROLS,
    **lobby.CONTROLS,
    **log.CONTROLS,
    **manual.CONTROLS,
    **my_tables.CONTROLS,
    **organising.CONTROLS,
    **own_goals.CONTROLS,
    **pausing.CONTROLS,
    **planning.CONTROLS,
    **play_imports.CONTROLS,
    **playing.CONTROLS,
    **plays.CONTROLS,
    **preferences.CONTROLS,
    **privacy.CONTROLS,
    **queue.CONTROLS,
    **reminders.CONTROLS,
    **replays.CONTROLS,
    **scripting.CONTROLS,
    **season_desk.CONTROLS,
    **seasons.CONTROLS,
    **seats.CONTROLS,
    **server.CONTROLS,
    **snooze.CONTROLS,
    **stats.CONTROLS,
    **table_list.CONTROLS,
    **time_zone.CONTROLS,
    **try_again.CONTROLS,
}
"""Each key is the action in a control's id. None may be renamed or removed, since old messages keep their controls."""


def make_bot(
    database: Path,
    clock: Clock = discord_clock,
    contact: str = "",
    corrections: Corrections | None = None,
    paced: bool = False,
    http_trace: TraceConfig | None = None,
) -> WardRounds:
    """Make the bot with all its commands and controls.

    `paced` keeps posts under Discord's rate limit. A simulator has no such limit, and its clock stands still.
    `http_trace` is told of each request to Discord.
    """
    return WardRounds(
        COMMANDS,
        partial(answer_control, CONTROLS),
        database=database,
        clock=clock,
        contact=contact,
        corrections=corrections or {},
        paced=paced,
        http_trace=http_trace,
    )
