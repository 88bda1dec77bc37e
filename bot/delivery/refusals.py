"""Losing a table's channel, as Discord announces it or as a failed post shows it."""

import discord

from bot.places import lacking
from storage import table_rows
from storage.table_rows import Pause, TableRow
from tables.host import Host
from tables.seats.pausing import cut_off, go_on

LOCKED = "Its thread is locked."
DELETED = "Its thread or channel was deleted."
NO_SERVER = "I am no longer in its server."
_BY_CODE = {
    10003: DELETED,
    10004: NO_SERVER,
    10008: "Its lobby was deleted before its thread was made.",
    50007: "Your DMs are closed to me.",
    50083: "Its thread is archived, and I may not reopen it.",
    50278: "Your DMs are closed to me.",
    160005: LOCKED,
}


def cause_of(client: discord.Client, row: TableRow, fault: discord.HTTPException) -> str | None:
    """Why the channel is out of reach, or None if trying again may help."""
    if fault.code in _BY_CODE:
        return _BY_CODE[fault.code]
    if fault.status != 403:
        return None
    if row.guild_id and client.is_ready() and not client.get_guild(row.guild_id):
        return NO_SERVER
    channel = client.get_channel(row.channel_id) or client.get_channel(row.parent_id or 0)
    missing = (
        lacking(channel, channel.permissions_for(channel.guild.me))
        if isinstance(channel, discord.Thread | discord.abc.GuildChannel)
        else ""
    )
    return f"I have lost a permission there: {missing}." if missing else "I am no longer allowed to post there."


async def lose(host: Host, place_id: int, cause: str) -> None:
    """A channel, with its threads, or a whole server."""
    async with host.session() as session:
        for row in await table_rows.live_under(session.tx, place_id):
            await cut_off(await session.table_for(row), cause, pause_for(cause))


def pause_for(cause: str) -> Pause:
    return Pause.LOCKED if cause == LOCKED else Pause.UNREACHABLE


async def lock_changed(host: Host, thread_id: int, locked: bool) -> None:
    if locked:
        return await lose(host, thread_id, LOCKED)
    async with host.session() as session:
        for row in await table_rows.live_under(session.tx, thread_id):
            if row.pause is Pause.LOCKED:
                await go_on(await session.table_for(row), "The thread is unlocked, so the game goes on.")
    return None
