"""Closing a ping that asked a question, so that it does not go on looking as if it waits for an answer."""

import logging

import discord

from bot.client import Interaction
from bot.ui.replies import NETWORK_FAULTS

log = logging.getLogger(__name__)


async def close_ping(interaction: Interaction, outcome: str) -> None:
    """Put the outcome in place of the clicked message and its buttons, if that is a ping for the user."""
    message, mention = interaction.message, interaction.user.mention
    if message is None or mention not in message.content:
        return
    try:
        await message.edit(content=f"{mention} {outcome}", view=None, allowed_mentions=discord.AllowedMentions.none())
    except NETWORK_FAULTS as fault:
        # The answer is stored, and the buttons that remain say so if they are pressed again.
        log.warning("Channel %s: a ping could not be closed: %r", interaction.channel_id, fault)
