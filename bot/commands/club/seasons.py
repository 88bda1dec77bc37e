"""/season, and the controls with which people join a season, follow it and withdraw."""

import discord
from discord import ButtonStyle, app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.asking import Request, asking, suggest_paces
from bot.commands.handling.club_context import member, text_channel_here
from bot.commands.handling.context import person
from bot.commands.handling.options import GAME_CHOICES, LongText, ShortText
from bot.commands.seats.lobby import suggest_table_options
from bot.ui.card import RED, Card
from bot.ui.club.season_desk import CONFIRMED
from bot.ui.club.seasons import joined_card, rules_card, season_card, season_signal
from bot.ui.controls import Button, Signal
from bot.ui.replies import Reply, show
from bot.ui.text import bold
from storage.club.seasons import Stage
from tables.club.seasons import cards, entering
from tables.club.seasons.season import Season, find_season, season_in
from tables.durations import DAY
from tables.host import Session
from tables.parsing.typed_options import read_options
from tables.parsing.typed_times import read_pace
from tables.people.rate_limit import REPLAY_COST
from tables.table import find_game

SignUpDays = app_commands.Range[int, 1, 60]
RoundDays = app_commands.Range[int, 1, 365]
SeasonNumber = app_commands.Range[int, 1, 100_000]


class _Opening(Request):
    game: str
    pace: str
    options: str = ""
    sign_up_days: int = 0
    round_days: int = 0


@app_commands.command(name="open", description="Open a season for sign-up (organisers)")
@app_commands.describe(
    game="Which game",
    options="Variants for all its games",
    pace="How long until the first reminder, such as 12h or 2 days",
    sign_up_days="It starts by itself after this many days. Usually 7",
    round_days="You are asked about a round that takes longer. Usually 21 times the pace",
)
@app_commands.choices(game=GAME_CHOICES)
@app_commands.autocomplete(options=suggest_table_options, pace=suggest_paces)
async def open_season(
    interaction: Interaction,
    game: str,
    options: LongText = "",
    pace: ShortText = "",
    sign_up_days: SignUpDays | None = None,
    round_days: RoundDays | None = None,
) -> None:
    await acknowledge(interaction)
    given = _Opening(game, pace, options, sign_up_days or 0, round_days or 0)
    async with asking(interaction, Signal("season-new"), given):
        await _open(interaction, given)


async def _on_new(interaction: Interaction, signal: Signal) -> None:
    await _open(interaction, _Opening.carried_by(signal))


async def _open(interaction: Interaction, given: _Opening) -> None:
    terms = entering.Terms(
        given.game,
        read_options(find_game(given.game), given.options),
        read_pace(given.pace) if given.pace else None,
        given.sign_up_days * DAY or None,
        given.round_days * DAY or None,
    )
    async with interaction.client.host.session() as session:
        season = await entering.open_season(session, member(interaction), text_channel_here(interaction), terms)
    card = Card(
        f"{bold(season.title)} is open for sign-up in <#{season.row.channel_id}>.",
        "It runs itself, and asks you if something needs deciding. To play in it too, press Join.",
    )
    card.buttons(Button("Join", season_signal("join", season), ButtonStyle.primary))
    await show(interaction, card)


@app_commands.command(name="show", description="See the season's standings and your table, or join it")
@app_commands.describe(number="An earlier season")
async def show_season(interaction: Interaction, number: SeasonNumber | None = None) -> None:
    await acknowledge(interaction, cost=REPLAY_COST)
    async with interaction.client.host.session() as session:
        shown = await cards.shown(await find_season(session, member(interaction).guild_id, number))
    await show(interaction, await season_card(shown, interaction.user.id))


async def _season_meant(session: Session, interaction: Interaction, season_id: int) -> Season:
    """Return the season that a control names, or else the server's latest."""
    guild_id = member(interaction).guild_id
    if season_id:
        return await season_in(session, guild_id, season_id)
    return await find_season(session, guild_id)


async def _on_show(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.session() as session:
        shown = await cards.shown(await _season_meant(session, interaction, signal.table))
    await show(interaction, await season_card(shown, interaction.user.id))


async def _on_rules(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.session() as session:
        season = await _season_meant(session, interaction, signal.table)
    await show(interaction, rules_card(season))


async def _on_join(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.session() as session:
        season = await _season_meant(session, interaction, signal.table)
        await entering.join(season, person(interaction), _can_write_in_threads(interaction, season.row.channel_id))
    await show(interaction, joined_card(season))


def _can_write_in_threads(interaction: Interaction, channel_id: int) -> bool:
    channel = interaction.guild.get_channel(channel_id) if interaction.guild else None
    if channel is None or not isinstance(interaction.user, discord.Member):
        return False
    return channel.permissions_for(interaction.user).send_messages_in_threads


@app_commands.command(description="Leave the season")
async def withdraw(interaction: Interaction) -> None:
    await acknowledge(interaction)
    await _withdraw(interaction, season_id=0, confirmed=False)


async def _on_leave(interaction: Interaction, signal: Signal) -> None:
    await _withdraw(interaction, signal.table, confirmed=signal.word == CONFIRMED)


async def _withdraw(interaction: Interaction, season_id: int, confirmed: bool) -> None:
    """Leaving can be undone during sign-up. Afterwards it cannot, and so is asked about first."""
    async with interaction.client.host.session() as session:
        season = await _season_meant(session, interaction, season_id)
        entrant = entering.check_entered(season, interaction.user.id)
        has_begun = season.row.stage is Stage.PLAYING
        if confirmed or not has_begun:
            await entering.withdraw(season, entrant)
    if not has_begun:
        card = Card(f"You have left {season.name}. You can join again until it starts.")
    elif confirmed:
        card = Card("You have withdrawn. If you are still in a game, finish it or use `/game leave` in its thread.")
    else:
        card = Card(f"Withdraw from {bold(season.title)}? You will be seated no more, and cannot return.", accent=RED)
        card.buttons(Button("Withdraw", season_signal("leave", season, CONFIRMED), ButtonStyle.danger))
    await show(interaction, card)


CONTROLS = {
    "season-new": Control(_on_new, of_table=False),
    "season-open": Control(_on_show, Reply.PRIVATE, REPLAY_COST, of_table=False),
    "season-rules": Control(_on_rules, Reply.PRIVATE, of_table=False),
    "season-join": Control(_on_join, Reply.PRIVATE, of_table=False),
    "season-leave": Control(_on_leave, Reply.PRIVATE, of_table=False),
}
