"""Telling a person that their log has met a goal of their own."""

from bot.client import Interaction
from bot.ui.cabinet import goals_met_card
from bot.ui.replies import show_below
from tables.solo.goals.own import take_newly_met


async def announce_goals_met(interaction: Interaction) -> None:
    """Call this after the reply to anything that may have changed the person's log. Each goal is announced once."""
    if met := await take_newly_met(interaction.client.host, interaction.user.id):
        await show_below(interaction, goals_met_card(met))
