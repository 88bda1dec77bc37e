"""/stats, which shows how a person has done: their scores anywhere, and their ratings in this server."""

from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.ui.card import Card
from bot.ui.club.records import add_records, head_to_head_card
from bot.ui.controls import Signal
from bot.ui.replies import Reply, show
from bot.ui.text import plain
from engine.wording import count
from tables.club.records import Record, records_of
from tables.durations import spoken
from tables.people.stats import GameStats, stats_of


@app_commands.command(description="Your games, wins, best scores, ratings and head-to-head records")
async def stats(interaction: Interaction) -> None:
    await acknowledge(interaction)
    await _show_stats(interaction)


async def _show_stats(interaction: Interaction) -> None:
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
    await add_records(card, await _records_here(interaction))
    if interaction.guild_id is None and any(not game.solo for game in own_stats.games):
        card.text("-# Each server has its own ratings. Use /stats there to see yours.")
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


async def _records_here(interaction: Interaction) -> list[Record]:
    if interaction.guild_id is None:
        return []
    async with interaction.client.host.session() as session:
        return await records_of(session, interaction.guild_id, interaction.user.id)


async def _on_stats(interaction: Interaction, signal: Signal) -> None:
    await _show_stats(interaction)


async def _on_head_to_head(interaction: Interaction, signal: Signal) -> None:
    await show(interaction, head_to_head_card(await _records_here(interaction), page=int(signal.word)))


CONTROLS = {
    "stats": Control(_on_stats, Reply.PRIVATE),
    "stats-back": Control(_on_stats),
    "head-to-head": Control(_on_head_to_head),
}
