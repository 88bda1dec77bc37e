"""Help from a computer player: /hint, and /game hints, lend and reclaim."""

from functools import partial

from discord import ButtonStyle, app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.context import at_table
from bot.commands.handling.options import LEVEL_CHOICES, ShortText, table_option
from bot.commands.play.playing import open_panel
from bot.ui.card import GOLD, RED, Card
from bot.ui.controls import Button, Signal
from bot.ui.panels.panel import add_pictures, table_line
from bot.ui.replies import show
from bot.ui.text import bold, capitalized, on_or_off, plain, table_link
from engine import Decision
from engine.events import named
from engine.players import HARD
from tables.asking import ask_at_length, step_at
from tables.computers.hints import allow_hints, ask_for_hint, think_of_hint
from tables.people.rate_limit import HINT_COST
from tables.searching.move_labels import label_of_move, move_in_words
from tables.seats import lending
from tables.table import Table


@app_commands.command(description="See what the hard computer player would do in your place, and why")
@table_option
async def hint(interaction: Interaction, table: ShortText = "") -> None:
    await acknowledge(interaction, cost=HINT_COST)
    async with at_table(interaction, table) as target:
        seat = ask_for_hint(target, interaction.user.id)
    decision = await think_of_hint(interaction.client.host, target, seat)
    await show(interaction, await _hint_card(target, seat, decision))


async def _on_hint(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.at(signal.table) as table:
        seat = ask_for_hint(table, interaction.user.id)
    decision = await think_of_hint(interaction.client.host, table, seat)
    await show(interaction, await _hint_card(table, seat, decision))


async def _hint_card(table: Table, seat: int, decision: Decision) -> Card:
    view = table.view(seat)
    step = await step_at(table, view)
    words = await ask_at_length(table, view, partial(label_of_move, notation=decision.move))
    if not words:
        words = await ask_at_length(table, view, partial(move_in_words, notation=decision.move))
    move = bold(capitalized(named(words, table.names)))
    why = plain(named(decision.why, table.names))
    card = Card(table_line(table), "### The hard computer player would play", move, why, accent=GOLD)
    await add_pictures(card, table, view, step)
    revision = table.seats[seat].revision
    card.buttons(
        Button("Play it", Signal("choose", table.id, revision, decision.move), ButtonStyle.primary),
        Button("Choose myself", Signal("page", table.id, revision, "0")),
    )
    return card


@app_commands.command(description="Switch this table's hints on or off")
@app_commands.describe(allowed="Whether /hint works here. With hints, a game is not rated")
async def hints(interaction: Interaction, allowed: bool) -> None:
    await acknowledge(interaction)
    async with at_table(interaction) as table:
        allow_hints(table, interaction.user.id, allowed)
    await show(interaction, Card(f"Hints are {on_or_off(allowed)} at {table_link(table)}."))


@app_commands.command(description="Let a computer play for you until you take the seat back")
@app_commands.describe(level="How well it plays. Hard, unless you say")
@app_commands.choices(level=LEVEL_CHOICES)
@table_option
async def lend(interaction: Interaction, level: str = HARD, table: ShortText = "") -> None:
    await acknowledge(interaction)
    async with at_table(interaction, table) as target:
        if lending.is_last_person(target, interaction.user.id):
            card = _confirm_lending_card(target, level)
        elif await lending.lending_is_leaving(target, interaction.user.id):
            card = _confirm_unrating_card(target, level)
        else:
            await lending.lend(target, interaction.user.id, level)
            card = _lent_card(target)
    await show(interaction, card)


async def _on_lend(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.at(signal.table) as table:
        await lending.lend(table, interaction.user.id, signal.word)
    await show(interaction, _lent_card(table))


def _confirm_lending_card(table: Table, level: str) -> Card:
    card = Card("Nobody else is playing, so the computer would finish this game at once.", accent=RED)
    card.buttons(Button("Let it finish", Signal("lend", table.id, word=level), ButtonStyle.danger))
    return card


def _confirm_unrating_card(table: Table, level: str) -> Card:
    card = Card(
        "This game is rated, so lending counts as leaving: last place, even if you take the seat back. "
        "The others are then rated against you alone. For a break, there is `/away`.",
        accent=RED,
    )
    card.buttons(Button("Lend my seat", Signal("lend", table.id, word=level), ButtonStyle.danger))
    return card


def _lent_card(table: Table) -> Card:
    card = Card(f"A computer now plays for you at {table_link(table)}. `/game reclaim` takes the seat back.")
    card.buttons(Button("Take my seat back", Signal("reclaim", table.id)))
    return card


@app_commands.command(description="Take back the seat that you lent to a computer")
@table_option
async def reclaim(interaction: Interaction, table: ShortText = "") -> None:
    await acknowledge(interaction)
    async with at_table(interaction, table) as target:
        lending.take_back(target, interaction.user.id)
    await open_panel(interaction, target.id)


async def _on_reclaim(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.at(signal.table) as table:
        lending.take_back(table, interaction.user.id)
    await open_panel(interaction, table.id)


CONTROLS = {
    "hint": Control(_on_hint, cost=HINT_COST),
    "lend": Control(_on_lend),
    "reclaim": Control(_on_reclaim),
}
