"""/preferences, with which a player answers small interruptions once and for all."""

from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.ui.controls import Signal
from bot.ui.panels.preferences import preferences_card
from bot.ui.replies import Reply, show
from games import CATALOG
from tables.people.lookups import chosen_habits
from tables.people.preferences import set_ask_in_turn, set_habit, settings_of


@app_commands.command(description="Have small interruptions answered for you")
async def preferences(interaction: Interaction) -> None:
    await acknowledge(interaction)
    await _show_preferences(interaction)


async def _show_preferences(interaction: Interaction) -> None:
    user_id = interaction.user.id
    async with interaction.client.host.session() as session:
        person = await settings_of(session, user_id)
        chosen_ways = {key: await chosen_habits(session, user_id, key) for key in CATALOG}
    await show(interaction, preferences_card(person.ask_in_turn, chosen_ways))


async def _on_preferences(interaction: Interaction, signal: Signal) -> None:
    await _show_preferences(interaction)


async def _on_habit(interaction: Interaction, signal: Signal) -> None:
    game_key, habit_key = signal.word.split()
    async with interaction.client.host.session() as session:
        await set_habit(session, interaction.user.id, game_key, habit_key, signal.picked[0])
    await _show_preferences(interaction)


async def _on_drafts(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.session() as session:
        await set_ask_in_turn(session, interaction.user.id, always=signal.picked[0] == "in-turn")
    await _show_preferences(interaction)


CONTROLS = {
    "preferences": Control(_on_preferences, Reply.PRIVATE),
    "habit": Control(_on_habit),
    "drafts": Control(_on_drafts),
}
