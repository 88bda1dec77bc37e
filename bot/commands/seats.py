"""/game leave and /game replace, and the buttons of a table's votes."""

import discord
from discord import ButtonStyle, app_commands

from bot.client import Interaction
from bot.commands.lobby import LEVELS, MOST_SEATS, Typed, group, naming_a_table
from bot.commands.pausing import counted
from bot.ui.card import RED, Card
from bot.ui.controls import Button, Signal
from bot.ui.replies import Reply, acknowledge, action, person, show, table_here
from bot.ui.text import bold, plain
from tables.seats import ending, lending, seating
from tables.table import Refused, Table


@group.command(description="Give up your seat, for someone else to take")
@naming_a_table
async def leave(interaction: Interaction, table: Typed = "") -> None:
    await acknowledge(interaction)
    async with table_here(interaction, table) as found:
        found.own_seat(interaction.user.id)
        found.check_live()
    last = found.users == [interaction.user.id]
    outcome = "You are its last player, so it will end." if last else "Your seat will be open for someone else."
    card = Card(f"Leave {bold(found.title)}? {outcome} For a break, there is `/away`.", accent=RED)
    card.buttons(Button("Leave the game", Signal("quit", found.id), ButtonStyle.danger))
    await show(interaction, card)


@action("quit")
async def _quit(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.at(signal.table) as table:
        await seating.leave(table, interaction.user.id)
    await show(interaction, Card(f"You have left {bold(table.title)}."))


async def _agree(interaction: Interaction, table: Table, motion: str) -> Card:
    if motion.startswith(lending.COMPUTER):
        needs = await lending.agree(table, motion, interaction.user.id)
    else:
        needs = await seating.agree(table, motion, person(interaction.user))
    return Card(f"That is counted. It still takes {plain(needs)}." if needs else "The seat has changed hands.")


@group.command(description="Give an open or long-silent seat to someone, or ask for it")
@app_commands.describe(
    newcomer="Who gets it. Leave it out to ask for it yourself",
    seat="Its number, if there are several",
    computer="Give it to a computer player instead",
)
@app_commands.choices(computer=LEVELS)
async def replace(
    interaction: Interaction,
    newcomer: discord.Member | None = None,
    seat: app_commands.Range[int, 1, MOST_SEATS] | None = None,
    computer: str = "",
) -> None:
    await acknowledge(interaction)
    if newcomer and newcomer.bot:
        raise Refused("A bot cannot accept a seat. For a computer player, use the option computer.")
    if newcomer and computer:
        raise Refused("Name a newcomer or a computer, not both.")
    async with table_here(interaction) as table:
        number = await seating.seat_meant(table, seat - 1 if seat else None)
        if not (newcomer or computer) and table.seat_of(interaction.user.id) is not None:
            raise Refused(f"Name the newcomer who is to get seat {number + 1}.")
        motion = (
            lending.motion_for(number, computer)
            if computer
            else seating.motion_for(number, (newcomer or interaction.user).id)
        )
        card = await _agree(interaction, table, motion)
    await show(interaction, card)


@action(seating.SEAT, Reply.PRIVATE)
async def _ask_for_seat(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.at(signal.table) as table:
        card = await _agree(interaction, table, seating.motion_for(int(signal.word), interaction.user.id))
    await show(interaction, card)


@action("accept", Reply.PRIVATE)
async def _accept(interaction: Interaction, signal: Signal) -> None:
    if seating.read_motion(signal.word)[1] != interaction.user.id:
        raise Refused("That seat is offered to someone else. A player can press Vote for it.")
    await _vote(interaction, signal)


@action("vote", Reply.PRIVATE)
async def _vote(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.at(signal.table) as table:
        if signal.word == ending.END:
            card = counted(await ending.vote_to_end(table, interaction.user.id))
        else:
            card = await _agree(interaction, table, signal.word)
    await show(interaction, card)
