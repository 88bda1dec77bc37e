"""/plays import, with its questions, and taking an import back."""

import discord
from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.goal_news import announce_goals_met
from bot.ui.card import Card
from bot.ui.controls import Signal
from bot.ui.plays import imports as cards
from bot.ui.replies import show
from tables.people.rate_limit import FILE_COST, STORAGE_COST
from tables.solo.plays import importing
from tables.solo.plays.preview import Answers
from tables.solo.plays.reading.files import check_size


@app_commands.command(name="import", description="Add your plays from BG Stats or BoardGameGeek")
@app_commands.describe(file="BG Stats' JSON or .bgsplay, BoardGameGeek's XML or CSV, or a file from /plays export")
async def import_plays(interaction: Interaction, file: discord.Attachment) -> None:
    await acknowledge(interaction, cost=FILE_COST)
    check_size(file.size)
    draft = await importing.begin(interaction.client.host, interaction.user.id, await file.read())
    await _show_preview(interaction, draft, Answers())


async def _on_preview(interaction: Interaction, signal: Signal) -> None:
    await _show_preview(interaction, *cards.read_word(signal.word))


async def _on_player(interaction: Interaction, signal: Signal) -> None:
    draft, answers = cards.read_word(signal.word)
    await _show_preview(interaction, draft, answers._replace(players=tuple(map(int, signal.picked))))


async def _show_preview(interaction: Interaction, draft: int, answers: Answers) -> None:
    preview = await importing.preview_of(interaction.client.host, interaction.user.id, draft, answers)
    await show(interaction, cards.preview_card(preview, draft, answers))


async def _on_store(interaction: Interaction, signal: Signal) -> None:
    made = await importing.store(interaction.client.host, interaction.user.id, *cards.read_word(signal.word))
    await show(interaction, cards.stored_card(made))
    await announce_goals_met(interaction)


async def _on_cancel(interaction: Interaction, signal: Signal) -> None:
    draft, _ = cards.read_word(signal.word)
    importing.cancel(interaction.client.host, interaction.user.id, draft)
    await show(interaction, Card("Nothing was imported."))


async def _on_imports(interaction: Interaction, signal: Signal) -> None:
    page, most = int(signal.word), cards.IMPORTS_ON_A_PAGE
    async with interaction.client.host.session() as session:
        imports = await importing.imports_of(session, interaction.user.id, page * most, most + 1)
    await show(interaction, cards.imports_card(imports, page))


async def _on_ask_to_take_back(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.session() as session:
        made = await importing.own_import(session, interaction.user.id, int(signal.word or signal.picked[0]))
    await show(interaction, cards.take_back_card(made))


async def _on_take_back(interaction: Interaction, signal: Signal) -> None:
    made = await importing.take_back(interaction.client.host, interaction.user.id, int(signal.word))
    await show(interaction, cards.taken_back_card(made))


# Storing and taking back are costly, so they wait in one queue with the person's other files and with /privacy.
CONTROLS = {
    "plays-preview": Control(_on_preview, cost=FILE_COST),
    "plays-who": Control(_on_player, cost=FILE_COST),
    "plays-store": Control(_on_store, cost=STORAGE_COST),
    "plays-cancel": Control(_on_cancel, cost=FILE_COST),
    "plays-imports": Control(_on_imports),
    "plays-undo-ask": Control(_on_ask_to_take_back),
    "plays-undo": Control(_on_take_back, cost=STORAGE_COST),
}
