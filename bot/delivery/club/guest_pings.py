"""Putting an invitation's outcome in place of its ping, once it is answered or its lobby has closed."""

import logging

import discord

from bot.delivery.editing import is_worth_editing_again
from bot.ui.club.invitations import outcome_line
from bot.ui.text import pinging
from tables.host import Host
from tables.notify import guest_pings
from tables.table import Table

log = logging.getLogger(__name__)


async def close_guest_pings(client: discord.Client, host: Host, table: Table) -> None:
    """A ping that stays does no harm, so a refusal holds nothing up. The lobby's next update tries again."""
    for invitation in await guest_pings.to_close(host, table):
        assert invitation.ping_channel_id
        assert invitation.ping_message_id
        channel = client.get_partial_messageable(invitation.ping_channel_id)
        message = channel.get_partial_message(invitation.ping_message_id)
        try:
            await message.edit(content=outcome_line(table, invitation), view=None, allowed_mentions=pinging([]))
        except discord.HTTPException as fault:
            log.info("Table %s: an invitation's ping was not closed: %s", table.id, fault)
            if is_worth_editing_again(fault):
                continue
        await guest_pings.note_closed(host, invitation)
