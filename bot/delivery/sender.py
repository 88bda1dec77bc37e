"""Sending one post to Discord, and reporting to its table how that went."""

import asyncio
import logging
from typing import NamedTuple

import discord

from bot.delivery import refusals
from bot.delivery.buttons import post_buttons
from bot.delivery.posts import bare_card, post_cards
from bot.ui import limits
from bot.ui.card import Card
from bot.ui.controls import Button
from bot.ui.lobby import lobby_card
from bot.ui.text import pinging, snowflake
from engine.wording import listed
from tables.host import Host
from tables.notify import delivery
from tables.notify.delivery import Outgoing
from tables.posts import LobbyUpdate, dm_recipient, other_channel
from tables.table import Table

log = logging.getLogger(__name__)

_DRAWN_AT_ONCE = 8


class _Message(NamedTuple):
    card: Card
    nonce: str
    pinged: list[int]
    buttons: list[Button]
    """The card has these already. They are kept for the bare card that may have to replace it."""


class Sender:
    def __init__(self, client: discord.Client, host: Host) -> None:
        self._client = client
        self._host = host
        self._drawing = asyncio.Semaphore(_DRAWN_AT_ONCE)

    async def deliver(self, outgoing: Outgoing) -> bool:
        """Send the post, and return whether its table may owe more. This raises only what is worth trying again."""
        try:
            if isinstance(outgoing.post, LobbyUpdate):
                await self._update_lobby(outgoing)
            else:
                await self._send_post(outgoing)
        except discord.HTTPException as fault:
            if not refusals.is_final(fault):
                raise
            return await self._report_refusal(outgoing, fault)
        return await delivery.delivered(self._host, outgoing)

    async def _report_refusal(self, outgoing: Outgoing, fault: discord.HTTPException) -> bool:
        log.warning("Table %s: Discord refused a post: %s", outgoing.table.id, fault)
        if dm_recipient(outgoing.post):
            await delivery.dm_refused(self._host, outgoing, for_good=fault.code in refusals.DM_CLOSED)
            return True
        if fault.code in refusals.BAD_CONTENT or outgoing.is_dispensable:
            # The post is given up, which for the outbox and the reminders is the same as its arriving.
            return await delivery.delivered(self._host, outgoing)
        loss = refusals.loss_behind(self._client, outgoing.table.row, fault)
        if loss is None:
            raise fault
        await delivery.channel_refused(self._host, outgoing, loss)
        return True

    async def _send_post(self, outgoing: Outgoing) -> None:
        if outgoing.needs_thread:
            await self._make_thread(outgoing)
        *earlier, last = await self._draw(outgoing)
        channel_id = await self._channel_for(outgoing)
        table_id = outgoing.table.id
        for number, card in enumerate(earlier):
            # Discord limits a nonce's length, so the number takes the place of its last letters.
            nonce = f"{outgoing.nonce[:-2]}.{number}"
            await self._send_with_repair(table_id, channel_id, _Message(card, nonce, pinged=[], buttons=[]))
        buttons = post_buttons(outgoing.post, table_id)
        await self._send_with_repair(table_id, channel_id, _Message(last, outgoing.nonce, outgoing.pinged, buttons))

    async def _draw(self, outgoing: Outgoing) -> list[Card]:
        if outgoing.checkpoint is None:
            return await post_cards(outgoing)
        async with self._drawing:
            return await post_cards(outgoing)

    async def _channel_for(self, outgoing: Outgoing) -> int:
        recipient = dm_recipient(outgoing.post)
        if recipient:
            return await self._dm_channel(recipient)
        return other_channel(outgoing.post) or outgoing.table.row.channel_id

    async def _dm_channel(self, user_id: int) -> int:
        for channel in self._client.private_channels:
            if isinstance(channel, discord.DMChannel) and channel.recipient and channel.recipient.id == user_id:
                return channel.id
        created = await self._client.create_dm(snowflake(user_id))
        return created.id

    async def _send_with_repair(self, table_id: int, channel_id: int, message: _Message) -> None:
        """If the thread is archived or the content is refused, mend that and try once more."""
        card = message.card
        try:
            await self._send(channel_id, card, message.nonce, message.pinged)
        except discord.HTTPException as fault:
            if fault.code == refusals.THREAD_ARCHIVED:
                await self._client.http.edit_channel(channel_id, archived=False)
            elif fault.code in refusals.BAD_CONTENT:
                log.warning("Table %s: a post goes without its text and pictures: %s", table_id, fault)
                card = bare_card(message.pinged, message.buttons)
            else:
                raise
            await self._send(channel_id, card, message.nonce, message.pinged)

    async def _send(self, channel_id: int, card: Card, nonce: str, pinged: list[int]) -> discord.Message:
        channel = self._client.get_partial_messageable(channel_id)
        return await channel.send(view=card.view(), files=card.files(), nonce=nonce, allowed_mentions=pinging(pinged))

    async def _update_lobby(self, outgoing: Outgoing) -> None:
        row = outgoing.table.row
        if row.lobby_message_id:
            channel = self._client.get_partial_messageable(row.lobby_channel_id)
            await channel.get_partial_message(row.lobby_message_id).edit(view=lobby_card(outgoing.table).view())
        else:
            await self._post_lobby(outgoing, outgoing.nonce)

    async def _post_lobby(self, outgoing: Outgoing, nonce: str) -> None:
        table = outgoing.table
        sent = await self._send(table.row.lobby_channel_id, lobby_card(table), nonce, pinged=[])
        await delivery.lobby_posted(self._host, outgoing, sent.id)

    async def _make_thread(self, outgoing: Outgoing) -> None:
        table = outgoing.table
        if not table.row.lobby_message_id:
            await self._post_lobby(outgoing, f"{outgoing.nonce}L")
        try:
            await self._start_thread(table, f"{table.title}: {listed(table.names)}")
        except discord.HTTPException as fault:
            if fault.code not in refusals.BAD_CONTENT:
                raise
            # A player's name may be what was refused.
            await self._start_thread(table, table.title)
        await delivery.thread_made(self._host, outgoing)

    async def _start_thread(self, table: Table, name: str) -> None:
        """A thread takes the id of the message that it hangs from, so making it twice is harmless."""
        try:
            await self._client.http.start_thread_with_message(
                table.row.lobby_channel_id,
                table.row.channel_id,
                name=limits.clip(name, limits.THREAD_NAME),
                auto_archive_duration=limits.THREAD_MINUTES,
            )
        except discord.HTTPException as fault:
            if fault.code != refusals.THREAD_EXISTS:
                raise
