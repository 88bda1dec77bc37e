"""The checks that need the host: a press of a button, and a look at their phone."""

import asyncio
import sys
from concurrent.futures import Future
from threading import Thread as PythonThread

import discord
from discord import ui

from bot.delivery.messages import dm_channel, send_card
from bot.delivery.openings import Call
from bot.ui import errors
from bot.ui.card import Card
from bot.ui.replies import Reply, defer
from cli.selftest.advice import REPORT_IT, Failed
from cli.selftest.connecting import Client
from cli.selftest.report import Report, say
from cli.selftest.samples import Samples
from cli.selftest.thread import Thread
from storage.outbox import new_nonce

if sys.platform != "win32":
    import termios

PING_WORDS = "Self-test: Can you read this on your phone?"
_BUTTON = "A button"
_PANEL = "A private panel"
_DM = "A direct message"
_PING = "A ping"
_PHONE = "The ping's words on a phone"
_NO_PRESS = (
    "If you pressed it and Discord said that the interaction failed, stop any other program that has this token. "
    "If you had no time, run this again with a longer --wait."
)
_NO_WORDS = (
    "If nothing came, see that Discord may notify you of mentions, that the server is not muted, and that you are not "
    f"on Do Not Disturb or active on a computer. If a notification came without the words: {REPORT_IT}"
)


async def read_line() -> str:
    """Return the next line that the host types, or nothing once their input has ended."""
    line: Future[bytes] = Future()
    line.set_running_or_notify_cancel()

    def read() -> None:
        # Python could not exit on Ctrl+C while an ordinary thread, or a buffered reader, still waited for the line.
        try:
            with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as keyboard:
                line.set_result(keyboard.readline())
        except OSError:
            # Under nohup, or once its terminal has gone, the input cannot be read.
            line.set_result(b"")

    PythonThread(target=read, daemon=True).start()
    return (await asyncio.wrap_future(line)).decode(errors="replace")


def forget_typing() -> None:
    """Drop what was typed during the earlier checks. A stray Enter would send the ping before the phone is locked."""
    if sys.platform != "win32" and sys.stdin.isatty():
        termios.tcflush(sys.stdin, termios.TCIFLUSH)


def skip_all(report: Report) -> None:
    for name in (_BUTTON, _PANEL, _DM, _PING, _PHONE):
        report.skip(name, "it needs you, and this run is unattended")


async def check_with_host(report: Report, client: Client, thread: Thread, samples: Samples, wait: float) -> None:
    """Whoever presses the button is taken for the host, and nobody else is pinged or written to."""
    press = await _check_button(report, client, thread, wait)
    if press is None:
        for name in (_PANEL, _DM, _PING, _PHONE):
            report.skip(name, "it needs the button to work")
        return
    await _check_private_panel(report, press, samples)
    await _check_dm(report, client, press.user.id)
    await _check_ping(report, thread, press.user.id)


async def _check_button(report: Report, client: Client, thread: Thread, wait: float) -> discord.Interaction | None:
    """Return the press, if it was acknowledged."""
    advice = "A press must be answered in 3 seconds. Try again, and if it fails again, host on a faster network."
    async with report.check(_BUTTON, advice, more_seconds=wait):
        view = ui.View(timeout=None)
        view.add_item(ui.Button(label="Press me", style=discord.ButtonStyle.primary, custom_id=client.button_id))
        view.stop()
        words = "If you started this self-test, press the button. It will ping you once."
        message = await thread.messageable.send(words, view=view, silent=True)
        thread.delete_later(message)
        say(f"Within {wait:g} seconds, press the button at the end of the thread:\n{thread.messageable.jump_url}")
        try:
            press = await asyncio.wait_for(client.presses.get(), wait)
        except TimeoutError:
            raise Failed(f"Discord told of no press in {wait:g} seconds.", _NO_PRESS) from None
        report.secrets.append(press.token)
        await defer(press, Reply.PRIVATE)
        return press
    return None


async def _check_private_panel(report: Report, press: discord.Interaction, samples: Samples) -> None:
    """Show each panel in the place of the one before, as a turn's clicks do."""
    async with report.check(_PANEL, f"Nobody could take a turn with buttons. {REPORT_IT}"):
        for sample in samples.panels:
            shown = await press.edit_original_response(view=sample.card.view(), attachments=sample.card.files())
            if not shown.flags.ephemeral:
                await press.delete_original_response()
                raise Failed("The reply is not marked as private.", f"Others could see a player's hand. {REPORT_IT}")
        await press.edit_original_response(view=Card("Thank you. Go back to your terminal.").view(), attachments=[])


async def _check_dm(report: Report, client: Client, user_id: int) -> None:
    async with report.check(_DM, f"Reminders by DM would come in the game's thread instead. {REPORT_IT}") as remarks:
        try:
            card = Card("This is the self-test's direct message.")
            message = await send_card(client, await dm_channel(client, user_id), card, new_nonce())
        except discord.HTTPException as fault:
            if fault.code not in errors.DM_CLOSED:
                raise
            remarks.append("your DMs are closed, and Discord says so as the bot expects")
        else:
            await message.delete()


async def _check_ping(report: Report, thread: Thread, user_id: int) -> None:
    forget_typing()
    say("Next comes a ping. An open Discord holds it back, so close it everywhere, lock your phone and press Enter.")
    await read_line()
    has_pinged = False
    async with report.check(_PING, f"Players would not be told of their turns. {REPORT_IT}"):
        message = await thread.send(Card(f"<@{user_id}>"), Call([user_id], f"{PING_WORDS}\n"))
        if user_id not in [user.id for user in message.mentions]:
            raise Failed("Discord does not list you among those whom the message mentions.")
        has_pinged = True
    if not has_pinged:
        report.skip(_PHONE, "it needs the ping to work")
        return

    has_shown = await _ask(f"Did your phone's notification show “{PING_WORDS}”? It may take a minute. (y/n)")
    if has_shown is None:
        report.skip(_PHONE, "you gave no answer")
        return
    async with report.check(_PHONE, _NO_WORDS):
        if not has_shown:
            raise Failed("Discord took the ping, and you did not see its words.")


async def _ask(question: str) -> bool | None:
    say(question)
    while line := await read_line():
        answer = line.strip().lower()
        if answer in ("y", "yes", "n", "no"):
            return answer.startswith("y")
        say("Type y or n.")
    return None
