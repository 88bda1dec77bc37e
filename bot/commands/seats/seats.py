"""/game leave and /game replace, and the buttons of a table's votes."""

import discord
from discord import ButtonStyle, app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.checking_in import check_players
from bot.commands.handling.context import at_table, person
from bot.commands.handling.options import LEVEL_CHOICES, SeatNumber, ShortText, table_option
from bot.commands.seats.pausing import end_vote_card
from bot.delivery.motion_words import read_motion
from bot.ui.card import RED, Card
from bot.ui.controls import Button, Signal
from bot.ui.replies import Reply, show
from bot.ui.text import bold, plain
from storage.table_rows import Status
from storage.votes import EndGame, GiveSeat
from tables.refusals import Refused
from tables.seats import ending, replacing, seating
from tables.seats.access import would_end_by_leaving
from tables.table import Table

_GAME_GOES_ON = "open"


@app_commands.command(description="Give up your seat, for someone else to take")
@table_option
async def leave(interaction: Interaction, table: ShortText = "") -> None:
    await acknowledge(interaction)
    async with at_table(interaction, table) as target:
        card = _leaving_card(target, interaction.user.id)
    await show(interaction, card)


def _leaving_card(table: Table, user_id: int) -> Card:
    if would_end_by_leaving(table, user_id):
        outcome = "You are its last player, so it will end."
        signal = Signal("quit", table.id)
    else:
        outcome = "Your seat will be open for someone else."
        if table.row.rated and table.row.status is Status.PLAYING:
            outcome += " The game is rated, so leaving counts as last place for a player who began it."
        signal = Signal("quit", table.id, word=_GAME_GOES_ON)
    card = Card(f"Leave {bold(table.title)}? {outcome} For a break, there is `/away`.", accent=RED)
    card.buttons(Button("Leave the game", signal, ButtonStyle.danger))
    return card


async def _on_leave(interaction: Interaction, signal: Signal) -> None:
    """Leave, or ask again if that would end a game that was said to go on."""
    async with interaction.client.host.at(signal.table) as table:
        if signal.word == _GAME_GOES_ON and would_end_by_leaving(table, interaction.user.id):
            card = _leaving_card(table, interaction.user.id)
        else:
            await seating.leave(table, interaction.user.id)
            card = Card(f"You have left {bold(table.title)}.")
    await show(interaction, card)


@app_commands.command(description="Give an open or long-silent seat to someone, or ask for it")
@app_commands.describe(
    newcomer="Who gets it. Leave it out to ask for it yourself",
    seat="Its number, if there are several",
    computer="Give it to a computer player instead",
)
@app_commands.choices(computer=LEVEL_CHOICES)
async def replace(
    interaction: Interaction, newcomer: discord.Member | None = None, seat: SeatNumber | None = None, computer: str = ""
) -> None:
    await acknowledge(interaction)
    if newcomer and newcomer.bot:
        raise Refused("A bot cannot accept a seat. For a computer player, use the option computer.")
    await check_players(interaction)
    # People count seats from 1, and tables count them from 0.
    seat_index = seat - 1 if seat else None
    newcomer_id = newcomer.id if newcomer else None
    async with at_table(interaction) as table:
        still_needed = await replacing.propose(table, person(interaction), seat_index, newcomer_id, computer)
    await show(interaction, _seat_vote_card(still_needed))


async def _on_ask_for_seat(interaction: Interaction, signal: Signal) -> None:
    await check_players(interaction, signal.table)
    async with interaction.client.host.at(signal.table) as table:
        still_needed = await replacing.ask_for_seat(table, person(interaction), int(signal.word))
    await show(interaction, _seat_vote_card(still_needed))


async def _on_accept(interaction: Interaction, signal: Signal) -> None:
    await check_players(interaction, signal.table)
    motion = read_motion(signal.word)
    assert isinstance(motion, GiveSeat), "only a ballot for a newcomer has this button"
    async with interaction.client.host.at(signal.table) as table:
        still_needed = await replacing.accept(table, motion, person(interaction))
    await show(interaction, _seat_vote_card(still_needed))


async def _on_vote(interaction: Interaction, signal: Signal) -> None:
    await check_players(interaction, signal.table)
    motion = read_motion(signal.word)
    async with interaction.client.host.at(signal.table) as table:
        if isinstance(motion, EndGame):
            card = end_vote_card(await ending.vote_to_end(table, interaction.user.id))
        else:
            card = _seat_vote_card(await replacing.agree(table, motion, person(interaction)))
    await show(interaction, card)


def _seat_vote_card(still_needed: str) -> Card:
    if still_needed:
        return Card(f"That is counted. It still takes {plain(still_needed)}.")
    return Card("The seat has changed hands.")


CONTROLS = {
    "quit": Control(_on_leave),
    "seat": Control(_on_ask_for_seat, Reply.PRIVATE),
    "accept": Control(_on_accept, Reply.PRIVATE),
    "vote": Control(_on_vote, Reply.PRIVATE),
}
