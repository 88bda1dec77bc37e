"""/games and /stats."""

from discord import ButtonStyle, app_commands

from bot.client import Interaction
from bot.ui.card import Card
from bot.ui.controls import Button, Signal
from bot.ui.paging import paged
from bot.ui.replies import acknowledge, action, show
from bot.ui.text import plain, table_link
from engine.wording import count, listed
from storage.table_rows import Status
from tables.durations import spoken
from tables.people.stats import stats_of
from tables.table import Table

_TURN_BUTTONS = 4


def _my_turn(table: Table, user_id: int) -> bool:
    return table.seat_of(user_id) in table.people_waited_on and not table.row.pause


def _waited(table: Table, user_id: int) -> float:
    seats = [seat for seat in table.seats if seat.user_id == user_id] if _my_turn(table, user_id) else table.seats
    since = min((seat.waiting_since for seat in seats if seat.waiting_since is not None), default=table.row.created_at)
    return table.now - since


def _line(table: Table, user_id: int) -> str:
    waited = spoken(_waited(table, user_id), 2)
    if table.row.status is Status.LOBBY:
        state = f"In its lobby for {waited}"
    elif table.row.pause:
        state = f"Paused for {spoken(table.now - table.row.paused_at, 2)}. {plain(table.row.pause_cause)}"
    elif _my_turn(table, user_id):
        state = f"**Your turn**, for {waited}"
    else:
        state = f"Waiting for {plain(listed(table.names[seat] for seat in table.waiting))}, for {waited}"
    return f"{table_link(table)}\n{state}"


async def _show_games(interaction: Interaction, page: int) -> None:
    user = interaction.user.id
    async with interaction.client.host.sitting() as sitting:
        tables = await sitting.tables_of(user)
    tables.sort(key=lambda table: (not _my_turn(table, user), bool(table.row.pause), -_waited(table, user)))
    lines = [_line(table, user) for table in tables] or ["You are at no table. `/game new` opens one."]
    card, turning = paged(Signal("games"), "Your tables", lines, page)
    mine = [table for table in tables if _my_turn(table, user)][:_TURN_BUTTONS]
    card.buttons(
        *(Button(f"Play #{table.id}", Signal("turn", table.id), ButtonStyle.primary) for table in mine), *turning
    )
    await show(interaction, card)


@app_commands.command(description="All your tables, with those waiting on you first")
async def games(interaction: Interaction) -> None:
    await acknowledge(interaction)
    await _show_games(interaction, 0)


@action("games")
async def _games(interaction: Interaction, signal: Signal) -> None:
    await _show_games(interaction, int(signal.word))


@app_commands.command(description="Your games, wins, best scores and usual time to move")
async def stats(interaction: Interaction) -> None:
    await acknowledge(interaction)
    async with interaction.client.host.sitting() as sitting:
        found = await stats_of(sitting, interaction.user.id)
    finished = sum(len(one.scores) for one in found.standings)
    card = Card(
        "### Your record",
        f"{count(finished, 'game')} finished, and {found.playing} under way.",
        *(
            f"**{plain(one.title)}:** {len(one.scores)} played, "
            f"{'' if one.solo else f'{one.wins} won, '}best score {one.best}" + f" ({one.marked})" * bool(one.marked)
            for one in found.standings
        ),
        "" if found.usual_seconds is None else f"**Usual time to move:** {spoken(found.usual_seconds, 2)}",
    )
    await card.pictures(found.charts())
    await show(interaction, card)
