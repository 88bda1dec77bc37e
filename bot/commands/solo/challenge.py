"""/challenge: its menu, sharing a result, and a server's board and daily post."""

import discord
from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.context import person
from bot.delivery.members import call_roll
from bot.ui.challenges.cards import JOIN, POST_HERE, board_card, menu_card, shared_card
from bot.ui.controls import Signal
from bot.ui.permissions import NotInvited
from bot.ui.replies import Reply, show
from tables.people.rate_limit import BOARD_COST
from tables.refusals import Refused
from tables.solo.challenges import servers
from tables.solo.challenges.calendar import Challenge
from tables.solo.challenges.standings import result_to_share, standing_of


@app_commands.command(description="Play the daily puzzle or the weekly game, on the same deal as everyone")
async def challenge(interaction: Interaction) -> None:
    await acknowledge(interaction)
    await _show_menu(interaction)


def _open_challenges(now: float) -> list[Challenge]:
    return [Challenge.of_day(now), Challenge.of_week(now)]


async def _show_menu(interaction: Interaction) -> None:
    user_id, guild_id = interaction.user.id, interaction.guild_id
    async with interaction.client.host.session() as session:
        standings = [await standing_of(session, user_id, each) for each in _open_challenges(session.now)]
        server = await servers.settings_of(session, guild_id, user_id) if guild_id else None
    await show(interaction, menu_card(standings, server, interaction.permissions.manage_guild))


async def _on_menu(interaction: Interaction, signal: Signal) -> None:
    await _show_menu(interaction)


async def _on_share(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.session() as session:
        standing = await result_to_share(session, interaction.user.id, Challenge.with_id(signal.table))
    await show(interaction, shared_card(standing, person(interaction).name))


def _this_server(interaction: Interaction) -> int:
    if interaction.guild_id is None:
        raise Refused("That belongs to a server. Use /challenge in one that has me.")
    if interaction.client.get_guild(interaction.guild_id) is None:
        raise NotInvited
    return interaction.guild_id


async def _on_scores(interaction: Interaction, signal: Signal) -> None:
    """Show the board. Its names are asked of Discord, which also takes off those who have left the server."""
    client, user_id, guild_id = interaction.client, interaction.user.id, _this_server(interaction)
    async with client.host.session() as session:
        boards = [await servers.read_board(session, guild_id, user_id, each) for each in _open_challenges(session.now)]
    listed = {place.user_id for board in boards for place in board.places}
    roll = await call_roll(client, client.host, guild_id, listed - {user_id})
    async with client.host.session() as session:
        if roll.departed:
            boards = [await servers.read_board(session, guild_id, user_id, board.challenge) for board in boards]
        settings = await servers.settings_of(session, guild_id, user_id)
    names = {member.id: member.name for member in (*roll.present, person(interaction))}
    await show(interaction, board_card(boards, names, settings.on_board))


async def _on_listed(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.session() as session:
        await servers.set_on_board(session, _this_server(interaction), interaction.user.id, signal.word == JOIN)
    await _on_scores(interaction, signal)


async def _on_post(interaction: Interaction, signal: Signal) -> None:
    guild_id = _this_server(interaction)
    servers.check_manages(interaction.permissions.manage_guild)
    async with interaction.client.host.session() as session:
        if signal.word == POST_HERE:
            _check_may_post(interaction)
            await servers.start_posting(session, guild_id, interaction.channel_id or 0)
        else:
            await servers.stop_posting(session, guild_id)
    await _show_menu(interaction)


def _check_may_post(interaction: Interaction) -> None:
    if isinstance(interaction.channel, discord.Thread):
        raise Refused("A thread is archived when it goes quiet. Use /challenge in a channel, and press this there.")
    held = interaction.app_permissions
    if not held.view_channel or not held.send_messages:
        raise Refused("I cannot post here without View Channel and Send Messages.")


CONTROLS = {
    "challenge": Control(_on_menu, Reply.PRIVATE, of_table=False),
    "challenge-menu": Control(_on_menu, of_table=False),
    "challenge-share": Control(_on_share, Reply.PUBLIC, of_table=False),
    "challenge-scores": Control(_on_scores, Reply.PRIVATE, BOARD_COST, of_table=False),
    "challenge-listed": Control(_on_listed, cost=BOARD_COST, of_table=False),
    "challenge-post": Control(_on_post, of_table=False),
}
