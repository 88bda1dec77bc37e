"""Carries the outbox to Discord, each table's posts in order."""

import discord

from bot.errands import Errands
from bot.sender import Sender
from tables import delivery
from tables.host import Host


class Courier(Errands):
    def __init__(self, client: discord.Client, host: Host) -> None:
        super().__init__("a post", self._carry)
        self._host, self._sender = host, Sender(client, host)

    async def start(self) -> None:
        self._host.on_owed = self.wake
        for table_id in await delivery.tables_owing(self._host):
            self.wake(table_id)

    async def _carry(self, table_id: int) -> bool:
        if parcel := await delivery.next_parcel(self._host, table_id):
            await self._sender.deliver(parcel)
        return bool(parcel)
