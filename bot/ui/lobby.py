"""The lobby's message and its controls."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from discord import ButtonStyle

from bot.ui.card import GREY, TEAL, Card
from bot.ui.controls import Button, Entry, Signal
from bot.ui.replies import REFUSALS, action, person, show
from bot.ui.text import bold, plain
from engine import FIRST_PLAYER, Option
from engine.options import SWITCH
from engine.players import LEVELS
from engine.wording import count, listed
from games import CATALOG
from storage.table_rows import Status
from tables.durations import spoken
from tables.seats import lobby
from tables.seats.quota import check_room
from tables.table import Table

if TYPE_CHECKING:
    from bot.client import Interaction


def _offered(table: Table) -> list[Option]:
    counts = range(min(2, table.row.capacity), table.row.capacity + 1)
    return [option for option in table.game.options if any(map(option.applies, counts))]


def _switches(table: Table) -> list[Option]:
    return [option for option in _offered(table) if option.values == SWITCH]


def _options_line(table: Table) -> str:
    chosen = table.options
    advice = "".join(
        f"\n-# {plain(one.advice)}" for one in _offered(table) if one.advice and chosen.get(one.name) == "on"
    )
    settings = [
        option.title if option.values == SWITCH else f"{option.title}: {chosen[option.name]}"
        for option in _offered(table)
        if option != FIRST_PLAYER and chosen.get(option.name, "off") not in ("off", "none")
    ]
    return (
        f"-# Options: {plain(listed(settings) or 'none')}. A reminder after {spoken(table.row.pace)}."
        + " No hints." * (not table.row.hints)
        + advice
    )


def _add_option_controls(card: Card, table: Table) -> None:
    chosen = table.options
    switches = [
        Entry(option.title, option.name, option.about, chosen[option.name] == "on") for option in _switches(table)
    ]
    card.select("Options (host)", Signal("switches", table.id), switches, 0, len(switches))
    for option in _offered(table):
        if option == FIRST_PLAYER:
            named = chosen[option.name]
            entries = [Entry("First player: random", "", chosen=not named.isdigit())] + [
                Entry(
                    f"First player: {seat.name}",
                    str(seat.user_id or lobby.computer_id(seat)),
                    chosen=named == str(seat.seat + 1),
                )
                for seat in table.seats
            ]
            card.select(option.title, Signal("first-player", table.id), entries)
        elif option.values != SWITCH:
            entries = [
                Entry(f"{option.title}: {value}", value, chosen=value == chosen[option.name]) for value in option.values
            ]
            card.select(option.title, Signal("option", table.id, word=option.name), entries)


def _add_computer_controls(card: Card, table: Table) -> None:
    free = len(table.seats)
    entries = [Entry(f"Add a computer: {level}", f"{free} {level}") for level in LEVELS if free < table.row.capacity]
    entries += [Entry(f"Remove {seat.name}", str(seat.seat)) for seat in table.seats if seat.computer]
    card.select("Computer players (host)", Signal("computer", table.id, free), entries)


def lobby_card(table: Table) -> Card:
    row = table.row
    card = Card(f"## {plain(table.title)}", accent=TEAL if row.live else GREY)
    players = listed(map(bold, table.names))
    elsewhere = f" in <#{row.channel_id}>" if row.channel_id not in (row.lobby_channel_id, -row.id) else ""
    if row.status is Status.LOBBY:
        seats = [
            f"Seat {seat.seat + 1}: {bold(seat.name)}{' · host' * (seat.user_id == row.host_id)}"
            for seat in table.seats
        ]
        free = row.capacity - len(seats)
        state = (
            f"{count(free, 'seat')} free. The host can start with two or more."
            if free
            else "Full. Any player can start."
        )
        corrected = "This bot's owner has changed some of the values." * (
            table.components not in (None, table.game.components)
        )
        card.text(plain(table.game.blurb), corrected, *seats, state, _options_line(table))
        _add_option_controls(card, table)
        _add_computer_controls(card, table)
        card.buttons(
            Button("Join", Signal("join", table.id), ButtonStyle.primary),
            Button("Leave", Signal("leave", table.id)),
            Button("Start", Signal("start", table.id), ButtonStyle.success),
        )
    elif row.status is Status.PLAYING:
        card.text(f"{players} {'is' if len(table.seats) == 1 else 'are'} playing{elsewhere}.", _options_line(table))
        # A game for one person starts at once, so this is all that its player sees of a lobby.
        card.text(f"-# {plain(table.game.blurb)}" if len(table.users) == 1 and row.game in CATALOG else "")
    elif row.state is None:
        card.text("This lobby is closed. `/game new` opens another.")
    else:
        card.text(
            f"{players} played{elsewhere}. The game {'is over' if row.status is Status.FINISHED else 'was ended'}."
        )
    return card


@asynccontextmanager
async def _changing(interaction: "Interaction", signal: Signal) -> AsyncIterator[Table]:
    """The lobby is redrawn after a refusal too, since it may be out of date or show a choice that was not taken."""
    host = interaction.client.host
    try:
        async with host.at(signal.table) as table:
            yield table
    except REFUSALS:
        async with host.at(signal.table) as table:
            card = lobby_card(table)
        await show(interaction, card)
        raise
    await show(interaction, lobby_card(table))


@action("join")
async def _join(interaction: "Interaction", signal: Signal) -> None:
    async with _changing(interaction, signal) as table:
        lobby.join(table, person(interaction.user))
        await check_room(table.tx, interaction.user.id)


@action("leave")
async def _leave(interaction: "Interaction", signal: Signal) -> None:
    async with _changing(interaction, signal) as table:
        lobby.leave(table, interaction.user.id)


@action("start")
async def _start(interaction: "Interaction", signal: Signal) -> None:
    async with _changing(interaction, signal) as table:
        await lobby.start(table, interaction.user.id)


@action("switches")
async def _switch(interaction: "Interaction", signal: Signal) -> None:
    async with _changing(interaction, signal) as table:
        options = {option.name: "on" if option.name in signal.picked else "off" for option in _switches(table)}
        lobby.set_options(table, interaction.user.id, options)


@action("option")
async def _option(interaction: "Interaction", signal: Signal) -> None:
    async with _changing(interaction, signal) as table:
        lobby.set_options(table, interaction.user.id, {signal.word: signal.picked[0]})


@action("first-player")
async def _first_player(interaction: "Interaction", signal: Signal) -> None:
    async with _changing(interaction, signal) as table:
        lobby.name_first_player(table, interaction.user.id, int(signal.picked[0]) if signal.picked[0] else None)


@action("computer")
async def _computer(interaction: "Interaction", signal: Signal) -> None:
    seat, _, level = signal.picked[0].partition(" ")
    async with _changing(interaction, signal) as table:
        if level:
            lobby.add_computer(table, interaction.user.id, level, int(seat))
        else:
            lobby.remove_computer(table, interaction.user.id, int(seat), signal.revision)
