"""/game new and /game end."""

from discord import ButtonStyle, app_commands

from bot import limits
from bot.card import RED, Card
from bot.client import Interaction
from bot.controls import Button, Signal
from bot.lobby import lobby_card
from bot.places import moderates, place_of
from bot.replies import Reply, acknowledge, action, person, show, suggestions, table_here
from bot.text import bold
from games import CATALOG
from tables import ending, lobby
from tables.table import find_game
from tables.typed_options import read_options, suggest_options
from tables.voting import Tally

GAMES = [app_commands.Choice(name=game.title, value=key) for key, game in CATALOG.items()]
_MOST_SEATS = max(game.seats[-1] for game in CATALOG.values())

group = app_commands.Group(name="game", description="Open and manage a table")


@group.command(description="Open a table")
@app_commands.describe(
    game="Which game",
    seats="How many may play. 1 starts a solo game at once",
    options="Variants to play with. The lobby can change them",
)
@app_commands.choices(game=GAMES)
async def new(
    interaction: Interaction,
    game: str,
    seats: app_commands.Range[int, 1, _MOST_SEATS] | None = None,
    options: app_commands.Range[str, 0, limits.TYPED_LINE] = "",
) -> None:
    host, place, rules = interaction.client.host, place_of(interaction), find_game(game)
    seats, chosen = seats or (rules.seats[-1] if place.guild_id else 1), read_options(rules, options)
    # Checked before the reply is promised in public, so that a refusal stays private.
    async with host.sitting() as sitting:
        await lobby.check_opening(sitting, place, game, seats, chosen)
    await acknowledge(interaction, Reply.PUBLIC)
    message = await interaction.edit_original_response(view=Card(f"Laying out {bold(rules.title)}…").view())
    async with host.sitting() as sitting:
        table = await lobby.open_table(sitting, person(interaction.user), place, message.id, game, seats, chosen)
    await show(interaction, lobby_card(table))


@new.autocomplete("options")
async def _options(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    if not (game := CATALOG.get(interaction.namespace.game)):
        return []
    seats = interaction.namespace.seats
    return suggestions(
        [(line, line) for line, _ in suggest_options(game, seats if isinstance(seats, int) else None, typed)]
    )


@group.command(description="End this game early, or vote to")
async def end(interaction: Interaction) -> None:
    await acknowledge(interaction)
    async with table_here(interaction) as table:
        alone = ending.may_end_alone(table, interaction.user.id, moderates(interaction, table))
    how = "It will have no result, and this cannot be undone." if alone else "That takes more than half of the players."
    card = Card(f"End {bold(table.title)}? {how}", accent=RED)
    card.buttons(Button("End the game" if alone else "Vote to end it", Signal("end", table.id), ButtonStyle.danger))
    await show(interaction, card)


def _counted(tally: Tally | None) -> Card:
    if tally and not tally.carried:
        return Card(f"Your vote is counted: {tally.votes} of the {tally.needed} needed. It stands for a week.")
    return Card("The game is ended.")


@action("end")
async def _end(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.at(signal.table) as table:
        tally = await ending.end(table, interaction.user.id, moderates(interaction, table))
    await show(interaction, _counted(tally))


@action("vote", Reply.PRIVATE)
async def _vote(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.at(signal.table) as table:
        tally = await ending.vote_to_end(table, interaction.user.id)
    await show(interaction, _counted(tally))
