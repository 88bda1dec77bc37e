"""The /game group, and its ways to open a table."""

from itertools import combinations_with_replacement
from typing import TypeVar

from discord import app_commands

from bot.client import Interaction
from bot.places import place_of
from bot.ui import limits
from bot.ui.card import Card
from bot.ui.controls import Signal
from bot.ui.lobby import lobby_card
from bot.ui.replies import Reply, acknowledge, action, charge, person, show, suggestions, table_here
from bot.ui.text import bold, table_link
from engine import players
from engine.notation import words_of
from games import CATALOG
from storage import table_rows
from tables.parsing.typed_options import read_options, suggest_options
from tables.parsing.typed_times import read_pace
from tables.seats import lobby
from tables.seats.quota import MOST_TABLES, check_room
from tables.table import find_game, title_of

GAMES = [app_commands.Choice(name=game.title, value=key) for key, game in CATALOG.items()]
LEVELS = [app_commands.Choice(name=level.title(), value=level) for level in players.LEVELS]
MOST_SEATS = max(game.seats[-1] for game in CATALOG.values())

Callback = TypeVar("Callback")
Typed = app_commands.Range[str, 0, limits.SUGGESTION_TEXT]
group = app_commands.Group(name="game", description="Open and manage a table")


@group.command(description="Open a table")
@app_commands.describe(
    game="Which game",
    seats="How many may play. 1 starts a solo game at once",
    options="Variants to play with. The lobby can change them",
    pace="How long until the first reminder, such as 12h or 2 days",
    computers="Computer players, such as: hard, easy",
    hints="Whether /hint works at this table",
)
@app_commands.choices(game=GAMES)
async def new(
    interaction: Interaction,
    game: str,
    seats: app_commands.Range[int, 1, MOST_SEATS] | None = None,
    options: app_commands.Range[str, 0, limits.TYPED_LINE] = "",
    pace: Typed = "",
    computers: Typed = "",
    hints: bool = True,
) -> None:
    charge(interaction)
    host, place, rules = interaction.client.host, place_of(interaction), find_game(game)
    levels = words_of(computers)
    seats, chosen = (
        seats or (rules.seats[-1] if place.guild_id and not levels else 1 + len(levels)),
        read_options(rules, options),
    )
    seconds = read_pace(pace) if pace else None
    # Checked before the reply is promised in public, so that a refusal stays private.
    async with host.sitting() as sitting:
        await check_room(sitting.tx, interaction.user.id)
        await lobby.check_opening(sitting, place, game, seats, chosen, levels)
    await acknowledge(interaction, Reply.PUBLIC)
    message = await interaction.edit_original_response(view=Card(f"Laying out {bold(rules.title)}…").view())
    async with host.sitting() as sitting:
        table = await lobby.open_table(
            sitting,
            person(interaction.user),
            place._replace(message_id=message.id),
            game,
            seats,
            chosen,
            seconds,
            levels,
        )
        table.row.hints = hints
    await show(interaction, lobby_card(table))


@new.autocomplete("options")
async def _options(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    if not (game := CATALOG.get(interaction.namespace.game)) or len(typed) > limits.SUGGESTION_TEXT:
        return []
    seats = interaction.namespace.seats
    return suggestions(
        [(line, line) for line, _ in suggest_options(game, seats if isinstance(seats, int) else None, typed)]
    )


@new.autocomplete("computers")
async def _computers(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    lines = [
        ", ".join(some) for size in range(1, MOST_SEATS) for some in combinations_with_replacement(players.LEVELS, size)
    ]
    return suggestions([(line, line) for line in lines if typed.casefold() in line])


async def _tables(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    async with interaction.client.host.sitting() as sitting:
        rows = await table_rows.recent_for(sitting.tx, interaction.user.id, MOST_TABLES)
    names = [(f"{title_of(row)} ({'paused' if row.live and row.pause else row.status})", str(row.id)) for row in rows]
    return suggestions([(name, number) for name, number in names if typed.casefold() in name.casefold()])


def naming_a_table(command: Callback) -> Callback:
    """For commands that must also work when the table's own thread does not."""
    return app_commands.describe(table="Which, if not this thread's")(app_commands.autocomplete(table=_tables)(command))


@group.command(description="Play again with the same players and options")
@naming_a_table
async def rematch(interaction: Interaction, table: Typed = "") -> None:
    await acknowledge(interaction)
    async with table_here(interaction, table) as old:
        signal = Signal("rematch", old.id)
    await _rematch(interaction, signal)


@action("rematch", Reply.PRIVATE)
async def _rematch(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.sitting() as sitting:
        table = await lobby.rematch(sitting, await sitting.table(signal.table), interaction.user.id)
    await show(interaction, Card(f"{table_link(table)} is open."))
