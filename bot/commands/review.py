"""/review, and the button that offers it after a game."""

from discord import app_commands

from bot.client import Interaction
from bot.commands.answering import Control, acknowledge
from bot.commands.context import load_table
from bot.commands.options import ShortText, table_option
from bot.ui.controls import Signal
from bot.ui.replies import Reply, show
from bot.ui.review import progress_card, review_card
from tables.exports.stored_games import StoredGame
from tables.people.rate_limit import REVIEW_COST
from tables.review.reviewing import last_finished_table, read_finished_game, review_game
from tables.table import Table
from tables.table_lookup import has_a_table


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


CONTROLS = {"review": Control(_on_review, Reply.PRIVATE, REVIEW_COST)}
