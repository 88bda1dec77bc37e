"""A made-up server with one thread and four players, shown on loopback."""

import asyncio
import time
import webbrowser
from contextlib import suppress
from pathlib import Path

import discord
import simcord

from bot.client import WardRounds
from bot.commands import make_bot
from bot.ui.card import Card
from cli.practice import patches
from cli.practice.typed_commands import run_typed_command
from cli.settings import CommandError
from engine import Components
from storage import table_rows
from tables.notify.delivery import post_afresh

SEATS = 4
_SLOWEST_ACTION_SECONDS = 60
_POLL_SECONDS = 0.3
_WELCOME_BACK = "## The practice table\nYour game is as you left it. **Viewing as** changes player."
_WELCOME = """## The practice table
This is the real bot, with a simulated Discord. Nothing leaves this computer.
1. Send `/game new` below, and pick Dice Hospital, Clinic or Rush M.D. Add `seats: 1` to play solo, or \
`computers: hard` for an opponent.
2. For more people, change **Viewing as** at the top and press **Join**, then **Start** as Player 1.
3. Press **Take turn**. `/hint` suggests a move.
4. There is one table here. `/game end` clears it for another game.

Your game is kept when you close this. `/help` lists the commands."""


async def _welcome(bot: WardRounds, thread_id: int) -> None:
    """Greet the players. Each launch has an empty thread, so a kept game is posted again."""
    async with bot.host.session() as session:
        row = await table_rows.latest_in(session.tx, thread_id)
    thread = bot.get_partial_messageable(thread_id)
    if row is None or not row.live:
        await thread.send(view=Card(_WELCOME).view(), silent=True)
        return
    await thread.send(view=Card(_WELCOME_BACK).view(), silent=True)
    async with bot.host.at(row.id) as table:
        post_afresh(table)


async def _keep_page_current(page: simcord.Preview, bot: WardRounds) -> None:
    """Redraw the page when the bot posts by itself. Left alone, it redraws only after a player acts."""
    bot_has_posted = patches.watch_for_posts(page)
    while True:
        await asyncio.sleep(_POLL_SECONDS)
        # simcord raises this while a player's own action is under way.
        with suppress(simcord.SetupError):
            if await run_typed_command(page, bot.tree.as_sent) or bot_has_posted():
                await page.refresh()


async def _show(page: simcord.Preview, bot: WardRounds, browser: bool) -> None:
    """Serve the page until it is closed."""
    try:
        await page.__aenter__()
    except simcord.SetupError as error:
        raise CommandError(f"The practice table cannot open: {error}. Try another --port.") from None
    print(f"The practice table is open. Ctrl+C closes it.\n{page.url}", flush=True)
    if browser:
        asyncio.get_running_loop().run_in_executor(None, webbrowser.open, page.url)
    redrawing = asyncio.create_task(_keep_page_current(page, bot))
    try:
        await page.wait_closed()
    finally:
        redrawing.cancel()


async def practise(database: Path, corrections: dict[str, Components], port: int, browser: bool) -> None:
    patches.settle_quickly()
    patches.dress_page()
    bot = make_bot(database, time.time, corrections=corrections)
    # An empty client runs while the server is made. Its parts are made in a fixed order, so their ids never change.
    placeholder = discord.Client(intents=discord.Intents(guilds=True))
    try:
        async with simcord.run(placeholder, settle_timeout=_SLOWEST_ACTION_SECONDS, check_errors=False) as env:
            patches.name_bot(env, "Ward Rounds")
            guild = env.create_guild("Practice")
            players = [guild.add_member(env.create_user(f"Player {seat + 1}")) for seat in range(SEATS)]
            thread = patches.make_thread(env, guild.create_text_channel("games"), "practice-table")
            patches.trust_the_bot_to_explain(env)
            await env.restart_bot(bot)
            await bot.tree.sync()
            await _welcome(bot, thread.id)
            await env.settle()
            page = env.preview(thread, viewers=players, layout="channel", port=port)
            patches.take_clicks_across_redraws(page)
            await _show(page, bot, browser)
    finally:
        await bot.stop_work()
