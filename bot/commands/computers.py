"""/hint, and /game lend, reclaim and hints."""

from discord import ButtonStyle, app_commands

from bot.client import Interaction
from bot.commands.lobby import LEVELS, Typed, group, naming_a_table
from bot.ui.card import GOLD, RED, Card
from bot.ui.controls import Button, Signal
from bot.ui.panel import open_panel
from bot.ui.replies import acknowledge, action, show, table_here
from bot.ui.text import bold, code, plain, table_link
from engine.events import named
from engine.players import HARD
from tables.computers import computer_turns
from tables.people import rate_limit
from tables.posts import Post
from tables.seats import lending
from tables.table import Table


@app_commands.command(description="See what the hard computer player would do in your place, and why")
@naming_a_table
async def hint(interaction: Interaction, table: Typed = "") -> None:
    await acknowledge(interaction, cost=rate_limit.HINT)
    async with table_here(interaction, table) as found:
        seat = computer_turns.ask_for_hint(found, interaction.user.id)
    decision, step = (
        await computer_turns.hint(interaction.client.host, found, seat),
        found.game.choices(found.view(seat)),
    )
    choices = (*step.finish, *(choice for menu in step.menus for choice in menu.choices))
    label = next((f"{bold(one.label)} " for one in choices if one.move == decision.move), "")
    card = Card(
        "### The hard player would play",
        f"{label}{code(decision.move)}",
        plain(named(decision.why, found.names)),
        accent=GOLD,
    )
    revision = found.seats[seat].revision
    card.buttons(
        Button("Play it", Signal("choose", found.id, revision, decision.move), ButtonStyle.primary),
        Button("Choose myself", Signal("page", found.id, revision, "0")),
    )
    await show(interaction, card)


@group.command(description="Switch this table's hints on or off")
@app_commands.describe(allowed="Whether /hint works here")
async def hints(interaction: Interaction, allowed: bool) -> None:
    await acknowledge(interaction)
    async with table_here(interaction) as table:
        computer_turns.allow_hints(table, interaction.user.id, allowed)
        table.posts.append(Post(lobby=True))
    await show(interaction, Card(f"Hints are {'on' if allowed else 'off'} at {table_link(table)}."))


def _lent(table: Table) -> Card:
    card = Card(f"A computer now plays for you at {table_link(table)}. `/game reclaim` takes the seat back.")
    card.buttons(Button("Take my seat back", Signal("reclaim", table.id)))
    return card


@group.command(description="Let a computer play for you until you take the seat back")
@app_commands.describe(level="How well it plays. Hard, unless you say")
@app_commands.choices(level=LEVELS)
@naming_a_table
async def lend(interaction: Interaction, level: str = HARD, table: Typed = "") -> None:
    await acknowledge(interaction)
    async with table_here(interaction, table) as found:
        if lending.is_last_person(found, interaction.user.id):
            card = Card("Nobody else is playing, so the computer would finish this game at once.", accent=RED)
            card.buttons(Button("Let it finish", Signal("lend", found.id, word=level), ButtonStyle.danger))
        else:
            await lending.lend(found, interaction.user.id, level)
            card = _lent(found)
    await show(interaction, card)


@action("lend")
async def _lend(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.at(signal.table) as table:
        await lending.lend(table, interaction.user.id, signal.word)
    await show(interaction, _lent(table))


@group.command(description="Take back the seat that you lent to a computer")
@naming_a_table
async def reclaim(interaction: Interaction, table: Typed = "") -> None:
    await acknowledge(interaction)
    async with table_here(interaction, table) as found:
        lending.take_back(found, interaction.user.id)
    await open_panel(interaction, found.id)


@action("reclaim")
async def _reclaim(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.at(signal.table) as table:
        lending.take_back(table, interaction.user.id)
    await open_panel(interaction, table.id)
