"""/games and /stats, which show a person's tables and how they have done at them."""

import asyncio

from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.checking_in import check_own_servers
from bot.ui.card import Card
from bot.ui.controls import Signal
from bot.ui.inbox import inbox_card
from bot.ui.replies import Reply, show
from bot.ui.text import plain
from engine.wording import count
from tables.durations import spoken
from tables.people.overview import overview
from tables.people.stats import GameStats, stats_of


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


@app_commands.command(description="Your games, wins, best scores and usual time to move")
async def stats(interaction: Interaction) -> None:
    await acknowledge(interaction)
    async with interaction.client.host.session() as session:
        own_stats = await stats_of(session, interaction.user.id)
    finished = sum(len(game.scores) for game in own_stats.games)
    lines = [f"{count(finished, 'game')} finished, and {own_stats.playing} under way."]
    if own_stats.in_lobbies:
        lines.append(f"{count(own_stats.in_lobbies, 'lobby', 'lobbies')} waiting to start.")
    lines += [_game_line(game) for game in own_stats.games]
    if own_stats.usual_seconds is not None:
        lines.append(f"**Usual time to move:** {spoken(own_stats.usual_seconds, parts=2)}")
    card = Card("### Your record", *lines)
    await card.pictures(own_stats.charts())
    await show(interaction, card)


def _game_line(game: GameStats) -> str:
    figures = [f"{len(game.scores)} played"]
    if not game.solo:
        figures.append(f"{game.wins} won")
    figures.append(f"best score {game.best}")
    line = f"**{plain(game.title)}:** {', '.join(figures)}"
    if game.caveats:
        line += f" ({game.caveats})"
    return line


CONTROLS = {"inbox": Control(_on_open_inbox, Reply.PRIVATE), "games": Control(_on_page)}
