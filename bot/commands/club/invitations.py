"""/game invite, a lobby's Invite, and the buttons that answer an invitation."""

from collections.abc import Sequence

import discord
from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.club_context import member
from bot.commands.handling.context import at_table, person
from bot.commands.handling.guests import find_guests, unpinged_card
from bot.commands.handling.options import ShortText, table_option
from bot.delivery.members import call_roll
from bot.ui.card import Card
from bot.ui.club.invitations import REFUSE, declined_card, inviting_card, refusing_card, seated_card
from bot.ui.controls import Signal
from bot.ui.replies import Reply, show, show_below
from bot.ui.text import bold, table_link
from tables.club.finding import invitations
from tables.posts import LobbyUpdate
from tables.refusals import Refused
from tables.table import Person, Table


@app_commands.command(description="Invite someone to your lobby")
@app_commands.describe(player="Whom to invite")
@table_option
async def invite(interaction: Interaction, player: discord.User, table: ShortText = "") -> None:
    await acknowledge(interaction)
    inviter = member(interaction)
    async with at_table(interaction, table) as lobby:
        invitations.check_inviter(lobby, inviter)
    lobby, [guest], unpinged = await _invite(interaction, lobby, [player.id])
    if unpinged:
        await show(interaction, unpinged_card(unpinged))
    else:
        await show(interaction, Card(f"{bold(guest.name)} is invited to {table_link(lobby)}."))


async def _on_invite(interaction: Interaction, signal: Signal) -> None:
    lobby = await interaction.client.host.look(signal.table)
    invitations.check_inviter(lobby, member(interaction))
    await show(interaction, inviting_card(lobby, interaction.user.id))


async def _on_people(interaction: Interaction, signal: Signal) -> None:
    lobby = await interaction.client.host.look(signal.table)
    invitations.check_inviter(lobby, member(interaction))
    lobby, _, unpinged = await _invite(interaction, lobby, [int(user_id) for user_id in signal.picked])
    await show(interaction, inviting_card(lobby, interaction.user.id))
    if unpinged:
        await show_below(interaction, unpinged_card(unpinged))


async def _invite(
    interaction: Interaction, lobby: Table, user_ids: Sequence[int]
) -> tuple[Table, list[Person], list[Person]]:
    """Return the lobby as it is afterwards, the guests, and those of them who are not pinged."""
    guests = await find_guests(interaction, user_ids, await _lobby_channel(interaction, lobby))
    async with interaction.client.host.session() as session:
        lobby = await session.table(lobby.id)
        unpinged = await invitations.invite(session, lobby, member(interaction), guests)
        lobby.posts.append(LobbyUpdate())
    return lobby, guests, unpinged


async def _lobby_channel(interaction: Interaction, lobby: Table) -> object:
    """An archived thread is not among the channels that the bot knows, so Discord is asked for it."""
    client, channel_id = interaction.client, lobby.row.lobby_channel_id
    return client.get_channel(channel_id) or await client.fetch_channel(channel_id)


async def _on_accept(interaction: Interaction, signal: Signal) -> None:
    host = interaction.client.host
    table = await host.look(signal.table)
    invitations.check_invited(table, interaction.user.id)
    guest = await _as_known_at(interaction, table)
    async with host.at(signal.table) as table:
        await invitations.accept(table, guest)
    await show(interaction, seated_card(table, guest.id))


async def _as_known_at(interaction: Interaction, table: Table) -> Person:
    """Someone who accepts in a DM may have left the table's server, or have another name there."""
    if interaction.guild_id == table.row.guild_id:
        return person(interaction)
    client = interaction.client
    roll = await call_roll(client, client.host, table.row.guild_id, [interaction.user.id])
    if roll.departed:
        raise Refused("You are no longer in that table's server.")
    if not roll.present:
        raise Refused("Discord did not say whether you are still in that table's server. Use /tables there.")
    return roll.present[0]


async def _on_decline(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.at(signal.table) as table:
        await invitations.decline(table, interaction.user.id)
    await show(interaction, declined_card(table))


async def _on_refusing(interaction: Interaction, signal: Signal) -> None:
    refusing = signal.word == REFUSE
    async with interaction.client.host.session() as session:
        await invitations.set_refusing(session, interaction.user.id, refusing)
    await show(interaction, refusing_card(refusing))


CONTROLS = {
    "invite": Control(_on_invite, Reply.PRIVATE),
    "invite-people": Control(_on_people),
    # A guest answers from a DM or from /tables, where the table is out of a spectator's reach.
    "invitation-accept": Control(_on_accept, Reply.PRIVATE, of_table=False),
    "invitation-decline": Control(_on_decline, Reply.PRIVATE, of_table=False),
    "invitations": Control(_on_refusing, Reply.PRIVATE),
}
