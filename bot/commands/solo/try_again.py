"""Try again, which follows a solo game with another on the same deal or a new one."""

from discord import ButtonStyle

from bot.client import Interaction
from bot.commands.handling.answering import Control
from bot.commands.handling.checking_in import check_players
from bot.commands.play.playing import open_panel
from bot.ui.card import Card
from bot.ui.controls import Button, Signal
from bot.ui.replies import Reply, show
from bot.ui.text import plain, table_link
from tables.seats import opening

_SAME, _NEW = "same", "new"


async def _on_try_again(interaction: Interaction, signal: Signal) -> None:
    table = await interaction.client.host.look(signal.table)
    table.own_seat(interaction.user.id)
    card = Card(
        f"### Try {plain(table.game.title)} again",
        "The options stay as they were. The same deal begins from the same shuffle, and its result is marked.",
    )
    deal = Signal("deal", table.id)
    card.buttons(
        Button("New deal", deal.with_word(_NEW), ButtonStyle.success), Button("Same deal", deal.with_word(_SAME))
    )
    await show(interaction, card)


async def _on_deal(interaction: Interaction, signal: Signal) -> None:
    departed = await check_players(interaction, signal.table)
    async with interaction.client.host.session() as session:
        old = await session.table(signal.table)
        table = await opening.rematch(session, old, interaction.user.id, departed, same_deal=signal.word == _SAME)
    await open_panel(interaction, table.id, f"-# {table_link(table)} has begun.")


CONTROLS = {"try-again": Control(_on_try_again, Reply.PRIVATE), "deal": Control(_on_deal)}
