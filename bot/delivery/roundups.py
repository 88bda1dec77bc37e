"""Sending a person's reminder or digest, and reporting how that went."""

import logging

import discord

from bot.delivery.members import call_roll
from bot.delivery.messages import Messages, dm_channel
from bot.delivery.refusals import loss_behind
from bot.delivery.roundup_words import roundup_message
from bot.ui import errors
from bot.ui.errors import Kind
from tables.host import Host
from tables.notify import roundups
from tables.notify.roundups import OutgoingRoundup
from tables.notify.standalone import OwedPost
from tables.people.membership import doubted_servers
from tables.standalone_posts import Digest, PersonalReminder

log = logging.getLogger(__name__)


class RoundupSender:
    def __init__(self, client: discord.Client, host: Host) -> None:
        self._client = client
        self._host = host
        self._servers_asked: dict[int, set[int]] = {}
        """This maps each post under way to the servers that have been asked whether its person is still there."""

    async def deliver(self, owed: OwedPost[PersonalReminder | Digest]) -> bool:
        """Make one request, and return whether the post is done with. This raises only what is worth trying again."""
        async with self._host.session() as session:
            roundup = await roundups.prepare(session, owed)
        if roundup is not None and (await self._ask_after_person(roundup) or not await self._send(roundup)):
            return False
        self._servers_asked.pop(owed.id, None)
        return True

    async def _ask_after_person(self, roundup: OutgoingRoundup) -> bool:
        """Ask one server whether a person who has long been silent is still there. Return whether one was asked."""
        asked = self._servers_asked.setdefault(roundup.owed.id, set())
        for guild_id in doubted_servers(roundup):
            if guild_id not in asked:
                asked.add(guild_id)
                await call_roll(self._client, self._host, guild_id, [roundup.user_id])
                return True
        return False

    async def _send(self, roundup: OutgoingRoundup) -> bool:
        """Return whether the roundup arrived."""
        card, call = roundup_message(roundup)
        try:
            if roundup.place is None:
                channel_id = await dm_channel(self._client, roundup.user_id)
            else:
                channel_id = roundups.channel_of(roundup.place)
            await Messages(self._client, channel_id, roundup.owed.nonce).send_last(card, call)
        except discord.HTTPException as fault:
            error = errors.classify(fault)
            if error is not errors.UNKNOWN_REFUSAL and (error.kind is Kind.PASSING or error.may_pass):
                raise
            await self._report_refusal(roundup, fault, error)
            return False
        await roundups.delivered(self._host, roundup)
        return True

    async def _report_refusal(
        self, roundup: OutgoingRoundup, fault: discord.HTTPException, error: errors.Error
    ) -> None:
        log.warning("Discord refused a reminder or a digest: %s", fault)
        if roundup.place is None:
            await roundups.dm_refused(self._host, roundup, for_good=fault.code in errors.DM_CLOSED)
            return
        loss = loss_behind(self._client, roundup.place.row, error) if error.kind is Kind.PLACE else None
        await roundups.channel_refused(self._host, roundup, loss)
