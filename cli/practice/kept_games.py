"""Bringing back the stored games. The made-up server keeps nothing, so it opens without threads or messages."""

from bot.ui import limits
from cli.practice.guild import PracticeGuild
from engine.wording import listed
from storage import table_rows
from storage.table_rows import TableRow
from tables.host import Host
from tables.notify.delivery import post_afresh
from tables.table import Table


async def bring_back(host: Host, guild: PracticeGuild) -> list[TableRow]:
    """Make each table's thread again, and owe a fresh post for each live one. Return the tables, newest first."""
    async with host.session() as session:
        rows = {row.id: row for player in guild.players for row in await table_rows.recent_for(session.tx, player.id)}
        tables = [await session.table(table_id) for table_id in sorted(rows)]
        for table in tables:
            _make_thread(guild, table)
            if table.row.live:
                post_afresh(table)
    return [table.row for table in reversed(tables)]


def _make_thread(guild: PracticeGuild, table: Table) -> None:
    row = table.row
    backend = guild.env.backend
    if row.needs_thread or row.channel_id in backend.channels:
        return
    parent = next((channel for channel in guild.channels if channel.id == row.parent_id), guild.games)
    name = limits.clip(f"{table.title}: {listed(table.names)}", limits.THREAD_NAME)
    backend.create_thread(parent.id, name, backend.bot_user.id, message_id=row.channel_id, broadcast=False)
