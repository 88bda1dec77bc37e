"""Sending a server's daily challenge post."""

import logging

import discord

from bot.delivery.messages import Messages
from bot.delivery.openings import NO_CALL
from bot.ui import errors
from bot.ui.challenges.cards import daily_post_card
from bot.ui.errors import Kind
from tables.host import Host
from tables.notify.standalone import OwedPost
from tables.seats.lost_channels import DELETED, NO_SERVER
from tables.solo.challenges import servers
from tables.solo.challenges.calendar import Challenge
from tables.standalone_posts import ChallengePost

log = logging.getLogger(__name__)


async def deliver_challenge(client: discord.Client, host: Host, owed: OwedPost[ChallengePost]) -> None:
    """Send the post. A channel that refuses it is tried again tomorrow, unless it is gone for good."""
    async with host.session() as session:
        channel_id = await servers.channel_for(session, owed.owner_id, owed.post)
    is_gone = False
    if channel_id:
        card = daily_post_card(Challenge.with_id(owed.post.challenge_id))
        try:
            await Messages(client, channel_id, owed.nonce).send_last(card, NO_CALL)
        except discord.HTTPException as fault:
            error = errors.classify(fault)
            if error.kind is Kind.PASSING or error.may_pass:
                raise
            log.warning("Channel %s: Discord refused the daily challenge: %s", channel_id, fault)
            is_gone = error.loss in (DELETED, NO_SERVER)
    async with host.session() as session:
        # A manager may have chosen another channel meanwhile.
        if is_gone and await servers.channel_for(session, owed.owner_id, owed.post) == channel_id:
            await servers.stop_posting(session, owed.owner_id)
        await servers.post_done(session, owed.id)
