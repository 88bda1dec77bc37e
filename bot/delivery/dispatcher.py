"""Carries the outbox to Discord, each table's posts in order."""

from contextlib import nullcontext

import discord

from bot.delivery.pacer import Pacer
from bot.delivery.sender import Sender
from bot.delivery.table_tasks import Errands
from tables.host import Host
from tables.notify import delivery


class Courier(Errands):
    def __init__(self, client: discord.Client, host: Host, paced: bool) -> None:
        super().__init__("a post", self._carry)
        self._host, self._sender, self._pacer = host, Sender(client, host), Pacer()
        self._paced = paced
        self._urgent: set[int] = set()

    async def start(self) -> None:
        self._host.on_owed = self._owed
        for table_id, urgent in (await delivery.tables_owing(self._host)).items():
            self._owed(table_id, urgent)

    def _owed(self, table_id: int, urgent: bool) -> None:
        if urgent:
            self._urgent.add(table_id)
            self._pacer.hurry(table_id)
        self.wake(table_id)

    async def _carry(self, table_id: int) -> bool:
        async with self._pacer.turn(table_id, table_id in self._urgent) if self._paced else nullcontext():
            parcel = await delivery.next_parcel(self._host, table_id)
            more = bool(parcel and await self._sender.deliver(parcel))
        if not more and table_id not in self._woken:
            self._urgent.discard(table_id)
        return more
