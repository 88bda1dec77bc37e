"""The commands for a game that has stalled or must stop: /game pause, resume, move, pace and end."""

from discord import ButtonStyle, app_commands, ui

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.asking import Request, asking, suggest_paces
from bot.commands.handling.checking_in import check_players
from bot.commands.handling.context import (
    NamedChannel,
    at_table,
    check_let_in,
    load_table,
    moderates,
    place_here,
    place_named,
)
from bot.commands.handling.options import ShortText, table_option
from bot.ui.card import RED, Card
from bot.ui.controls import Button, Signal
from bot.ui.replies import Reply, show
from bot.ui.text import bold, table_link
from tables.club.ladder.results import has_leavers
from tables.durations import VOTE_LASTS, spoken
from tables.notify import reminders
from tables.parsing.typed_times import read_pace
from tables.seats import ending, pausing
from tables.seats.voting import Tally
from tables.table import Table

_VOTE_LABEL = "Vote to end it"
_VOTE_WORD = "vote"
_OUTRIGHT_WORD = "outright"
_ENDED = "The game is ended."


@app_commands.command(description="Stop the game and its reminders for a while")
@table_option
async def pause(interaction: Interaction, table: ShortText = "") -> None:
    await acknowledge(interaction)
    async with at_table(interaction, table) as target:
        await pausing.pause(target, interaction.user.id, moderates(interaction, target))
    await show(interaction, Card(f"{table_link(target)} is paused. `/game resume` goes on with it."))


@app_commands.command(description="Go on with a paused or sleeping game")
@table_option
async def resume(interaction: Interaction, table: ShortText = "") -> None:
    await acknowledge(interaction)
    async with at_table(interaction, table) as target:
        await pausing.resume(target, interaction.user.id, moderates(interaction, target))
    await show(interaction, _resumed_card(target))


async def _on_resume(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.at(signal.table) as table:
        await pausing.resume(table, interaction.user.id, moderates(interaction, table))
    await show(interaction, _resumed_card(table))


def _resumed_card(table: Table) -> Card:
    return Card(f"{table_link(table)} goes on.")


@app_commands.command(description="Take a game to another channel")
@app_commands.describe(channel="Where to. Leave it out to bring the game here")
@table_option
async def move(interaction: Interaction, channel: NamedChannel | None = None, table: ShortText = "") -> None:
    await acknowledge(interaction)
    place = place_named(interaction, channel) if channel else place_here(interaction)
    await check_let_in(channel or interaction.channel)
    async with interaction.client.host.session() as session:
        target = await load_table(session, interaction, table)
        await pausing.move(session, target, interaction.user.id, moderates(interaction, target), place)
    await show(interaction, Card(f"{bold(target.title)} is moving to <#{place.channel_id}>."))


class _Pace(Request):
    pace: str


@app_commands.command(description="Set how long this table waits before a reminder")
@app_commands.describe(after="Such as 12h, 2 days or 1d 6h")
@app_commands.autocomplete(after=suggest_paces)
async def pace(interaction: Interaction, after: ShortText) -> None:
    await acknowledge(interaction)
    async with at_table(interaction) as table:
        reminders.check_may_set_pace(table, interaction.user.id)
    await _set_pace(interaction, table.id, _Pace(after))


async def _on_pace(interaction: Interaction, signal: Signal) -> None:
    await _set_pace(interaction, signal.table, _Pace.carried_by(signal))


async def _set_pace(interaction: Interaction, table_id: int, given: _Pace) -> None:
    async with asking(interaction, Signal("pace", table_id), given):
        seconds = read_pace(given.pace)
        async with interaction.client.host.at(table_id) as table:
            await reminders.set_pace(table, interaction.user.id, seconds)
        await show(interaction, Card(f"The first reminder now comes after {spoken(seconds)}."))


@app_commands.command(description="End this game early, or vote to")
@table_option
async def end(interaction: Interaction, table: ShortText = "") -> None:
    await acknowledge(interaction)
    await check_players(interaction, table_name=table)
    async with at_table(interaction, table) as target:
        outright = Button("End the game", Signal("end", target.id, word=_OUTRIGHT_WORD), ButtonStyle.danger)
        by_vote = Button(_VOTE_LABEL, Signal("end", target.id, word=_VOTE_WORD), ButtonStyle.danger)
        if not ending.may_end_alone(target, interaction.user.id, moderates(interaction, target)):
            warning = "That takes more than half of the players."
            buttons = [by_vote]
        elif await ending.ending_is_leaving(target, interaction.user.id):
            warning = f"Ending it yourself counts as leaving: {await _cost_of_leaving(target)}. A vote does not."
            buttons = [outright, by_vote]
        else:
            warning = "It will have no result, and this cannot be undone."
            buttons = [outright]
        if await has_leavers(target):
            warning += " Ratings still change: whoever has left takes last place, below those who stayed."
    card = Card(f"End {bold(target.title)}? {warning}", accent=RED)
    card.buttons(*buttons)
    await show(interaction, card)


async def _cost_of_leaving(table: Table) -> str:
    costs = []
    if table.row.rated:
        costs.append("last place on the ladder")
    if await ending.is_in_season(table):
        costs.append("0 points in the season")
    return " and ".join(costs)


async def _on_end(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.at(signal.table) as table:
        if _promised_a_vote(interaction, signal):
            card = end_vote_card(await ending.vote_to_end(table, interaction.user.id))
        else:
            await ending.end(table, interaction.user.id, moderates(interaction, table))
            card = Card(_ENDED)
    await show(interaction, card)


def _promised_a_vote(interaction: Interaction, signal: Signal) -> bool:
    """Release 0.1.0 gave both buttons one id, so for its messages only the label can tell."""
    if signal.word or interaction.message is None:
        return signal.word == _VOTE_WORD
    items = ui.LayoutView.from_message(interaction.message).walk_children()
    return any(isinstance(item, ui.Button) and item.label == _VOTE_LABEL for item in items)


def end_vote_card(tally: Tally) -> Card:
    """Say how the vote to end a game stands."""
    if tally.carried:
        return Card(_ENDED)
    return Card(
        f"Your vote is counted: {tally.votes} of the {tally.needed} needed. It stands for {spoken(VOTE_LASTS)}."
    )


CONTROLS = {
    "pace": Control(_on_pace),
    "resume": Control(_on_resume, Reply.PRIVATE),
    "end": Control(_on_end),
}
