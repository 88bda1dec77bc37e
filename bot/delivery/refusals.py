"""What Discord's refusals of a post mean."""

from http import HTTPStatus

import discord

from bot.ui.permissions import missing_permissions
from storage.table_rows import TableRow
from tables.seats.lost_channels import DELETED, LOCKED, NO_SERVER, Loss

THREAD_EXISTS = 160004
THREAD_ARCHIVED = 50083
DM_CLOSED = (
    50007,  # The user takes no messages from the bot.
    50278,  # The user shares no server with the bot.
)
BAD_CONTENT = (
    200000,  # AutoMod blocked the message.
    200001,  # AutoMod blocked the title.
    50035,  # The body is invalid.
    50006,  # The message is empty.
    40005,  # The request is too large.
    50045,  # A file is too large.
)

_UNKNOWN_CHANNEL = 10003
_UNKNOWN_SERVER = 10004
_UNKNOWN_MESSAGE = 10008
_THREAD_LOCKED = 160005
_LOSSES = {
    _UNKNOWN_CHANNEL: DELETED,
    _UNKNOWN_SERVER: NO_SERVER,
    _UNKNOWN_MESSAGE: Loss("Its lobby was deleted before its thread was made."),
    _THREAD_LOCKED: LOCKED,
    THREAD_ARCHIVED: Loss("Its thread is archived, and I may not reopen it."),
    **dict.fromkeys(DM_CLOSED, Loss("Your DMs are closed to me.")),
}
_FINAL_STATUSES = (
    HTTPStatus.BAD_REQUEST,
    HTTPStatus.FORBIDDEN,
    HTTPStatus.NOT_FOUND,
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
)


def is_final(fault: discord.HTTPException) -> bool:
    """Return whether trying again would get the same answer."""
    return fault.status in _FINAL_STATUSES


def loss_behind(client: discord.Client, row: TableRow, fault: discord.HTTPException) -> Loss | None:
    """Return why the table's channel is out of reach, or None if the refusal does not show that it is."""
    if fault.code in _LOSSES:
        return _LOSSES[fault.code]
    if fault.status != HTTPStatus.FORBIDDEN:
        return None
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
