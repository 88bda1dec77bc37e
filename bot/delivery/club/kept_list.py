"""Posting, editing and deleting the list of tables that a server keeps."""

import logging
from functools import partial

import discord

from bot.delivery.messages import send_card
from bot.ui import errors
from bot.ui.club.table_list import kept_list_card
from bot.ui.club.visibility import readers_of
from bot.ui.errors import Kind
from storage.club.table_lists import KeptListRow
from tables.club.finding import kept_list
from tables.club.finding.listing import list_tables
from tables.durations import LIST_RESTS
from tables.host import Host
from tables.notify.standalone import OwedPost
from tables.seats.lost_channels import DELETED, NO_SERVER
from tables.standalone_posts import ListRemoval, ListUpdate

log = logging.getLogger(__name__)


async def update_list(client: discord.Client, host: Host, owed: OwedPost[ListUpdate]) -> None:
    """A server that Discord has yet to describe is skipped, since its arrival brings another update."""
    async with host.session() as session:
        kept = await kept_list.kept_by(session, owed.owner_id)
    guild = client.get_guild(owed.owner_id)
    if kept and guild and not guild.unavailable:
        await _update(client, host, kept, guild.get_channel(kept.channel_id))
    async with host.session() as session:
        await kept_list.post_done(session, owed.id)


async def _update(
    client: discord.Client, host: Host, kept: KeptListRow, channel: discord.abc.GuildChannel | None
) -> None:
    async with host.session() as session:
        if channel is None:
            await kept_list.note_gone(session, kept)
            return
        listing = await list_tables(session, readers_of(channel))
    card = kept_list_card(listing)
    try:
        if kept.message_id:
            message = client.get_partial_messageable(channel.id).get_partial_message(kept.message_id)
            await errors.send_with_fallbacks(lambda form: message.edit(view=form.view()), card, "## Tables")
            return
        sent = await errors.send_with_fallbacks(
            partial(send_card, client, channel.id, nonce=kept.nonce), card, "## Tables"
        )
    except discord.HTTPException as fault:
        await _report_refusal(host, kept, fault)
        return
    async with host.session() as session:
        await kept_list.note_posted(session, kept, sent.id)


async def _report_refusal(host: Host, kept: KeptListRow, fault: discord.HTTPException) -> None:
    """This raises only in an outage, so that one stubborn message does not hold up the server's other posts."""
    error = errors.classify(fault)
    needs_rest = fault.code == errors.TOO_MANY_EDITS or error is errors.UNKNOWN_REFUSAL or error.may_pass
    if error.kind is Kind.PASSING and not needs_rest:
        raise fault
    log.warning("Channel %s: Discord refused the list of tables: %s", kept.channel_id, fault)
    async with host.session() as session:
        if fault.code == errors.UNKNOWN_MESSAGE or error.loss in (DELETED, NO_SERVER):
            await kept_list.note_gone(session, kept)
        elif needs_rest:
            await kept_list.note_change(session, kept.guild_id, wait=LIST_RESTS)


async def remove_list(client: discord.Client, host: Host, owed: OwedPost[ListRemoval]) -> None:
    channel = client.get_partial_messageable(owed.post.channel_id)
    try:
        await channel.get_partial_message(owed.post.message_id).delete()
    except discord.HTTPException as fault:
        error = errors.classify(fault)
        if error.kind is Kind.PASSING and error is not errors.UNKNOWN_REFUSAL:
            raise
        log.info("Channel %s: the old list of tables was not deleted: %s", channel.id, fault)
    async with host.session() as session:
        await kept_list.post_done(session, owed.id)
