"""/game replay, export and import."""

import asyncio

import discord
from discord import app_commands

from bot.client import Interaction
from bot.commands.lobby import Typed, group, naming_a_table
from bot.delivery.posts import score_lines
from bot.ui import limits
from bot.ui.card import Card
from bot.ui.controls import Button, Entry, Signal
from bot.ui.paging import add_pictures
from bot.ui.replies import Reply, acknowledge, action, show, table_here
from bot.ui.text import one_line, plain, story
from render.picture import Player
from storage import imports
from tables.exports import records
from tables.exports.records import Record
from tables.people import rate_limit
from tables.table import Refused, Table

Spot = tuple[int, int]
"""A frame, and a page of its pictures."""
_LONGEST_NAME = 32


async def _replay_card(record: Record, players: list[Player], signal: Signal, spot: Spot) -> Card:
    number, page = spot
    last = len(record.frames) - 1
    number, names = min(max(number, 0), last), [player.name for player in players]
    scene = records.scene(record, number, players)
    card = Card(
        f"-# {plain(records.game_of(record).title)} · Replay · {number + 1} of {last + 1}", *story(scene.events, names)
    )
    more = await add_pictures(card, scene.pictures, signal._replace(word=str(number)), page)
    card.text(*(score_lines(record.result, names) if record.result and number == last else [plain(scene.headline)]))
    stops = range(0, last + 1, last // limits.SELECT_OPTIONS + 1)
    card.select(
        "Jump to",
        signal._replace(revision=number),
        [Entry(records.headline(record, stop), str(stop)) for stop in stops],
    )
    steps = {"First": 0, "Previous": max(number - 1, 0), "Next": min(number + 1, last), "Last": last}
    card.buttons(
        *(Button(label, signal._replace(word=str(to)), disabled=to == number) for label, to in steps.items()), *more
    )
    return card


def _frame(signal: Signal) -> Spot:
    number, _, page = (signal.picked[0] if signal.picked else signal.word).partition(" ")
    return int(number), int(page or 0)


async def _show_table(interaction: Interaction, table: Table, record: Record, spot: Spot = (0, 0)) -> None:
    await show(interaction, await _replay_card(record, table.players, Signal("replay", table.id), spot))


@group.command(description="Step through a game, phase by phase")
@naming_a_table
async def replay(interaction: Interaction, table: Typed = "") -> None:
    await acknowledge(interaction, cost=rate_limit.REPLAY)
    async with table_here(interaction, table) as found:
        record = await records.record_of(found)
    await _show_table(interaction, found, record)


@action("replay", cost=rate_limit.REPLAY)
async def _step(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.at(signal.table) as table:
        record = await records.record_of(table)
    await _show_table(interaction, table, record, _frame(signal))


@group.command(description="Get a game as a file")
@naming_a_table
async def export(interaction: Interaction, table: Typed = "") -> None:
    await acknowledge(interaction, cost=rate_limit.FILE)
    async with table_here(interaction, table) as found:
        record = await records.record_of(found)
    running = " The game is still running, so it holds no secret, and can be viewed but not played on." * found.row.live
    card = Card(f"`/game import` or `wardrounds replay` opens this.{running}")
    card.attach(f"{record.game}-{found.id}.json", records.write_file(record))
    await show(interaction, card)


async def _show_import(interaction: Interaction, record: Record, import_id: int, spot: Spot = (0, 0)) -> None:
    players = [
        Player(one_line(name[:_LONGEST_NAME]) or f"Player {seat + 1}") for seat, name in enumerate(record.players)
    ]
    await show(interaction, await _replay_card(record, players, Signal("imported", import_id), spot))


@group.command(name="import", description="View an exported game")
@app_commands.describe(file="From /game export")
async def import_(interaction: Interaction, file: discord.Attachment) -> None:
    await acknowledge(interaction, cost=rate_limit.WHOLE_STORE)
    records.check_size(file.size)
    data = await file.read()
    record = await asyncio.to_thread(records.read_file, data)
    async with interaction.client.host.sitting() as sitting:
        import_id = await imports.add(sitting.tx, interaction.user.id, data)
    await _show_import(interaction, record, import_id)


@action("imported", cost=rate_limit.FILE)
async def _step_import(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.sitting() as sitting:
        data = await imports.get(sitting.tx, interaction.user.id, signal.table)
    if data is None:
        raise Refused(f"Only your last {imports.KEPT_FOR_EACH_PERSON} imports are kept. Import that file again.")
    await _show_import(interaction, await asyncio.to_thread(records.read_file, data), signal.table, _frame(signal))


@action("replay-table", Reply.PRIVATE, rate_limit.REPLAY)
async def _open_replay(interaction: Interaction, signal: Signal) -> None:
    """One's own game, wherever it was played."""
    async with interaction.client.host.at(int(signal.picked[0])) as table:
        table.own_seat(interaction.user.id)
        record = await records.record_of(table)
    await _show_table(interaction, table, record)
