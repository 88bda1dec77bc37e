"""An organiser's private cards: the server's stalled tables, and what can be done about one."""

import math
from collections.abc import Sequence

from discord import ButtonStyle

from bot.ui import limits
from bot.ui.card import GOLD, RED, TEAL, Card
from bot.ui.controls import Button, SelectEntry, Signal
from bot.ui.paging import page_buttons
from bot.ui.text import bold, moment, plain, table_link
from engine.players import LEVELS
from engine.wording import count, listed
from tables.club.organising.acts import heirs, why_no_computer
from tables.club.organising.stalls import Candidate, Standing, Wait, may_be_given, stalls_after
from tables.durations import spoken
from tables.seat import Seat
from tables.table import Table

_ON_A_PAGE = 6
ANY_PERSON = "person"
"""In the menu of seats, this stands for a newcomer who is yet to be named."""


def tables_card(standings: Sequence[Standing], page: int) -> Card:
    """List the stalled tables and then the others, a page at a time, with a menu that opens each."""
    if not standings:
        return Card("### No table is stalled", "No game is under way in the channels that you can see.")
    pages = math.ceil(len(standings) / _ON_A_PAGE)
    page = min(page, pages - 1)
    shown = standings[page * _ON_A_PAGE : (page + 1) * _ON_A_PAGE]
    stalled = sum(standing.is_stalled for standing in standings)
    heading = f"{count(stalled, 'table is', 'tables are')} stalled" if stalled else "No table is stalled"
    card = Card(f"### {heading}", accent=GOLD if stalled else TEAL)
    card.text(*(_entry(standing) for standing in shown if standing.is_stalled))
    if moving := [_entry(standing) for standing in shown if not standing.is_stalled]:
        card.text("**Moving along**", *moving)
    entries = [SelectEntry(each.table.title, str(each.table.id), listed(each.table.names)) for each in shown]
    card.select("Choose a table", Signal("organise-table"), entries)
    if pages > 1:
        card.text(f"-# Page {page + 1} of {pages}")
        card.buttons(*page_buttons(Signal("organise"), page, last=pages - 1))
    return card


def _entry(standing: Standing) -> str:
    return "\n".join([table_link(standing.table), *(f"-# {line}" for line in _status_lines(standing))])


def _status_lines(standing: Standing) -> list[str]:
    table = standing.table
    lines = []
    if table.row.pause:
        lines.append(f"Paused for {spoken(table.now - table.row.paused_at, 2)}. {plain(table.row.pause_cause)}")
    names_by_wait: dict[str, list[str]] = {}
    for wait in standing.waits:
        names_by_wait.setdefault(spoken(wait.seconds, 2), []).append(_waited_on(table, wait))
    return lines + [f"Waiting on {listed(names)} for {waited}" for waited, names in names_by_wait.items()]


def _waited_on(table: Table, wait: Wait) -> str:
    name = bold(table.names[wait.seat.number])
    if wait.away_until:
        return f"{name} (away until {moment(wait.away_until, 'D')})"
    return name


def table_card(
    standing: Standing, organiser_id: int, askers: Sequence[Candidate], is_here: bool, outcome: str = ""
) -> Card:
    """Show one table with all that can be done to it now. `outcome` is markup that says what was just done."""
    table = standing.table
    card = Card(outcome, accent=GOLD if standing.is_stalled else TEAL)
    card.text(f"### {table_link(table)}", *_status_lines(standing))
    card.text(*(_seat_line(table, seat) for seat in table.seats))
    card.buttons(*_table_buttons(standing, is_here))

    hosts = [SelectEntry(table.names[seat.number], str(seat.user_id)) for seat in heirs(table)]
    card.select("Pass on the host's role", Signal("organise-host", table.id), hosts)
    card.select("Give a seat away", Signal("organise-seat", table.id), _seat_entries(table, organiser_id, askers))
    reasons = [why_no_computer(table, organiser_id, seat) for seat in table.seats if may_be_given(table, seat)]
    card.text(
        *(f"-# {reason}" for reason in dict.fromkeys(reasons) if reason),
        f"-# A seat can be given away once it is open, or has been waited on for {spoken(stalls_after(table))}. "
        "The thread is told what you do.",
        "-# `/organise move` can name a channel.",
    )
    card.buttons(Button("All tables", Signal("organise", word="0")))
    return card


def _seat_line(table: Table, seat: Seat) -> str:
    line = f"Seat {seat.number + 1}: {'open' if seat.is_open else plain(table.names[seat.number])}"
    if seat.user_id == table.row.host_id:
        line += " · host"
    if seat.user_id and seat.computer:
        line += " · lent to a computer"
    return line


def _table_buttons(standing: Standing, is_here: bool) -> list[Button]:
    table = standing.table
    buttons = []
    if table.row.pause:
        buttons.append(Button("Resume", Signal("organise-resume", table.id), ButtonStyle.success))
    else:
        if any(wait.seat.player_id for wait in standing.waits):
            buttons.append(Button("Nudge", Signal("organise-nudge", table.id), ButtonStyle.primary))
        buttons.append(Button("Pause", Signal("organise-pause", table.id)))
    if not is_here:
        buttons.append(Button("Move it here", Signal("organise-move", table.id)))
    return buttons


def _seat_entries(table: Table, organiser_id: int, askers: Sequence[Candidate]) -> list[SelectEntry]:
    """An entry's word is the seat, and then a computer's level, a person's id or `ANY_PERSON`."""
    entries = [
        SelectEntry(f"Seat {seat + 1} to {person.name}", f"{seat} {person.id}", "They have asked for it.")
        for seat, person in askers
    ]
    for seat in table.seats:
        if not may_be_given(table, seat):
            continue
        holder = "It is open." if seat.is_open else f"In place of {table.names[seat.number]}"
        entries.append(SelectEntry(f"Seat {seat.number + 1} to a person", f"{seat.number} {ANY_PERSON}", holder))
        if not seat.computer and not why_no_computer(table, organiser_id, seat):
            entries += [
                SelectEntry(f"Seat {seat.number + 1} to a computer ({level})", f"{seat.number} {level}", holder)
                for level in LEVELS
            ]
    return entries[-limits.SELECT_OPTIONS :]


def _loss_line(table: Table, seat: Seat, costs_last_place: bool) -> str:
    if not seat.user_id:
        return ""
    cost = ", takes last place on the ladder" if costs_last_place else ""
    return f"{bold(table.names[seat.number])} loses the seat{cost}, and is told so."


def offering_card(table: Table, seat: Seat, costs_last_place: bool) -> Card:
    """Say how a seat is offered to someone who has not asked for it."""
    card = Card(
        f"To offer seat {seat.number + 1} of {bold(table.title)} to a person, type this and pick them:",
        f"`/organise seat table:{table.id} seat:{seat.number + 1} newcomer:`",
    )
    card.text("They are pinged, and it is theirs once they accept.", _loss_line(table, seat, costs_last_place))
    card.buttons(Button("Back", Signal("organise-table", table.id)))
    return card


def giving_card(table: Table, seat: Seat, taker: str, costs_last_place: bool) -> Card:
    """Ask before a seat changes hands, and say what that costs. `taker` is a person's id, or a computer's level."""
    to_person = taker.isdecimal()
    named = f"<@{taker}>" if to_person else f"a computer ({taker})"
    card = Card(f"Give seat {seat.number + 1} of {bold(table.title)} to {named}?", accent=RED)
    unrates = table.row.rated and not to_person
    card.text(
        _loss_line(table, seat, costs_last_place),
        "The game will no longer be rated for the others. That cannot be undone." if unrates else "",
    )
    give = Signal("organise-give", table.id, word=f"{seat.number} {taker}")
    card.buttons(Button("Give the seat", give, ButtonStyle.danger), Button("Back", Signal("organise-table", table.id)))
    return card
