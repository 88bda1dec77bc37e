"""/play and /undo."""

from discord import app_commands

from bot.client import Interaction
from bot.commands.lobby import Typed, naming_a_table
from bot.ui import limits
from bot.ui.panel import panel_card, played_note, read_panel, show_after_a_move, undone_note
from bot.ui.replies import REFUSALS, acknowledge, show, suggestions, table_here
from tables.play import turns
from tables.play.autocomplete import suggest_moves
from tables.play.undo import undo as take_back


@app_commands.command(description="Open your panel, or type a move")
@app_commands.describe(move="A move, or several joined by ;")
@naming_a_table
async def play(
    interaction: Interaction, move: app_commands.Range[str, 0, limits.TYPED_LINE] = "", table: Typed = ""
) -> None:
    await acknowledge(interaction)
    user = interaction.user.id
    async with table_here(interaction, table) as found:
        note = played_note(await turns.play(found, user, move), found, user) if move else ""
        panel = await read_panel(found, user)
    await show_after_a_move(interaction, panel, note)


@play.autocomplete("move")
async def _moves(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    if len(typed) > limits.TYPED_LINE:
        return []
    try:
        async with table_here(interaction, interaction.namespace.table or "") as table:
            seat = turns.acting_seat(table, interaction.user.id, None)
    except REFUSALS:
        return []
    return suggestions([(line, line) for line in suggest_moves(table, seat, typed, limits.SUGGESTIONS)])


@app_commands.command(description="Take back your last move")
async def undo(interaction: Interaction) -> None:
    await acknowledge(interaction)
    async with table_here(interaction) as table:
        note = undone_note(await take_back(table, interaction.user.id))
        panel = await read_panel(table, interaction.user.id)
    await show(interaction, await panel_card(panel, note))
