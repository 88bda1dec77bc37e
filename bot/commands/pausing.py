"""/game pause, resume, move, pace and end."""

import discord
from discord import ButtonStyle, app_commands

from bot.client import Interaction
from bot.commands.lobby import Typed, group, naming_a_table
from bot.places import moderates, place_of
from bot.ui.card import RED, Card
from bot.ui.controls import Button, Signal
from bot.ui.replies import Reply, acknowledge, action, show, table_here, table_in
from bot.ui.text import bold, table_link
from tables.durations import VOTE_LASTS, spoken
from tables.parsing.typed_times import read_pace
from tables.seats import ending, pausing
from tables.seats.voting import Tally
from tables.table import Table


@group.command(description="Stop the game and its reminders for a while")
@naming_a_table
async def pause(interaction: Interaction, table: Typed = "") -> None:
    await acknowledge(interaction)
    async with table_here(interaction, table) as found:
        await pausing.pause(found, interaction.user.id, moderates(interaction, found))
    await show(interaction, Card(f"{table_link(found)} is paused. `/game resume` goes on with it."))


async def _resume(interaction: Interaction, table: Table) -> Card:
    await pausing.resume(table, interaction.user.id, moderates(interaction, table))
    return Card(f"{table_link(table)} goes on.")


@group.command(description="Go on with a paused or sleeping game")
@naming_a_table
async def resume(interaction: Interaction, table: Typed = "") -> None:
    await acknowledge(interaction)
    async with table_here(interaction, table) as found:
        card = await _resume(interaction, found)
    await show(interaction, card)


@action("resume", Reply.PRIVATE)
async def _resume_pressed(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.at(signal.table) as table:
        card = await _resume(interaction, table)
    await show(interaction, card)


@group.command(description="Take a game to another channel")
@app_commands.describe(channel="Where to. Leave it out to bring the game here")
@naming_a_table
async def move(
    interaction: Interaction, channel: discord.TextChannel | discord.Thread | None = None, table: Typed = ""
) -> None:
    await acknowledge(interaction)
    place = place_of(interaction, channel)
    async with interaction.client.host.sitting() as sitting:
        found = await table_in(sitting, interaction, table)
        await pausing.move(sitting, found, interaction.user.id, moderates(interaction, found), place)
    await show(interaction, Card(f"{bold(found.title)} is moving to <#{place.channel_id}>."))


@group.command(description="Set how long this table waits before a reminder")
@app_commands.describe(after="Such as 12h, 2 days or 1d 6h")
async def pace(interaction: Interaction, after: Typed) -> None:
    await acknowledge(interaction)
    seconds = read_pace(after)
    async with table_here(interaction) as table:
        await pausing.set_pace(table, interaction.user.id, seconds)
    await show(interaction, Card(f"The first reminder now comes after {spoken(seconds)}."))


@group.command(description="End this game early, or vote to")
@naming_a_table
async def end(interaction: Interaction, table: Typed = "") -> None:
    await acknowledge(interaction)
    async with table_here(interaction, table) as found:
        alone = ending.may_end_alone(found, interaction.user.id, moderates(interaction, found))
    how = "It will have no result, and this cannot be undone." if alone else "That takes more than half of the players."
    card = Card(f"End {bold(found.title)}? {how}", accent=RED)
    card.buttons(Button("End the game" if alone else "Vote to end it", Signal("end", found.id), ButtonStyle.danger))
    await show(interaction, card)


def counted(tally: Tally | None) -> Card:
    if tally and not tally.carried:
        return Card(
            f"Your vote is counted: {tally.votes} of the {tally.needed} needed. It stands for {spoken(VOTE_LASTS)}."
        )
    return Card("The game is ended.")


@action("end")
async def _end(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.at(signal.table) as table:
        tally = await ending.end(table, interaction.user.id, moderates(interaction, table))
    await show(interaction, counted(tally))
