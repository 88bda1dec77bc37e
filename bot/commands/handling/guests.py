"""Finds the people whom a command invites, and sees that they can reach the lobby."""

from collections.abc import Iterable, Sequence

import discord

from bot.client import Interaction
from bot.delivery.members import as_person
from bot.ui.card import Card
from bot.ui.text import bold
from engine.wording import listed
from tables.refusals import Refused
from tables.table import Person


def ids_of(*users: discord.User | None) -> tuple[int, ...]:
    """Someone who is named twice is invited once."""
    return tuple(dict.fromkeys(user.id for user in users if user))


async def find_guests(interaction: Interaction, user_ids: Iterable[int], channel: object) -> list[Person]:
    """Return each as they are called in this server. Call it outside any session."""
    guests = []
    for user_id in user_ids:
        assert interaction.guild, "an invitation in a DM has been refused by now"
        try:
            member = await interaction.guild.fetch_member(user_id)
        except discord.NotFound:
            raise Refused("Someone whom you named is not in this server.") from None
        if member.bot:
            raise Refused("A bot cannot accept an invitation. The lobby can add a computer player.")
        guest = as_person(member)
        if not await _can_see(member, channel):
            raise Refused(f"{guest.name} cannot see the lobby's channel. Let them in, or open the table elsewhere.")
        guests.append(guest)
    return guests


async def _can_see(member: discord.Member, channel: object) -> bool:
    if not isinstance(channel, discord.Thread | discord.abc.GuildChannel):
        return False
    if not channel.permissions_for(member).view_channel:
        return False
    # A mention would bring an outsider into a private thread.
    if isinstance(channel, discord.Thread) and channel.is_private():
        try:
            await channel.fetch_member(member.id)
        except discord.NotFound:
            return False
    return True


def unpinged_card(guests: Sequence[Person]) -> Card:
    return Card(
        f"{listed(bold(guest.name) for guest in guests)} can accept in the lobby or in `/tables`, but will not be "
        "pinged, because they have not accepted the last invitations that pinged them."
    )
