"""/play and /undo, and the controls of the panel."""

import asyncio

from discord import app_commands

from bot.client import Interaction
from bot.commands.answering import Control, acknowledge
from bot.commands.context import at_table
from bot.commands.options import LongText, ShortText, Suggestions, suggestions, table_option
from bot.ui import limits
from bot.ui.controls import Signal
from bot.ui.panel import PATH_PREFIX, panel_card, played_note, refusal_note, undone_note
from bot.ui.replies import REFUSALS, Reply, show
from tables.play import turns
from tables.play.autocomplete import suggest_moves
from tables.play.log import own_lines
from tables.play.panel import Panel, read_panel
from tables.play.undo import undo as undo_move
from tables.table import Table

_SECONDS_TO_WAIT_FOR_COMPUTERS = 60


async def open_panel(interaction: Interaction, table_id: int, note: str = "", path: str = "", page: int = 0) -> None:
    async with interaction.client.host.at(table_id) as table:
        panel = await read_panel(table, interaction.user.id)
    await show(interaction, await panel_card(panel, note, path, page))


async def _show_after_move(interaction: Interaction, panel: Panel, note: str) -> None:
    """Show the panel. If the player is left waiting for computers, show it again once they have played."""
    await show(interaction, await panel_card(panel, note))
    if panel.waits_for_computers:
        await interaction.client.computers.finished(panel.table.id, _SECONDS_TO_WAIT_FOR_COMPUTERS)
        await open_panel(interaction, panel.table.id, note)


async def _play_line(table: Table, user_id: int, line: str, revision: int | None = None) -> str:
    """Play the moves, and return the note that tells the player what they did."""
    events = await turns.play(table, user_id, line, revision)
    return played_note(own_lines(events, table, table.seat_of(user_id)))


async def _suggest_moves(interaction: Interaction, typed: str) -> Suggestions:
    if len(typed) > limits.TYPED_LINE:
        return []
    try:
        async with at_table(interaction, interaction.namespace.table or "") as table:
            seat = turns.acting_seat(table, interaction.user.id, None)
    except REFUSALS:
        return []
    return suggestions(await asyncio.to_thread(suggest_moves, table, seat, typed, limits.SUGGESTIONS))


@app_commands.command(description="Open your panel, or type a move")
@app_commands.describe(move="A move, or several joined by ;")
@app_commands.autocomplete(move=_suggest_moves)
@table_option
async def play(interaction: Interaction, move: LongText = "", table: ShortText = "") -> None:
    await acknowledge(interaction)
    note = ""
    async with at_table(interaction, table) as target:
        if move:
            note = await _play_line(target, interaction.user.id, move)
        panel = await read_panel(target, interaction.user.id)
    await _show_after_move(interaction, panel, note)


@app_commands.command(description="Take back your last move")
async def undo(interaction: Interaction) -> None:
    await acknowledge(interaction)
    async with at_table(interaction) as table:
        undone = await undo_move(table, interaction.user.id)
        panel = await read_panel(table, interaction.user.id)
    await show(interaction, await panel_card(panel, undone_note(undone.deeds)))


async def _on_take_turn(interaction: Interaction, signal: Signal) -> None:
    await open_panel(interaction, signal.table)


async def _on_page(interaction: Interaction, signal: Signal) -> None:
    page, _, path = signal.word.partition(" ")
    await open_panel(interaction, signal.table, path=path, page=int(page))


async def _on_choose(interaction: Interaction, signal: Signal) -> None:
    """Open the step, or play the move, that was chosen. A refusal redraws the panel with its reason."""
    chosen = " ".join(word for word in (signal.word, *signal.picked) if word)
    if chosen.startswith(PATH_PREFIX):
        await open_panel(interaction, signal.table, path=chosen.removeprefix(PATH_PREFIX))
        return
    try:
        async with interaction.client.host.at(signal.table) as table:
            note = await _play_line(table, interaction.user.id, chosen, signal.revision)
            panel = await read_panel(table, interaction.user.id)
    except REFUSALS as refusal:
        await open_panel(interaction, signal.table, refusal_note(refusal))
    else:
        await _show_after_move(interaction, panel, note)


async def _on_undo(interaction: Interaction, signal: Signal) -> None:
    try:
        async with interaction.client.host.at(signal.table) as table:
            undone = await undo_move(table, interaction.user.id, signal.revision)
            panel = await read_panel(table, interaction.user.id)
    except REFUSALS as refusal:
        await open_panel(interaction, signal.table, refusal_note(refusal))
    else:
        await _show_after_move(interaction, panel, undone_note(undone.deeds))


CONTROLS = {
    "turn": Control(_on_take_turn, Reply.PRIVATE),
    "page": Control(_on_page),
    "choose": Control(_on_choose),
    "undo": Control(_on_undo),
}
