"""/tables, and the buttons of its list."""

import discord
from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.checking_in import check_players
from bot.commands.handling.club_context import in_servers_only, member
from bot.commands.handling.context import person
from bot.ui.card import Card
from bot.ui.club import visibility
from bot.ui.club.invitations import seated_card
from bot.ui.club.table_list import KEEP, Asker, own_list_card, unstarted_card, watching_card, watching_text_card
from bot.ui.controls import Signal
from bot.ui.replies import Reply, show
from bot.ui.text import plain, table_link
from tables.club.finding import kept_list, listing
from tables.club.finding.listing import Viewer
from tables.club.settings import check_manager
from tables.people.preferences import settings_of
from tables.refusals import Refused
from tables.table import Table


@app_commands.command(description="See this server's open lobbies and running games, and join or watch one")
@in_servers_only
async def tables(interaction: Interaction) -> None:
    await acknowledge(interaction)
    await _show_list(interaction, page=0)


async def _on_page(interaction: Interaction, signal: Signal) -> None:
    await _show_list(interaction, int(signal.word or 0))


def _viewer(interaction: Interaction) -> Viewer:
    # This refuses a DM, and a server that the bot is not in.
    member(interaction)
    assert isinstance(interaction.user, discord.Member)
    return visibility.one_member(interaction.user, interaction.channel_id)


async def _show_list(interaction: Interaction, page: int) -> None:
    viewer = _viewer(interaction)
    async with interaction.client.host.session() as session:
        listed = await listing.list_tables(session, viewer, page)
        settings = await settings_of(session, viewer.user_id)
        kept = await kept_list.kept_by(session, viewer.guild_id)
    asker = Asker(viewer.user_id, settings.refuses_invitations, member(interaction).manages_server, kept is not None)
    await show(interaction, own_list_card(listed, asker))


async def _listed_table(interaction: Interaction, signal: Signal) -> Table:
    viewer = _viewer(interaction)
    async with interaction.client.host.session() as session:
        return await listing.listed_table(session, viewer, signal.table)


async def _on_join(interaction: Interaction, signal: Signal) -> None:
    if (await _listed_table(interaction, signal)).row.state is not None:
        # A game's players vote on the seat, so it matters who is still there.
        await check_players(interaction, signal.table)
    async with interaction.client.host.session() as session:
        table = await listing.listed_table(session, _viewer(interaction), signal.table)
        still_needed = await listing.join(table, person(interaction))
    if still_needed:
        card = Card(f"You have asked for the open seat at {table_link(table)}. It still takes {plain(still_needed)}.")
    else:
        card = seated_card(table, interaction.user.id)
    await show(interaction, card)


async def _on_watch(interaction: Interaction, signal: Signal) -> None:
    table = await _listed_table(interaction, signal)
    if table.row.state is None:
        await show(interaction, unstarted_card(table))
    else:
        await show(interaction, await watching_card(table, int(signal.word or 0)))


async def _on_watch_as_text(interaction: Interaction, signal: Signal) -> None:
    table = await _listed_table(interaction, signal)
    await show(interaction, watching_text_card(table, int(signal.word or 0)))


async def _on_keep(interaction: Interaction, signal: Signal) -> None:
    manager = member(interaction)
    check_manager(manager)
    async with interaction.client.host.session() as session:
        if signal.word == KEEP:
            await kept_list.keep(session, manager, _channel_for_list(interaction))
            card = Card(
                "The list will stand in this channel, and keep itself up to date. It shows only the tables that "
                "everyone here can see. Pin it to keep it at hand, or delete it to stop."
            )
        else:
            await kept_list.stop(session, manager)
            card = Card("This server keeps no list now. `/tables` still shows it to whoever asks.")
    await show(interaction, card)


def _channel_for_list(interaction: Interaction) -> int:
    if not isinstance(interaction.channel, discord.TextChannel):
        raise Refused("The list is kept in a text channel, since a thread would be archived. Use /tables in one.")
    if not (interaction.app_permissions.view_channel and interaction.app_permissions.send_messages):
        raise Refused("I cannot keep the list here without View Channel and Send Messages.")
    return interaction.channel.id


# The list reaches tables in other channels, so `listed_table` checks these in place of the usual check.
CONTROLS = {
    "tables": Control(_on_page, Reply.PRIVATE),
    "tables-page": Control(_on_page),
    "tables-keep": Control(_on_keep),
    "tables-join": Control(_on_join, Reply.PRIVATE, of_table=False),
    "watch": Control(_on_watch, Reply.PRIVATE, of_table=False),
    "watch-pictures": Control(_on_watch, of_table=False),
    "watch-text": Control(_on_watch_as_text, of_table=False),
}
