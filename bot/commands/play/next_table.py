"""The button that leads from a finished turn to the next table that waits."""

from discord import ButtonStyle

from bot.client import Interaction
from bot.ui.card import Card
from bot.ui.controls import Button
from bot.ui.inbox import inbox_page, panel_in_place
from tables.host import Session
from tables.people.overview import WayOn, way_on
from tables.play.panel import Panel

_COMPONENTS = 2
"""The button has a row of its own."""


def _is_asked_nothing(panel: Panel) -> bool:
    return panel.seat is not None and not panel.can_move and not panel.asked


async def read_way_ahead(session: Session, interaction: Interaction, panel: Panel) -> WayOn | None:
    """Read the way on in a move's own session, so that its panel does not queue behind the turn's post."""
    # The end of a game can open other tables, which are not there until the session has ended.
    if not _is_asked_nothing(panel) or panel.waits_for_computers or not panel.table.row.live:
        return None
    return await way_on(session, interaction.user.id, panel.table, interaction.guild_id)


async def add_next_table(interaction: Interaction, card: Card, panel: Panel, way: WayOn | None = None) -> None:
    """End the card of a player who is asked nothing with Next table, or with My games if no other table waits."""
    if not _is_asked_nothing(panel) or card.room < _COMPONENTS:
        return
    if way is None:
        async with interaction.client.host.session() as session:
            way = await way_on(session, interaction.user.id, panel.table, interaction.guild_id)
    if way.next_table:
        card.buttons(Button("Next table", panel_in_place(way.next_table), ButtonStyle.success))
    elif way.waits_elsewhere:
        card.buttons(Button("Next table", inbox_page(0), ButtonStyle.success))
    elif way.has_other_tables:
        card.buttons(Button("My games", inbox_page(0)))
