"""/board and /log, for players and spectators alike."""

from discord import app_commands

from bot.client import Interaction
from bot.ui.card import Card, text_form
from bot.ui.controls import Button, Signal
from bot.ui.paging import add_pictures, paged
from bot.ui.replies import Reply, acknowledge, action, show, table_here
from bot.ui.text import bold, code, plain, story
from engine.events import named
from tables.play.log import Entry, history
from tables.table import Table


async def _board_card(table: Table, user_id: int, page: int = 0) -> Card:
    view = table.view(table.seat_of(user_id))
    card = Card(f"-# {plain(table.title)} · {plain(table.game.headline(view))}")
    more = await add_pictures(card, table.pictures(view), Signal("board-pictures", table.id), page)
    card.buttons(*more, Button("As text", Signal("board-text", table.id, word="0")))
    return card


def _text_card(table: Table, user_id: int, page: int) -> Card:
    pictures = table.pictures(table.view(table.seat_of(user_id)))
    card, turning = paged(
        Signal("board-text", table.id),
        f"{table.title} · Board",
        [line for one in pictures for line in text_form(one)],
        page,
    )
    card.buttons(*turning, Button("As pictures", Signal("board-pictures", table.id)))
    return card


@app_commands.command(description="See the whole board as it stands")
@app_commands.describe(text="Give it in words, not pictures")
async def board(interaction: Interaction, text: bool = False) -> None:
    await acknowledge(interaction)
    async with table_here(interaction) as table:
        user = interaction.user.id
    await show(interaction, _text_card(table, user, 0) if text else await _board_card(table, user))


@action("board", Reply.PRIVATE)
@action("board-pictures")
async def _board(interaction: Interaction, signal: Signal) -> None:
    table = await interaction.client.host.look(signal.table)
    await show(interaction, await _board_card(table, interaction.user.id, int(signal.word or 0)))


@action("board-text")
async def _board_text(interaction: Interaction, signal: Signal) -> None:
    table = await interaction.client.host.look(signal.table)
    await show(interaction, _text_card(table, interaction.user.id, int(signal.word)))


def _entry_lines(entry: Entry, names: list[str]) -> list[str]:
    own = next((place for place, event in enumerate(entry.events) if event.seat != entry.seat), len(entry.events))
    did = "; ".join(named(event.text, names) for event in entry.events[:own])
    notation = f" {code(entry.notation)}" if entry.notation else ""
    return [f"{bold(names[entry.seat])}{notation} {plain(did)}", *story(entry.events[own:], names)]


async def _log_card(table: Table, user_id: int, page: int) -> Card:
    lines = [
        line for entry in await history(table, table.seat_of(user_id)) for line in _entry_lines(entry, table.names)
    ]
    card, turning = paged(Signal("log", table.id), f"{table.title} · Log", lines or ["Nobody has moved yet."], page)
    card.buttons(*turning)
    return card


@app_commands.command(description="Read the moves so far")
async def log(interaction: Interaction) -> None:
    await acknowledge(interaction)
    async with table_here(interaction) as table:
        card = await _log_card(table, interaction.user.id, -1)
    await show(interaction, card)


@action("log")
async def _log(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.at(signal.table) as table:
        card = await _log_card(table, interaction.user.id, int(signal.word))
    await show(interaction, card)
