"""Sending a person the queue's news, and reporting how that went."""

import logging

import discord

from bot.delivery.messages import Messages, dm_channel
from bot.delivery.openings import Call
from bot.delivery.posts import DMS_CLOSED
from bot.ui import errors
from bot.ui.club.queue import news_message
from bot.ui.errors import Kind
from tables.host import Host
from tables.notify import queue_calls
from tables.notify.standalone import OwedPost
from tables.standalone_posts import QueueCall

log = logging.getLogger(__name__)


async def deliver_queue_call(client: discord.Client, host: Host, owed: OwedPost[QueueCall]) -> bool:
    """Make one request, and return whether the post is done with. This raises only what is worth trying again."""
    async with host.session() as session:
        outgoing = await queue_calls.prepare(session, owed)
    if outgoing is None:
        return True
    card, opening = news_message(outgoing.position)
    if owed.post.dm_refused:
        card.text(DMS_CLOSED)
    channel_id = outgoing.position.channel_id
    try:
        if outgoing.by_dm:
            channel_id = await dm_channel(client, owed.owner_id)
        await Messages(client, channel_id, owed.nonce).send_last(card, Call([owed.owner_id], opening))
    except discord.HTTPException as fault:
        error = errors.classify(fault)
        if error is not errors.UNKNOWN_REFUSAL and (error.kind is Kind.PASSING or error.may_pass):
            raise
        log.warning("Server %s: Discord refused the queue's news: %s", owed.post.guild_id, fault)
        async with host.session() as session:
            if outgoing.by_dm:
                await queue_calls.dm_refused(session, owed, for_good=fault.code in errors.DM_CLOSED)
                return False
            if error.loss:
                await queue_calls.channel_lost(session, owed, channel_id)
                return False
    async with host.session() as session:
        await queue_calls.settle(session, owed)
    return True
