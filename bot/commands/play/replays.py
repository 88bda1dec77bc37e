"""Looking back at a game: /review, and /game replay, export and import."""

import discord
from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.context import at_table, load_table
from bot.commands.handling.options import ShortText, table_option
from bot.ui.card import Card
from bot.ui.controls import Signal
from bot.ui.replies import Reply, show
from bot.ui.results.replay import Bookmark, read_bookmark, replay_card
from bot.ui.results.review import progress_card, review_card
from tables.exports import records
from tables.exports.replays import export_file, game_slide, import_file, import_slide, read_own_game
from tables.exports.stored_games import StoredGame, read_stored_game
from tables.people.rate_limit import FILE_COST, REPLAY_COST, REVIEW_COST, STORAGE_COST
from tables.review.reviewing import last_finished_table, read_finished_game, review_game
from tables.table import Table
from tables.table_lookup import has_a_table


@app_commands.command(description="Step through a game, phase by phase")
@table_option
async def replay(interaction: Interaction, table: ShortText = "") -> None:
    await acknowledge(interaction, cost=REPLAY_COST)
    async with at_table(interaction, table) as target:
        stored = await read_stored_game(target)
    await _show_replay(interaction, target, stored, Bookmark())


async def _on_replay_step(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.at(signal.table) as table:
        stored = await read_stored_game(table)
    await _show_replay(interaction, table, stored, read_bookmark(signal))


async def _on_own_replay(interaction: Interaction, signal: Signal) -> None:
    """Replay one of the user's own games, wherever it was played."""
    async with interaction.client.host.at(int(signal.picked[0])) as table:
        stored = await read_own_game(table, interaction.user.id)
    await _show_replay(interaction, table, stored, Bookmark())


async def _show_replay(interaction: Interaction, table: Table, stored: StoredGame, bookmark: Bookmark) -> None:
    slide = await game_slide(interaction.client.host, interaction.user.id, stored, table.players, bookmark.frame)
    await show(interaction, await replay_card(slide, Signal("replay", table.id), bookmark.page))


@app_commands.command(description="Get a game as a file")
@table_option
async def export(interaction: Interaction, table: ShortText = "") -> None:
    await acknowledge(interaction, cost=FILE_COST)
    async with at_table(interaction, table) as target:
        stored = await read_stored_game(target)
    text = "`/game import` or `wardrounds replay` opens this."
    if target.row.live:
        text += " The game is still running, so it holds no secret, and can be viewed but not played on."
    card = Card(text)
    file = await export_file(interaction.client.host, interaction.user.id, stored)
    card.attach(f"{stored.key}-{target.id}.json", file)
    await show(interaction, card)


@app_commands.command(name="import", description="View an exported game")
@app_commands.describe(file="From /game export")
async def import_game(interaction: Interaction, file: discord.Attachment) -> None:
    await acknowledge(interaction, cost=STORAGE_COST)
    records.check_size(file.size)
    import_id = await import_file(interaction.client.host, interaction.user.id, await file.read())
    await _show_import(interaction, import_id, Bookmark())


async def _on_import_step(interaction: Interaction, signal: Signal) -> None:
    await _show_import(interaction, signal.table, read_bookmark(signal))


async def _show_import(interaction: Interaction, import_id: int, bookmark: Bookmark) -> None:
    slide = await import_slide(interaction.client.host, interaction.user.id, import_id, bookmark.frame)
    await show(interaction, await replay_card(slide, Signal("imported", import_id), bookmark.page))


@app_commands.command(description="After a game, see how you stood and the three decisions that cost you most")
@table_option
async def review(interaction: Interaction, table: ShortText = "") -> None:
    await acknowledge(interaction, cost=REVIEW_COST)
    async with interaction.client.host.session() as session:
        if table or await has_a_table(session, interaction.channel_id or 0):
            target = await load_table(session, interaction, table)
        else:
            target = await last_finished_table(session, interaction.user.id)
        stored = await read_finished_game(target)
    await _show_review(interaction, target, stored)


async def _on_review(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.at(signal.table) as table:
        stored = await read_finished_game(table)
    await _show_review(interaction, table, stored)


async def _show_review(interaction: Interaction, table: Table, stored: StoredGame) -> None:
    async def show_progress(done: int, total: int) -> None:
        await show(interaction, progress_card(table.title, done, total))

    found = await review_game(interaction.client.host, interaction.user.id, stored, table.players, show_progress)
    await show(interaction, await review_card(table.title, found))


CONTROLS = {
    "review": Control(_on_review, Reply.PRIVATE, REVIEW_COST),
    "replay": Control(_on_replay_step, cost=REPLAY_COST),
    "replay-table": Control(_on_own_replay, Reply.PRIVATE, REPLAY_COST),
    "imported": Control(_on_import_step, cost=FILE_COST, of_table=False),
}
