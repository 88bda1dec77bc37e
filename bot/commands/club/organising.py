"""/organise, with which a server's organisers see its stalled tables and free them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord
from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.checking_in import check_players
from bot.commands.handling.club_context import member
from bot.commands.handling.context import NamedChannel, check_let_in, person, place_here, place_named
from bot.commands.handling.options import LEVEL_CHOICES, SeatNumber, ShortText, Suggestions, matching_suggestions
from bot.ui.card import Card
from bot.ui.club import visibility
from bot.ui.club.organising import ANY_PERSON, giving_card, offering_card, table_card, tables_card
from bot.ui.controls import Signal
from bot.ui.replies import Reply, note_table, show
from bot.ui.text import bold, plain
from engine.wording import listed, sentence
from storage.table_rows import TableRow
from tables.club.organising import access, acts, stalls
from tables.club.organising.access import Organiser
from tables.host import Session
from tables.refusals import Refused
from tables.seats.places import Place
from tables.table import Table, title_of

_WHICH_TABLE = "Which, if not this thread's"


def _organiser(interaction: Interaction) -> Organiser:
    asker = member(interaction)
    assert isinstance(interaction.user, discord.Member)
    guild = interaction.user.guild
    viewer = visibility.one_member(interaction.user, interaction.channel_id)

    def can_see(channel_id: int, parent_id: int | None) -> bool:
        """A channel that has been deleted hides nothing, and its tables need an organiser most."""
        return guild.get_channel(parent_id or channel_id) is None or viewer.can_see(channel_id, parent_id)

    return Organiser(asker, viewer._replace(can_see=can_see))


async def _load(session: Session, interaction: Interaction, named: str | int) -> Table:
    table = await access.table_named(session, _organiser(interaction), str(named), interaction.channel_id or 0)
    note_table(interaction, table.id)
    return table


@asynccontextmanager
async def _at_table(interaction: Interaction, named: str | int) -> AsyncIterator[Table]:
    async with interaction.client.host.session() as session:
        yield await _load(session, interaction, named)


async def _look(interaction: Interaction, named: str | int) -> Table:
    async with _at_table(interaction, named) as table:
        return table


async def _roll_called(interaction: Interaction, named: str | int) -> int:
    """Open the seats of those who have left the server, and return the table's id."""
    table = await _look(interaction, named)
    await check_players(interaction, table.id)
    return table.id


def _is_here(interaction: Interaction, row: TableRow) -> bool:
    """A new thread under the same channel is a move only for a table that has lost its own."""
    return interaction.channel_id == row.channel_id or (interaction.channel_id == row.parent_id and not row.cut_off)


async def _table_card(interaction: Interaction, table: Table, outcome: str = "") -> Card:
    askers = [asker for asker in await stalls.askers(table) if asker.person.id != interaction.user.id]
    standing = await stalls.standing_of(table)
    return table_card(standing, interaction.user.id, askers, _is_here(interaction, table.row), outcome)


async def _suggest_tables(interaction: Interaction, typed: str) -> Suggestions:
    rows = []
    with suppress(Refused):
        async with interaction.client.host.session() as session:
            rows = await access.running_rows(session, _organiser(interaction))
    return matching_suggestions([(title_of(row), str(row.id)) for row in rows], typed)


@app_commands.command(name="tables", description="See stalled tables, and nudge, pause or free them")
@app_commands.describe(table="Go straight to one")
@app_commands.autocomplete(table=_suggest_tables)
async def show_tables(interaction: Interaction, table: ShortText = "") -> None:
    await acknowledge(interaction)
    if not table:
        async with interaction.client.host.session() as session:
            rows = await access.running_rows(session, _organiser(interaction))
        table = next((str(row.id) for row in rows if row.channel_id == interaction.channel_id), "")
    if table:
        await _show_table(interaction, table)
    else:
        await _show_tables(interaction, 0)


async def _show_tables(interaction: Interaction, page: int) -> None:
    async with interaction.client.host.session() as session:
        standings = await stalls.standings(session, _organiser(interaction))
    await show(interaction, tables_card(standings, page))


async def _show_table(interaction: Interaction, named: str | int) -> None:
    async with _at_table(interaction, await _roll_called(interaction, named)) as table:
        card = await _table_card(interaction, table)
    await show(interaction, card)


async def _on_tables(interaction: Interaction, signal: Signal) -> None:
    await _show_tables(interaction, int(signal.word or 0))


async def _on_table(interaction: Interaction, signal: Signal) -> None:
    await _show_table(interaction, signal.picked[0] if signal.picked else signal.table)


async def _on_nudge(interaction: Interaction, signal: Signal) -> None:
    async with _at_table(interaction, await _roll_called(interaction, signal.table)) as table:
        nudges = await acts.nudge(table, person(interaction))
        lines = [plain(reason) for reason in nudges.reasons]
        if nudges.seats:
            lines.insert(0, sentence(f"You nudged {listed(bold(table.names[seat]) for seat in nudges.seats)}"))
        card = await _table_card(interaction, table, "\n".join(lines))
    await show(interaction, card)


async def _on_pause(interaction: Interaction, signal: Signal) -> None:
    async with _at_table(interaction, signal.table) as table:
        await acts.pause(table, person(interaction))
        card = await _table_card(interaction, table, "You paused the game.")
    await show(interaction, card)


async def _on_resume(interaction: Interaction, signal: Signal) -> None:
    async with _at_table(interaction, signal.table) as table:
        await acts.resume(table, person(interaction))
        card = await _table_card(interaction, table, "You resumed the game.")
    await show(interaction, card)


async def _on_host(interaction: Interaction, signal: Signal) -> None:
    async with _at_table(interaction, await _roll_called(interaction, signal.table)) as table:
        acts.pass_host(table, person(interaction), int(signal.picked[0]))
        card = await _table_card(interaction, table, "You passed on the host's role.")
    await show(interaction, card)


@app_commands.command(description="Take any of this server's games to another channel")
@app_commands.describe(table=_WHICH_TABLE, channel="Where to. Leave it out to bring the game here")
@app_commands.autocomplete(table=_suggest_tables)
async def move(interaction: Interaction, table: ShortText = "", channel: NamedChannel | None = None) -> None:
    await acknowledge(interaction)
    await _move(interaction, table, channel)


async def _on_move(interaction: Interaction, signal: Signal) -> None:
    """A second click finds the table here, and only shows it."""
    if _is_here(interaction, (await _look(interaction, signal.table)).row):
        await _show_table(interaction, signal.table)
    else:
        await _move(interaction, signal.table, None)


async def _move(interaction: Interaction, named: str | int, channel: NamedChannel | None) -> None:
    table = await _look(interaction, await _roll_called(interaction, named))
    place = place_named(interaction, channel) if channel else place_here(interaction)
    await check_let_in(channel or interaction.channel)
    shut_out = await _shut_out_of(interaction, place, table.users)
    async with interaction.client.host.session() as session:
        table = await _load(session, interaction, table.id)
        await acts.move(session, table, person(interaction), place, shut_out)
    await show(interaction, Card(f"{bold(table.title)} is moving to <#{place.channel_id}>."))


async def _shut_out_of(interaction: Interaction, place: Place, user_ids: list[int]) -> list[int]:
    guild = interaction.guild
    assert guild is not None
    channel = guild.get_channel(place.parent_id or place.channel_id)
    if channel is None:
        return []
    players = [await guild.fetch_member(user_id) for user_id in user_ids]
    return [player.id for player in players if not channel.permissions_for(player).view_channel]


@app_commands.command(description="Give an open or stalled seat to someone, or to a computer")
@app_commands.describe(
    table=_WHICH_TABLE,
    newcomer="Who is offered it",
    computer="Give it to a computer player instead",
    seat="Its number, if there are several",
)
@app_commands.choices(computer=LEVEL_CHOICES)
@app_commands.autocomplete(table=_suggest_tables)
async def seat(
    interaction: Interaction,
    table: ShortText = "",
    newcomer: discord.Member | None = None,
    computer: str = "",
    seat: SeatNumber | None = None,
) -> None:
    await acknowledge(interaction)
    table_id = await _roll_called(interaction, table)
    if bool(newcomer) == bool(computer):
        raise Refused("Name either a newcomer or a computer.")
    number = seat - 1 if seat else None
    if newcomer is None:
        await _ask_before_giving(interaction, table_id, number, computer)
        return
    if newcomer.bot:
        raise Refused("A bot cannot accept a seat. For a computer player, use the option computer.")
    row = (await _look(interaction, table_id)).row
    if await _shut_out_of(interaction, Place(row.guild_id, row.channel_id, row.parent_id), [newcomer.id]):
        raise Refused("They cannot see that table's channel, so they could not accept the seat.")
    await _give_to_person(interaction, table_id, number, newcomer.id)


async def _on_seat(interaction: Interaction, signal: Signal) -> None:
    number, taker = signal.picked[0].split()
    await _ask_before_giving(interaction, signal.table, int(number), taker)


async def _ask_before_giving(interaction: Interaction, table_id: int, number: int | None, taker: str) -> None:
    """`taker` is a person's id, a computer's level or `ANY_PERSON`."""
    async with _at_table(interaction, table_id) as table:
        given = acts.seat_to_give(table, number)
        costs_last_place = await acts.costs_last_place(table, given)
    if taker == ANY_PERSON:
        await show(interaction, offering_card(table, given, costs_last_place))
        return
    if not taker.isdecimal():
        acts.check_computer(table, interaction.user.id, given, taker)
    await show(interaction, giving_card(table, given, taker, costs_last_place))


async def _on_give(interaction: Interaction, signal: Signal) -> None:
    number, taker = signal.word.split()
    await _roll_called(interaction, signal.table)
    if taker.isdecimal():
        await _give_to_person(interaction, signal.table, int(number), int(taker))
        return
    async with _at_table(interaction, signal.table) as table:
        await acts.give_to_computer(table, person(interaction), int(number), taker)
        card = await _table_card(interaction, table, "The seat has changed hands.")
    await show(interaction, card)


async def _give_to_person(interaction: Interaction, table_id: int, number: int | None, newcomer_id: int) -> None:
    async with _at_table(interaction, table_id) as table:
        costs_last_place = await acts.costs_last_place(table, acts.seat_to_give(table, number))
        if await acts.give_to_person(table, person(interaction), number, newcomer_id):
            outcome = "The seat has changed hands."
        else:
            outcome = f"You offered the seat to <@{newcomer_id}>. It is theirs once they accept it in the thread."
            if costs_last_place:
                outcome += " Its player then takes last place on the ladder."
        card = await _table_card(interaction, table, outcome)
    await show(interaction, card)


# An organiser reaches a table from anywhere in its server, so these check that for themselves.
CONTROLS = {
    "organise-open": Control(_on_tables, Reply.PRIVATE),
    "organise": Control(_on_tables),
    "organise-table": Control(_on_table, of_table=False),
    "organise-nudge": Control(_on_nudge, of_table=False),
    "organise-pause": Control(_on_pause, of_table=False),
    "organise-resume": Control(_on_resume, of_table=False),
    "organise-host": Control(_on_host, of_table=False),
    "organise-move": Control(_on_move, of_table=False),
    "organise-seat": Control(_on_seat, of_table=False),
    "organise-give": Control(_on_give, of_table=False),
}
