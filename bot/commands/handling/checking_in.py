"""What is found out about people once an interaction is acknowledged: their names, and who has left the server."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.client import Interaction
from bot.commands.handling.context import load_table, person, refuse_at_table
from bot.delivery.members import call_roll
from tables.host import Session
from tables.people import membership
from tables.refusals import Refused
from tables.table import Table

_COST_OF_ASKING = 2
_DEPARTED = "You are no longer in that table's server, so your seat there is open for someone else."
_UNANSWERED = "Discord did not say whether you are still in that table's server. Try again, or play in its thread."


Answer = Callable[[], Awaitable[None]]
"""An answer shows what was done, once it is stored."""
Shortcut = Callable[[Session, Table], Awaitable[Answer | None]]
"""A shortcut does a click's work in the session that checks in, or changes nothing and returns None."""


async def check_in(interaction: Interaction, table_id: int = 0, shortcut: Shortcut | None = None) -> Answer | None:
    """Refresh the user's name. If they mean a table in another server, see that they are still a member of it.

    The shortcut is tried only if Discord need not be asked, and its answer is returned.
    """
    client, user_id = interaction.client, interaction.user.id
    async with client.host.session() as session:
        membership.expect_check_in(session, user_id, table_id)
        await membership.refresh_name(session, interaction.guild_id, person(interaction))
        table = await _table_meant(session, interaction, table_id)
        is_elsewhere = table is not None and await _is_in_another_of_their_servers(session, interaction, table)
        if shortcut and table and not is_elsewhere and (answer := await shortcut(session, table)):
            return answer
    interaction.extras["snapshot"] = table
    if table and is_elsewhere and table.seat_of(user_id) is not None:
        await _check_still_member(interaction, table, table_id)
    return None


async def _is_in_another_of_their_servers(session: Session, interaction: Interaction, table: Table) -> bool:
    if table.row.guild_id == interaction.guild_id:
        return False
    return table.row.guild_id in await membership.other_servers(session, interaction.user.id, interaction.guild_id)


async def _check_still_member(interaction: Interaction, table: Table, clicked_id: int) -> None:
    client = interaction.client
    roll = await call_roll(client, client.host, table.row.guild_id, [interaction.user.id])
    if not roll.departed and not roll.unanswered:
        return
    refusal = Refused(_DEPARTED if roll.departed else _UNANSWERED)
    if clicked_id:
        raise refusal
    # A command such as /privacy is about no table, and must still work.
    refuse_at_table(interaction, refusal)


async def clicked_table(interaction: Interaction, table_id: int) -> Table:
    """Return a snapshot of a control's table. The one from checking in saves a transaction on every click."""
    snapshot: Table | None = interaction.extras.get("snapshot")
    if snapshot is not None and snapshot.id == table_id:
        return snapshot
    return await interaction.client.host.look(table_id)


async def _table_meant(session: Session, interaction: Interaction, table_id: int) -> Table | None:
    """A command's table matters here only if the user plays in other servers."""
    with suppress(Refused):
        if table_id:
            return await session.table(table_id)
        is_command = interaction.type is discord.InteractionType.application_command
        if is_command and await membership.other_servers(session, interaction.user.id, interaction.guild_id):
            return await load_table(session, interaction, interaction.namespace.table or "")
    return None


async def check_own_servers(interaction: Interaction) -> None:
    """See that the user is still in each server where they have a seat, before a command about all their tables."""
    client, user_id = interaction.client, interaction.user.id
    async with client.host.session() as session:
        servers = await membership.other_servers(session, user_id, interaction.guild_id)
    for guild_id in servers:
        client.rate_limit.spend(user_id, _COST_OF_ASKING, client.host.clock())
        await call_roll(client, client.host, guild_id, [user_id])


async def check_players(interaction: Interaction, table_id: int = 0, table_name: str = "") -> list[int]:
    """See who at a table is still in its server, before something that depends on who plays. Return those who left."""
    client, user_id = interaction.client, interaction.user.id
    async with client.host.session() as session:
        table = await session.table(table_id) if table_id else await load_table(session, interaction, table_name)
        known_to_be_there = [user_id] if table.row.guild_id == interaction.guild_id else []
        user_ids = await membership.people_at(table, besides=known_to_be_there)
    client.rate_limit.spend(user_id, _COST_OF_ASKING * len(user_ids), client.host.clock())
    roll = await call_roll(client, client.host, table.row.guild_id, user_ids)
    return roll.departed
