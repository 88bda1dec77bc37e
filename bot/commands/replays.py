"""/game replay, export and import."""

import discord
from discord import app_commands

from bot.client import Interaction
from bot.commands.answering import Control, acknowledge
from bot.commands.context import at_table
from bot.commands.options import ShortText, table_option
from bot.ui.card import Card
from bot.ui.controls import Signal
from bot.ui.replay import Bookmark, read_bookmark, replay_card
from bot.ui.replies import Reply, show
from bot.ui.text import one_line
from render.picture import Player
from tables.exports import records
from tables.exports.records import Record
from tables.exports.replays import ImportedGame, import_file, own_record, reopen_import
from tables.people.rate_limit import FILE_COST, REPLAY_COST, STORAGE_COST
from tables.table import Table

_LONGEST_NAME = 32


@app_commands.command(description="Step through a game, phase by phase")
@table_option
async def replay(interaction: Interaction, table: ShortText = "") -> None:
    await acknowledge(interaction, cost=REPLAY_COST)
    async with at_table(interaction, table) as target:
        record = await records.record_of(target)
    await _show_replay(interaction, target, record, Bookmark())


async def _on_replay_step(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.at(signal.table) as table:
        record = await records.record_of(table)
    await _show_replay(interaction, table, record, read_bookmark(signal))


async def _on_own_replay(interaction: Interaction, signal: Signal) -> None:
    """Replay one of the user's own games, wherever it was played."""
    async with interaction.client.host.at(int(signal.picked[0])) as table:
        record = await own_record(table, interaction.user.id)
    await _show_replay(interaction, table, record, Bookmark())


async def _show_replay(interaction: Interaction, table: Table, record: Record, bookmark: Bookmark) -> None:
    await show(interaction, await replay_card(record, table.players, Signal("replay", table.id), bookmark))


@app_commands.command(description="Get a game as a file")
@table_option
async def export(interaction: Interaction, table: ShortText = "") -> None:
    await acknowledge(interaction, cost=FILE_COST)
    async with at_table(interaction, table) as target:
        record = await records.record_of(target)
    text = "`/game import` or `wardrounds replay` opens this."
    if target.row.live:
        text += " The game is still running, so it holds no secret, and can be viewed but not played on."
    card = Card(text)
    card.attach(f"{record.game}-{target.id}.json", records.write_file(record))
    await show(interaction, card)


@app_commands.command(name="import", description="View an exported game")
@app_commands.describe(file="From /game export")
async def import_game(interaction: Interaction, file: discord.Attachment) -> None:
    await acknowledge(interaction, cost=STORAGE_COST)
    records.check_size(file.size)
    imported = await import_file(interaction.client.host, interaction.user.id, await file.read())
    await _show_import(interaction, imported, Bookmark())


async def _on_import_step(interaction: Interaction, signal: Signal) -> None:
    imported = await reopen_import(interaction.client.host, interaction.user.id, import_id=signal.table)
    await _show_import(interaction, imported, read_bookmark(signal))


async def _show_import(interaction: Interaction, imported: ImportedGame, bookmark: Bookmark) -> None:
    players = []
    for number, name in enumerate(imported.record.players, 1):
        # A file can hold any text as a name.
        tidy_name = one_line(name[:_LONGEST_NAME])
        players.append(Player(tidy_name or f"Player {number}"))
    await show(interaction, await replay_card(imported.record, players, Signal("imported", imported.id), bookmark))


CONTROLS = {
    "replay": Control(_on_replay_step, cost=REPLAY_COST),
    "replay-table": Control(_on_own_replay, Reply.PRIVATE, REPLAY_COST),
    "imported": Control(_on_import_step, cost=FILE_COST, of_table=False),
}
