"""Editing a phase's message. An edit pings nobody, and inside a phase it leaves the picture and buttons alone."""

import logging
from functools import partial

import discord
from discord.utils import MISSING

from bot.delivery.messages import in_open_thread
from bot.ui import errors
from bot.ui.card import Card
from bot.ui.classic import classic
from bot.ui.errors import Kind
from bot.ui.text import pinging
from tables.notify.edits import Edit

log = logging.getLogger(__name__)

MOST_TRIES = 4
"""After this many, the turns go as a new message, so that one bad message cannot hold up a table's pings."""


async def edit_message(client: discord.Client, channel_id: int, edit: Edit, card: Card) -> None:
    message = client.get_partial_messageable(channel_id).get_partial_message(edit.message_id)
    new_buttons = edit.opens_phase or edit.finishes_message
    await in_open_thread(client, channel_id, partial(_edit_once, message, card, new_buttons))


async def _edit_once(message: discord.PartialMessage, card: Card, new_buttons: bool) -> None:
    content, view, files = classic(card, opening="")
    # Discord keeps a message's files if an edit does not list any.
    await message.edit(
        content=content,
        attachments=files or MISSING,
        view=view if new_buttons else MISSING,
        allowed_mentions=pinging([]),
    )


async def delete_call(client: discord.Client, channel_id: int, message_id: int) -> None:
    """Take away a ping that has been answered. One that stays does no harm, so a refusal holds nothing up."""
    try:
        await client.get_partial_messageable(channel_id).get_partial_message(message_id).delete()
    except discord.HTTPException as fault:
        log.info("Channel %s: an answered ping was not deleted: %s", channel_id, fault)


def is_worth_editing_again(fault: discord.HTTPException) -> bool:
    """Return whether to wait. If not, a new message is sent, which also finds out whether the thread is lost."""
    error = errors.classify(fault)
    if fault.code == errors.TOO_MANY_EDITS or error is errors.UNKNOWN_REFUSAL:
        return False
    return error.kind is Kind.PASSING or error.may_pass
