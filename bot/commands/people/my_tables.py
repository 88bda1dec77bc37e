"""/games, the inbox of all of a person's tables."""

import asyncio

from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.checking_in import check_own_servers
from bot.ui.controls import Signal
from bot.ui.inbox import inbox_card
from bot.ui.replies import Reply, show
from tables.people.overview import overview


@app_commands.command(description="Play from a list of your tables, with those waiting on you first")
async def games(interaction: Interaction) -> None:
    await acknowledge(interaction)
    await check_own_servers(interaction)
    await _show_games(interaction, page=0)


async def _on_open_inbox(interaction: Interaction, signal: Signal) -> None:
    await check_own_servers(interaction)
    await _show_games(interaction, page=0)


async def _on_page(interaction: Interaction, signal: Signal) -> None:
    await _show_games(interaction, page=int(signal.word))


async def _show_games(interaction: Interaction, page: int) -> None:
    async with interaction.client.host.session() as session:
        summaries = await overview(session, interaction.user.id)
    await show(interaction, await asyncio.to_thread(inbox_card, summaries, page, interaction.guild_id))


CONTROLS = {"inbox": Control(_on_open_inbox, Reply.PRIVATE), "games": Control(_on_page)}
