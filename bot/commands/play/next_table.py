"""The button that leads from a finished turn to the next table that waits."""

from discord import ButtonStyle

from bot.client import Interaction
from bot.ui.card import Card
from bot.ui.controls import Button
from bot.ui.inbox import inbox_page, panel_in_place
from tables.people.overview import way_on
from tables.play.panel import Panel

_COMPONENTS = 2
"""The button has a row of its own."""


async def add_next_table(interaction: Interaction, card: Card, panel: Panel) -> None:
    """End the card of a player who is asked nothing with Next table, or with My games if no other table waits."""
    if panel.seat is None or panel.can_move or panel.asked or card.room < _COMPONENTS:
        return
    async with interaction.client.host.session() as session:
        way = await way_on(session, interaction.user.id, panel.table, interaction.guild_id)
    if way.next_table:
        card.buttons(Button("Next table", panel_in_place(way.next_table), ButtonStyle.success))
    elif way.waits_elsewhere:
        card.buttons(Button("Next table", inbox_page(0), ButtonStyle.success))
    elif way.has_other_tables:
        card.buttons(Button("My games", inbox_page(0)))
