"""The one message that the bot posts unasked, when it is added to a server."""

import logging

import discord

from bot.ui.front_door import front_door_card
from bot.ui.permissions import missing_permissions
from bot.ui.replies import NETWORK_FAULTS

log = logging.getLogger(__name__)


async def greet(guild: discord.Guild) -> None:
    """Post the front door in the system channel, or else in the first one that could hold a game."""
    usable = [
        channel
        for channel in guild.text_channels
        if channel.permissions_for(guild.me).send_messages
        and not missing_permissions(channel, channel.permissions_for(guild.me))
    ]
    if not usable:
        return
    channel = guild.system_channel if guild.system_channel in usable else usable[0]
    try:
        await channel.send(view=front_door_card().view(), silent=True)
    except NETWORK_FAULTS as fault:
        # /help gives the same card, so this is not worth another try.
        log.warning("Channel %s: the greeting was lost: %r", channel.id, fault)
