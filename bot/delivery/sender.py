"""Sending one post to Discord, and reporting to its table how that went."""

import logging
from collections import Counter
from functools import partial

import discord

from bot.delivery.club.guest_pings import close_guest_pings
from bot.delivery.editing import MOST_TRIES, delete_call, edit_message, is_worth_editing_again
from bot.delivery.messages import Messages, dm_channel, send_card
from bot.delivery.openings import calls
from bot.delivery.posts import post_cards
from bot.delivery.refusals import loss_behind
from bot.ui import errors, limits
from bot.ui.card import Card
from bot.ui.classic import fits_classic
from bot.ui.errors import Kind
from bot.ui.lobby import lobby_card
from bot.ui.text import plain
from engine.wording import listed
from storage.timers import TimerKind
from tables.host import Host
from tables.notify import delivery, guest_pings
from tables.notify.delivery import Outgoing
from tables.notify.edits import Edit
from tables.posts import LobbyUpdate, NewsPing, dm_recipient, other_channel
from tables.seats.lost_channels import Loss
from tables.table import Table

log = logging.getLogger(__name__)

_UPLOADS_LIMITED = "Discord is not taking pictures from me here, so the board is given in words until it does."
_LOBBY_DELETED = Loss("Its lobby was deleted before its thread was made.")
_THREAD_REFUSED = Loss("Discord refused to make its thread.")


class _NoThread(Exception):
    """A table's thread cannot be made, and trying again would not help."""

    def __init__(self, loss: Loss) -> None:
        self.loss = loss


class Sender:
    def __init__(self, client: discord.Client, host: Host) -> None:
        self._client = client
        self._host = host
        self._failed_edits = Counter[int]()

    async def deliver(self, outgoing: Outgoing) -> bool:
        """Send the post, and return whether its table may owe more. This raises only what is worth trying again."""
        if outgoing.edit:
            return await self._deliver_edit(outgoing, outgoing.edit)
        message_id = None
        try:
            if isinstance(outgoing.post, LobbyUpdate):
                await close_guest_pings(self._client, self._host, outgoing.table)
                await self._update_lobby(outgoing)
            elif outgoing.needs_thread:
                # The post comes round again, so that the pacer counts its request apart from the thread's.
                await self._make_thread(outgoing)
                return True
            else:
                message_id = await self._send_post(outgoing, outgoing.nonce)
        except _NoThread as refusal:
            await delivery.channel_refused(self._host, outgoing, refusal.loss)
            return True
        except discord.HTTPException as fault:
            error = errors.classify(fault)
            if _is_worth_waiting(outgoing, error):
                raise
            return await self._report_refusal(outgoing, fault, error)
        return await delivery.delivered(self._host, outgoing, message_id)

    async def _deliver_edit(self, outgoing: Outgoing, edit: Edit) -> bool:
        """Edit the phase's message. If that is full or will not take the edit, the post is to begin another."""
        table_id = outgoing.table.id
        card, *more = await post_cards(outgoing)
        if not more and fits_classic(card):
            try:
                message_id = await self._edit_or_send_anew(outgoing, edit, card)
            except discord.HTTPException as fault:
                self._failed_edits[table_id] += 1
                if is_worth_editing_again(fault) and self._failed_edits[table_id] < MOST_TRIES:
                    raise
                log.warning("Table %s: Discord refused an edit, so a new message goes: %s", table_id, fault)
            else:
                del self._failed_edits[table_id]
                if edit.answered_call:
                    await delete_call(self._client, outgoing.table.row.channel_id, edit.answered_call)
                return await delivery.delivered(self._host, outgoing, message_id)
        del self._failed_edits[table_id]
        await delivery.edit_given_up(self._host, outgoing)
        return True

    async def _edit_or_send_anew(self, outgoing: Outgoing, edit: Edit, card: Card) -> int | None:
        """Return the id of the message that has the story, if more can be added to it."""
        try:
            await edit_message(self._client, outgoing.table.row.channel_id, edit, card)
        except discord.NotFound as fault:
            if fault.code != errors.UNKNOWN_MESSAGE:
                raise
            # The nonce is the last turn's, so that a longer story is never taken for a repeat of a shorter one.
            nonce = f"{edit.owed[-1].row.nonce[1:]}E"
            return await self._send_post(await delivery.with_message_deleted(self._host, outgoing), nonce)
        return None if card.has_pictures_as_text else edit.message_id

    async def _report_refusal(self, outgoing: Outgoing, fault: discord.HTTPException, error: errors.Error) -> bool:
        log.warning("Table %s: Discord refused a post: %s", outgoing.table.id, fault)
        if dm_recipient(outgoing.post):
            await delivery.dm_refused(self._host, outgoing, for_good=fault.code in errors.DM_CLOSED)
            return True
        if error.kind is Kind.MESSAGE or outgoing.is_dispensable:
            # The post is given up, which for the outbox and the reminders is the same as its arriving.
            return await delivery.delivered(self._host, outgoing)
        await delivery.channel_refused(self._host, outgoing, loss_behind(self._client, outgoing.table.row, error))
        return True

    async def _send_post(self, outgoing: Outgoing, nonce: str) -> int | None:
        """Return the message's id, if the post went whole in one."""
        *earlier, last = await post_cards(outgoing)
        channel_id = await self._channel_for(outgoing)
        tell_of_uploads = partial(self._tell_of_uploads, outgoing, channel_id)
        messages = Messages(
            self._client, channel_id, nonce, tell_of_uploads, may_be_forum=bool(other_channel(outgoing.post))
        )
        for card in earlier:
            await messages.send_earlier(card)
        *other_calls, last_call = calls(outgoing)
        for call in other_calls:
            addressed = " ".join(f"<@{user_id}>" for user_id in call.pinged)
            await messages.send_call(last.bare(addressed), call)
        message_id = await messages.send_last(last, last_call, to_be_edited=outgoing.begins_story)
        post = outgoing.post
        if message_id and isinstance(post, NewsPing) and post.subject is TimerKind.GUEST:
            await guest_pings.note_sent(self._host, outgoing.table.id, post.user_id, channel_id, message_id)
        if messages.has_uploaded and outgoing.table.row.uploads_limited:
            await delivery.note_uploads(self._host, outgoing, limited=False)
        return message_id

    async def _tell_of_uploads(self, outgoing: Outgoing, channel_id: int) -> None:
        """Say why the board comes in words, unless that has been said since the last picture arrived."""
        if outgoing.table.row.uploads_limited:
            return
        await send_card(self._client, channel_id, Card(_UPLOADS_LIMITED), f"{outgoing.nonce}U")
        await delivery.note_uploads(self._host, outgoing, limited=True)

    async def _channel_for(self, outgoing: Outgoing) -> int:
        recipient = dm_recipient(outgoing.post)
        if recipient:
            return await dm_channel(self._client, recipient)
        return other_channel(outgoing.post) or outgoing.table.row.channel_id

    async def _update_lobby(self, outgoing: Outgoing) -> None:
        table = outgoing.table
        if not table.row.lobby_message_id:
            await self._post_lobby(outgoing, outgoing.nonce)
            return
        channel = self._client.get_partial_messageable(table.row.lobby_channel_id)
        message = channel.get_partial_message(table.row.lobby_message_id)
        try:
            await errors.send_with_fallbacks(
                lambda card: message.edit(view=card.view()), lobby_card(table), _bare_lobby(table)
            )
        except discord.NotFound as fault:
            if fault.code != errors.UNKNOWN_MESSAGE or not outgoing.needs_lobby:
                raise
            await self._post_lobby(outgoing, outgoing.nonce)

    async def _post_lobby(self, outgoing: Outgoing, nonce: str) -> None:
        table = outgoing.table
        send = partial(send_card, self._client, table.row.lobby_channel_id, nonce=nonce)
        sent = await errors.send_with_fallbacks(send, lobby_card(table), _bare_lobby(table))
        await delivery.lobby_posted(self._host, outgoing, sent.id)

    async def _make_thread(self, outgoing: Outgoing) -> None:
        table = outgoing.table
        if not table.row.lobby_message_id:
            await self._post_lobby(outgoing, f"{outgoing.nonce}L")
        # A player's name may be what is refused, so the title is also tried alone.
        title = f"{table.title} ({table.row.occasion})" if table.row.occasion else table.title
        for name in (f"{title}: {listed(table.names)}", title):
            if await self._start_thread(table, name):
                await delivery.thread_made(self._host, outgoing)
                return
        raise _NoThread(_THREAD_REFUSED)

    async def _start_thread(self, table: Table, name: str) -> bool:
        """Return whether the thread is there. It takes its lobby's id, so making it twice is harmless."""
        try:
            await self._client.http.start_thread_with_message(
                table.row.lobby_channel_id,
                table.row.channel_id,
                name=limits.clip(name, limits.THREAD_NAME),
                auto_archive_duration=limits.THREAD_MINUTES,
            )
        except discord.HTTPException as fault:
            if fault.code == errors.UNKNOWN_MESSAGE:
                raise _NoThread(_LOBBY_DELETED) from fault
            error = errors.classify(fault)
            if error.kind is not Kind.MESSAGE or error.may_pass:
                raise
            return fault.code == errors.THREAD_EXISTS
        return True


def _is_worth_waiting(outgoing: Outgoing, error: errors.Error) -> bool:
    """Return whether to try the post again. One that the table can do without does not hold it up on a guess."""
    if error is errors.UNKNOWN_REFUSAL:
        return not (outgoing.is_dispensable or dm_recipient(outgoing.post))
    return error.kind is Kind.PASSING or error.may_pass


def _bare_lobby(table: Table) -> str:
    return f"## {plain(table.title)}"
