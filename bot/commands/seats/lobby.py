"""/game new and /game rematch, which open a table, and the controls of its lobby."""

from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from itertools import combinations_with_replacement

import discord
from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge, charge
from bot.commands.handling.asking import Request, asking, suggest_paces
from bot.commands.handling.checking_in import check_players
from bot.commands.handling.club_context import member
from bot.commands.handling.context import check_let_in, load_table, person, place_here
from bot.commands.handling.guests import find_guests, ids_of, unpinged_card
from bot.commands.handling.options import (
    GAME_CHOICES,
    MOST_SEATS,
    LongText,
    SeatNumber,
    ShortText,
    Suggestions,
    suggestions,
    table_option,
)
from bot.ui import limits
from bot.ui.card import Card
from bot.ui.club.invitations import inviting_card
from bot.ui.club.lobby_settings import settings_card
from bot.ui.club.ratings import RATED
from bot.ui.controls import Signal
from bot.ui.lobby import lobby_card
from bot.ui.replies import REFUSALS, Reply, show, show_below
from bot.ui.text import bold, table_link
from engine import AnyGame
from engine.notation import unquoted, words_of
from engine.players import LEVELS
from games import CATALOG
from storage.table_rows import Status
from tables.club.finding import invitations
from tables.parsing.typed_options import read_options, suggest_options
from tables.parsing.typed_times import read_pace
from tables.posts import LobbyUpdate
from tables.refusals import Refused
from tables.seats import lobby, opening
from tables.seats.lobby_options import default_seats, set_switches
from tables.table import Table, find_game


class _Opening(Request):
    game: str
    pace: str
    seats: int | None = None
    options: str = ""
    computers: str = ""
    hints: bool = True
    guest_ids: tuple[int, ...] = ()
    private: bool = False


async def suggest_table_options(interaction: Interaction, typed: str) -> Suggestions:
    game = CATALOG.get(interaction.namespace.game)
    if game is None or len(typed) > limits.SUGGESTION_TEXT:
        return []
    seats = interaction.namespace.seats
    # Discord does not check the other options until the command is sent.
    if not isinstance(seats, int):
        seats = None
    return suggestions(line for line, _ in suggest_options(game, seats, typed))


async def _suggest_computers(interaction: Interaction, typed: str) -> Suggestions:
    lines = []
    for computers in range(1, MOST_SEATS):
        lines += [", ".join(levels) for levels in combinations_with_replacement(LEVELS, computers)]
    return suggestions(line for line in lines if unquoted(typed).casefold() in line)


@app_commands.command(description="Open a table")
@app_commands.describe(
    game="Which game",
    seats="How many may play. 1 starts a solo game at once",
    options="Variants to play with. The lobby can change them",
    pace="How long until the first reminder, such as 12h or 2 days",
    computers="Computer players, such as: hard, easy",
    hints="Whether /hint works at this table. Only a game without hints is rated",
    invite="Someone to invite",
    invite_2="A second person to invite",
    invite_3="A third person to invite",
    private="Let only those whom you invite join",
)
@app_commands.choices(game=GAME_CHOICES)
@app_commands.autocomplete(options=suggest_table_options, pace=suggest_paces, computers=_suggest_computers)
async def new(
    interaction: Interaction,
    game: str,
    seats: SeatNumber | None = None,
    options: LongText = "",
    pace: ShortText = "",
    computers: ShortText = "",
    hints: bool = True,
    invite: discord.User | None = None,
    invite_2: discord.User | None = None,
    invite_3: discord.User | None = None,
    private: bool = False,
) -> None:
    charge(interaction)
    given = _Opening(game, pace, seats, options, computers, hints, ids_of(invite, invite_2, invite_3), private)
    async with asking(interaction, Signal("new"), given):
        await _open(interaction, given)


async def _on_new(interaction: Interaction, signal: Signal) -> None:
    await _open(interaction, _Opening.carried_by(signal))


async def _open(interaction: Interaction, given: _Opening) -> None:
    place = place_here(interaction)
    rules = find_game(given.game)
    levels = words_of(given.computers)
    seats = given.seats or default_seats(rules, place, len(levels))
    if given.guest_ids and not given.seats and (given.private or levels):
        seats = invitations.seats_for(rules, len(given.guest_ids), len(levels))
    if given.guest_ids or given.private:
        invitations.check_guest_list(place, seats, len(levels), len(given.guest_ids))
    chosen_options = read_options(rules, given.options)
    pace_seconds = read_pace(given.pace) if given.pace else None
    await open_here(
        interaction, rules, seats, chosen_options, pace_seconds, levels, given.hints, given.guest_ids, given.private
    )


async def open_here(
    interaction: Interaction,
    game: AnyGame,
    seats: int,
    options: Mapping[str, str],
    pace: float | None,
    computers: Sequence[str],
    hints: bool = True,
    guest_ids: Sequence[int] = (),
    private: bool = False,
) -> Table:
    """Open a table where the interaction came from, with its lobby as the public reply."""
    place = place_here(interaction)
    opening.check_setup(game.key, seats, options, computers)
    if not interaction.response.is_done():
        await acknowledge(interaction, Reply.PUBLIC)

    # A refusal from here on takes this message away again, and is given in private.
    await check_let_in(interaction.channel)
    guests = await find_guests(interaction, guest_ids, interaction.channel)
    message = await interaction.edit_original_response(view=Card(f"Laying out {bold(game.title)}…").view())
    place = place._replace(message_id=message.id)
    async with interaction.client.host.session() as session:
        table = await opening.open_table(
            session, person(interaction), place, game.key, seats, options, pace, computers, hints
        )
        table.row.private = private
        unpinged = await invitations.invite(session, table, member(interaction), guests) if guests else []
    await show(interaction, lobby_card(table))
    if unpinged:
        await show_below(interaction, unpinged_card(unpinged))
    return table


@app_commands.command(description="Play again with the same players and options")
@table_option
async def rematch(interaction: Interaction, table: ShortText = "") -> None:
    await acknowledge(interaction)
    departed = await check_players(interaction, table_name=table)
    async with interaction.client.host.session() as session:
        finished = await load_table(session, interaction, table)
        opened = await opening.rematch(session, finished, interaction.user.id, departed)
    await show(interaction, _rematch_card(opened))


async def _on_rematch(interaction: Interaction, signal: Signal) -> None:
    departed = await check_players(interaction, signal.table)
    async with interaction.client.host.session() as session:
        finished = await session.table(signal.table)
        table = await opening.rematch(session, finished, interaction.user.id, departed)
    await show(interaction, _rematch_card(table))


def _rematch_card(table: Table) -> Card:
    return Card(f"{table_link(table)} is open.")


@asynccontextmanager
async def _changing_lobby(
    interaction: Interaction, signal: Signal, private_card: Callable[[Table, int], Card] | None = None
) -> AsyncIterator[Table]:
    """Open a session at the lobby, and afterwards redraw what was clicked: the lobby, or this private card of it."""
    host = interaction.client.host
    is_private = interaction.message is not None and interaction.message.flags.ephemeral

    def redrawn(table: Table) -> Card:
        if private_card and is_private and table.row.status is Status.LOBBY:
            return private_card(table, interaction.user.id)
        return lobby_card(table)

    try:
        async with host.at(signal.table) as table:
            yield table
            # After a click on a copy, the lobby itself is behind. Its update also closes the invitations' pings.
            is_on_copy = interaction.message and interaction.message.id != table.row.lobby_message_id
            if is_on_copy or lobby.pings_to_close(table):
                table.posts.append(LobbyUpdate())
    except REFUSALS:
        # The message may be out of date, or show a choice that was not taken.
        await show(interaction, redrawn(await host.look(signal.table)))
        raise
    await show(interaction, redrawn(table))


async def _on_settings(interaction: Interaction, signal: Signal) -> None:
    table = await interaction.client.host.look(signal.table)
    is_open = table.row.status is Status.LOBBY
    await show(interaction, settings_card(table, interaction.user.id) if is_open else lobby_card(table))


async def _on_join(interaction: Interaction, signal: Signal) -> None:
    async with _changing_lobby(interaction, signal) as table:
        await lobby.take_seat(table, person(interaction))


async def _on_leave(interaction: Interaction, signal: Signal) -> None:
    async with _changing_lobby(interaction, signal) as table:
        lobby.leave(table, interaction.user.id)


async def _on_start(interaction: Interaction, signal: Signal) -> None:
    departed = await check_players(interaction, signal.table)
    async with _changing_lobby(interaction, signal) as table:
        if departed:
            raise Refused("A player has left the server, so the game was not started. Look at the seats again.")
        await lobby.start(table, interaction.user.id)


async def _on_open_to_all(interaction: Interaction, signal: Signal) -> None:
    async with _changing_lobby(interaction, signal, inviting_card) as table:
        lobby.set_private(table, interaction.user.id, private=False)


async def _on_invited_only(interaction: Interaction, signal: Signal) -> None:
    async with _changing_lobby(interaction, signal, inviting_card) as table:
        lobby.set_private(table, interaction.user.id, private=True)


async def _on_switches(interaction: Interaction, signal: Signal) -> None:
    async with _changing_lobby(interaction, signal, settings_card) as table:
        set_switches(table, interaction.user.id, signal.picked)


async def _on_option(interaction: Interaction, signal: Signal) -> None:
    async with _changing_lobby(interaction, signal, settings_card) as table:
        lobby.set_options(table, interaction.user.id, {signal.word: signal.picked[0]})


async def _on_way(interaction: Interaction, signal: Signal) -> None:
    async with _changing_lobby(interaction, signal, settings_card) as table:
        lobby.set_way_of_play(table, interaction.user.id, quick=signal.word == "quick")


async def _on_rated(interaction: Interaction, signal: Signal) -> None:
    async with _changing_lobby(interaction, signal, settings_card) as table:
        lobby.set_hints(table, interaction.user.id, allowed=signal.word != RATED)


async def _on_first_player(interaction: Interaction, signal: Signal) -> None:
    player_id = int(signal.picked[0]) if signal.picked[0] else None
    async with _changing_lobby(interaction, signal, settings_card) as table:
        lobby.name_first_player(table, interaction.user.id, player_id)


async def _on_computer(interaction: Interaction, signal: Signal) -> None:
    seat, _, level = signal.picked[0].partition(" ")
    async with _changing_lobby(interaction, signal, settings_card) as table:
        if level:
            lobby.add_computer(table, interaction.user.id, level, int(seat))
        else:
            lobby.remove_computer(table, interaction.user.id, int(seat), seated=signal.revision)


CONTROLS = {
    "new": Control(_on_new, Reply.PUBLIC),
    "rematch": Control(_on_rematch, Reply.PRIVATE),
    "join": Control(_on_join),
    "leave": Control(_on_leave),
    "start": Control(_on_start),
    "open-to-all": Control(_on_open_to_all),
    "invited-only": Control(_on_invited_only),
    "lobby-settings": Control(_on_settings, Reply.PRIVATE),
    "switches": Control(_on_switches),
    "option": Control(_on_option),
    "way": Control(_on_way),
    "rated": Control(_on_rated),
    "first-player": Control(_on_first_player),
    "computer": Control(_on_computer),
}
