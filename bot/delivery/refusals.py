"""Finding out why a table's channel is out of reach, once Discord has refused a post there."""

import discord

from bot.ui.errors import Error
from bot.ui.permissions import missing_permissions
from storage.table_rows import TableRow
from tables.seats.lost_channels import NO_SERVER, Loss


def loss_behind(client: discord.Client, row: TableRow, error: Error) -> Loss:
    """Return the cause of an error that is about the place."""
    if error.loss:
        return error.loss
    if row.guild_id and client.is_ready() and not client.get_guild(row.guild_id):
        return NO_SERVER
    channel = client.get_channel(row.channel_id)
    if channel is None and row.parent_id:
        channel = client.get_channel(row.parent_id)
    if isinstance(channel, discord.Thread | discord.abc.GuildChannel):
        missing = missing_permissions(channel, channel.permissions_for(channel.guild.me))
        if missing:
            return Loss(f"I have lost a permission there: {missing}.")
    return Loss("I am no longer allowed to post there.")
