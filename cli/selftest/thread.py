"""The self-test's own thread: making it, posting in it, and clearing it away."""

from contextlib import suppress
from functools import partial

import discord

from bot.delivery.messages import in_open_thread, send_card
from bot.delivery.openings import NO_CALL, Call
from bot.ui import errors, limits
from bot.ui.card import Card
from cli.selftest.advice import REPORT_IT, Failed, refusal_words
from cli.selftest.report import Report, say
from storage.outbox import new_nonce

NAME = "Ward Rounds self-test"
_SECONDS_FOR_A_DELETION = 2


class Thread:
    def __init__(self, client: discord.Client, channel: discord.TextChannel) -> None:
        self.client = client
        self.channel = channel
        self.id = 0
        self._opening_id = 0
        self._message_ids: list[int] = []

    async def open(self, report: Report) -> None:
        """Make the thread as a game's is made, under a message that stands for its lobby."""
        async with report.check("A post in the channel", essential=True):
            card = Card(f"## {NAME}", "The posts in this thread are samples, and will be deleted in a few minutes.")
            self._opening_id = (await send_card(self.client, self.channel.id, card, new_nonce())).id

        async with report.check("A thread under that post", essential=True):
            self.id = await self._start()
            if self.id != self._opening_id:
                raise Failed("The thread's id is not its message's.", f"No game could find its thread. {REPORT_IT}")

        async with report.check("A thread asked for twice", f"A restart could stall a new game. {REPORT_IT}"):
            try:
                await self._start()
            except discord.HTTPException as fault:
                if fault.code != errors.THREAD_EXISTS:
                    raise

    async def _start(self) -> int:
        thread = await self.client.http.start_thread_with_message(
            self.channel.id, self._opening_id, name=NAME, auto_archive_duration=limits.THREAD_MINUTES
        )
        return int(thread["id"])

    @property
    def messageable(self) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(self.id, guild_id=self.channel.guild.id)

    async def send(
        self, card: Card, call: Call = NO_CALL, *, as_classic: bool = False, nonce: str = ""
    ) -> discord.Message:
        """Send the card as the bot does, but with no plainer form to fall back on, which would hide a refusal."""
        message = await send_card(self.client, self.id, card, nonce or new_nonce(), call, as_classic)
        self.delete_later(message)
        return message

    def delete_later(self, message: discord.Message) -> None:
        if message.id not in self._message_ids:
            self._message_ids.append(message.id)

    async def archive(self) -> bool:
        """Return whether Discord then says that the thread is archived."""
        return _is_archived(await self.client.http.edit_channel(self.id, archived=True))

    async def is_archived(self) -> bool:
        return _is_archived(await self.client.http.get_channel(self.id))

    async def tidy(self, report: Report) -> None:
        if not self._opening_id:
            return
        say("The samples are being deleted, which can take a minute.")
        advice = f"Delete the thread and the post named “{NAME}” yourself."
        more_seconds = _SECONDS_FOR_A_DELETION * len(self._message_ids)
        async with report.check("Tidying up", advice, more_seconds=more_seconds) as remarks:
            try:
                if self.id:
                    remarks.append(await self._clear_thread())
                await self._delete(self.channel.id, self._opening_id)
            except discord.HTTPException as fault:
                # Whatever the cause, what is left has to be deleted by hand.
                raise Failed(refusal_words(fault)) from None

    async def _clear_thread(self) -> str:
        """Return a remark on what is left. The invite does not ask for the permission that deletes a thread."""
        if self.channel.permissions_for(self.channel.guild.me).manage_threads:
            with suppress(discord.NotFound):
                await self.client.http.delete_channel(self.id)
            return "the thread is deleted"
        for message_id in self._message_ids:
            await self._delete(self.id, message_id)
        with suppress(discord.NotFound):
            await self.archive()
        return "the thread is emptied and closed, since deleting it takes Manage Threads"

    async def _delete(self, channel_id: int, message_id: int) -> None:
        with suppress(discord.NotFound):
            delete = partial(self.client.http.delete_message, channel_id, message_id)
            await in_open_thread(self.client, channel_id, delete)


def _is_archived(thread: object) -> bool:
    return isinstance(thread, dict) and bool(thread.get("thread_metadata", {}).get("archived"))
