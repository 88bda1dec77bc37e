"""The dispatcher, which works through the outbox and keeps each table's posts in order."""

import discord

from bot.delivery.members import call_roll
from bot.delivery.pacing.pacer import Pacer
from bot.delivery.sender import Sender
from bot.delivery.table_tasks import TableTasks
from tables.host import Host
from tables.notify import delivery
from tables.people.membership import doubted_player


class Dispatcher(TableTasks):
    def __init__(self, client: discord.Client, host: Host, pacer: Pacer | None) -> None:
        super().__init__("a post", self._step)
        self._client = client
        self._host = host
        self._sender = Sender(client, host)
        self._pacer = pacer
        self._urgent_tables: set[int] = set()
        self._checked_posts: dict[int, int] = {}

    async def start(self) -> None:
        """Listen for new posts, and take up those that were owed when the bot last stopped."""
        self._host.on_owed = self._on_owed
        owing = await delivery.tables_owing(self._host)
        for table_id, urgent in owing.items():
            self._on_owed(table_id, urgent)

    def _on_owed(self, table_id: int, urgent: bool) -> None:
        if urgent:
            self._urgent_tables.add(table_id)
            if self._pacer:
                self._pacer.hurry(table_id)
        self.wake(table_id)

    async def _step(self, table_id: int) -> bool:
        if self._pacer:
            async with self._pacer.permit(table_id, urgent=table_id in self._urgent_tables):
                more = await self._send_next(table_id)
        else:
            more = await self._send_next(table_id)
        if not more and table_id not in self._woken:
            self._urgent_tables.discard(table_id)
        return more

    async def _send_next(self, table_id: int) -> bool:
        outgoing = await delivery.next_post(self._host, table_id)
        if outgoing is None:
            return False
        player_id = doubted_player(outgoing)
        if player_id and self._checked_posts.get(table_id) != outgoing.id:
            # Asking is a request too, so it takes this step and the post takes the next.
            self._checked_posts[table_id] = outgoing.id
            await call_roll(self._client, self._host, outgoing.table.row.guild_id, [player_id])
            return True
        self._checked_posts.pop(table_id, None)
        return await self._sender.deliver(outgoing)
