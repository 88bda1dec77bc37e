"""The checks that post in the thread, and need nothing of the host."""

from functools import partial

import discord

from bot.delivery.messages import in_open_thread
from bot.ui import errors
from bot.ui.card import Card
from bot.ui.classic import classic
from bot.ui.text import pinging
from cli.selftest.advice import REPORT_IT, Failed
from cli.selftest.report import Report
from cli.selftest.samples import Samples
from cli.selftest.thread import Thread
from storage.outbox import new_nonce


async def check_samples(report: Report, thread: Thread, samples: Samples) -> None:
    for sample in [*samples.posts, *samples.panels]:
        async with report.check(sample.name, f"Players would get a plainer form of it, or none. {REPORT_IT}"):
            await thread.send(sample.card, sample.call)


async def check_pictures(report: Report, thread: Thread, samples: Samples) -> None:
    async with report.check("Pictures and their alt text", f"Players may not see the board. {REPORT_IT}"):
        message = await thread.send(samples.board, as_classic=True)
        _expect_pictures(message, samples.board)
        if not all(picture.description for picture in message.attachments):
            raise Failed("A picture arrived without its alt text.", f"Screen readers will miss it. {REPORT_IT}")


def _expect_pictures(message: discord.Message, card: Card) -> None:
    expected = [file.filename for file in card.files()]
    found = [picture.filename for picture in message.attachments]
    if found != expected:
        raise Failed(f"The message has the files {found}, and should have {expected}.")


async def check_edits(report: Report, thread: Thread, samples: Samples) -> None:
    advice = f"Turns could not be added to a phase's message. {REPORT_IT}"
    async with report.check("An edit keeps the pictures", advice):
        message = await thread.send(samples.board, as_classic=True)
        edited = await _edit_words(thread, message, "A turn has been added.")
        if edited.content != "A turn has been added.":
            raise Failed("The message still has its old words.")
        _expect_pictures(edited, samples.board)

    async with report.check("An edit replaces the pictures", f"A solo game would show an old board. {REPORT_IT}"):
        message = await thread.send(samples.board, as_classic=True)
        content, view, files = classic(samples.next_board, opening="")
        edited = await message.edit(content=content, view=view, attachments=files, allowed_mentions=pinging([]))
        _expect_pictures(edited, samples.next_board)

    async with report.check("An edit of a card", f"Lobbies and lists of tables would go stale. {REPORT_IT}"):
        message = await thread.send(Card("This card is about to change."))
        edited = await message.edit(view=Card("This card has changed.").view())
        if "This card has changed." not in str([component.to_dict() for component in edited.components]):
            raise Failed("The card still has its old words.")

    async with report.check("An edit of a deleted message", f"A deleted board would not come back. {REPORT_IT}"):
        message = await thread.send(Card("This is about to be deleted."), as_classic=True)
        await message.delete()
        try:
            await _edit_words(thread, message, "This was deleted.")
        except discord.HTTPException as fault:
            if fault.code != errors.UNKNOWN_MESSAGE:
                raise
        else:
            raise Failed("Discord took the edit, though the message had been deleted.")


async def _edit_words(thread: Thread, message: discord.Message, words: str) -> discord.Message:
    """Edit as the bot does, by the id alone and with no list of files."""
    return await thread.messageable.get_partial_message(message.id).edit(content=words, allowed_mentions=pinging([]))


async def check_silence(report: Report, thread: Thread) -> None:
    advice = f"Every post may buzz phones. Set the server's notifications to Only @mentions. {REPORT_IT}"
    async with report.check("Silent posts", advice):
        for as_classic in (False, True):
            message = await thread.send(Card("This post is silent."), as_classic=as_classic)
            if not message.flags.suppress_notifications:
                raise Failed("The message is not marked as silent.")


async def check_nonce(report: Report, thread: Thread) -> None:
    async with report.check("A nonce sent twice", f"A post may be doubled after a restart. {REPORT_IT}"):
        nonce = new_nonce()
        first = await thread.send(Card("This was sent twice, and should be here once."), nonce=nonce)
        second = await thread.send(Card("This was sent twice, and should be here once."), nonce=nonce)
        if first.id != second.id:
            raise Failed("Discord made two messages.")


async def check_archiving(report: Report, thread: Thread) -> None:
    advice = f"A game would pause once its thread has been idle for a week. {REPORT_IT}"
    async with report.check("Archiving, and reopening to post", advice):
        await _archive(thread)
        await thread.send(Card("This post reopened the thread."))
        if await thread.is_archived():
            raise Failed("The thread is still archived after a post.")

    async with report.check("Archiving, and reopening to edit", advice):
        message = await thread.send(Card("The thread is about to be archived."), as_classic=True)
        await _archive(thread)
        await in_open_thread(thread.client, thread.id, partial(_edit_words, thread, message, "It has been reopened."))
        if await thread.is_archived():
            raise Failed("The thread is still archived after an edit.")


async def _archive(thread: Thread) -> None:
    if not await thread.archive():
        raise Failed("Discord did not archive the thread, so reopening could not be tried.", REPORT_IT)


async def check_member(report: Report, thread: Thread) -> None:
    guild = thread.channel.guild
    async with report.check("Looking up a member", f"A seat would not open when its player leaves. {REPORT_IT}"):
        await guild.fetch_member(guild.me.id)
