"""/board, which shows the position to players and spectators alike, in pictures or in words."""

from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.context import at_table
from bot.ui.card import Card, text_form
from bot.ui.controls import Button, Signal
from bot.ui.paging import add_picture_page, text_page
from bot.ui.replies import Reply, show
from bot.ui.text import plain
from render.picture import Picture
from tables.play.result_card import stored_result_card
from tables.table import Table


@app_commands.command(description="See the whole board as it stands")
@app_commands.describe(text="Give it in words, not pictures")
async def board(interaction: Interaction, text: bool = False) -> None:
    await acknowledge(interaction)
    async with at_table(interaction) as table:
        seat = table.seat_of(interaction.user.id)
    pictures = await _board(interaction, table, seat)
    if text:
        await show(interaction, _text_card(table, seat, pictures))
    else:
        await show(interaction, await _picture_card(table, seat, pictures))


async def _on_pictures(interaction: Interaction, signal: Signal) -> None:
    table = await interaction.client.host.look(signal.table)
    seat = table.seat_of(interaction.user.id)
    pictures = await _board(interaction, table, seat)
    await show(interaction, await _picture_card(table, seat, pictures, page=int(signal.word or 0)))


async def _on_text(interaction: Interaction, signal: Signal) -> None:
    table = await interaction.client.host.look(signal.table)
    seat = table.seat_of(interaction.user.id)
    pictures = await _board(interaction, table, seat)
    await show(interaction, _text_card(table, seat, pictures, page=int(signal.word)))


async def _board(interaction: Interaction, table: Table, seat: int | None) -> list[Picture]:
    """A finished game's board opens with its result card."""
    pictures = [picture for picture in table.pictures(table.view(seat)) if picture.on_board]
    if card := await stored_result_card(interaction.client.host, table):
        return [card, *pictures]
    return pictures


async def _picture_card(table: Table, seat: int | None, pictures: list[Picture], page: int = 0) -> Card:
    view = table.view(seat)
    card = Card(f"-# {plain(table.title)} · {plain(table.game.headline(view))}")
    more_pictures = await add_picture_page(card, pictures, Signal("board-pictures", table.id), page)
    card.buttons(*more_pictures, Button("As text", Signal("board-text", table.id, word="0")), *_way_back(table, seat))
    return card


def _text_card(table: Table, seat: int | None, pictures: list[Picture], page: int = 0) -> Card:
    lines = text_form(pictures)
    card, page_buttons = text_page(Signal("board-text", table.id), f"{table.title} · Board", lines, page)
    card.buttons(*page_buttons, Button("As pictures", Signal("board-pictures", table.id)), *_way_back(table, seat))
    return card


def _way_back(table: Table, seat: int | None) -> list[Button]:
    """The board is a new message, which may be far below the panel, so a player can have the panel in its place."""
    if seat is None:
        return []
    return [Button("My panel", Signal("refresh", table.id))]


CONTROLS = {
    "board": Control(_on_pictures, Reply.PRIVATE),
    "board-pictures": Control(_on_pictures),
    "board-text": Control(_on_text),
}
