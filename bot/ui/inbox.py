"""The private list of a person's tables, from which each can be played."""

import math
from collections.abc import Sequence

from discord import ButtonStyle

from bot.ui.card import GOLD, TEAL, Card
from bot.ui.controls import Button, Signal
from bot.ui.front_door import FRIENDS, find_a_game_button
from bot.ui.paging import page_buttons
from bot.ui.text import bold, plain, table_link
from engine.wording import count, listed
from storage.table_rows import Status
from tables.durations import spoken
from tables.people.overview import TableSummary, may_be_named
from tables.play.requests import Request
from tables.table import Table, game_title_of

TABLES_ON_A_PAGE = 8
"""A table that waits takes three components, and this many are about two screens of a phone."""


def inbox_page(page: int) -> Signal:
    """Return the signal that shows a page of the inbox in place of a private card."""
    return Signal("games", word=str(page))


def panel_in_place(table: Table) -> Signal:
    return Signal("refresh", table.id)


def inbox_card(summaries: Sequence[TableSummary], page: int, guild_id: int | None) -> Card:
    """Draw one page, as it may be shown in this server. It loads each waiting table's state."""
    if not summaries:
        return _empty_card(guild_id)

    pages = math.ceil(len(summaries) / TABLES_ON_A_PAGE)
    page = min(page, pages - 1)
    shown = summaries[page * TABLES_ON_A_PAGE : (page + 1) * TABLES_ON_A_PAGE]
    waiting = sum(1 for summary in summaries if summary.request)
    card = Card(_heading(waiting), accent=GOLD if waiting else TEAL)
    for summary in shown:
        if summary.request:
            _add_waiting_table(card, summary.request, summary.waited, guild_id)
    _add_other_tables(card, [summary for summary in shown if not summary.request], guild_id)
    if pages > 1:
        card.text(f"-# Page {page + 1} of {pages}")
        card.buttons(*page_buttons(inbox_page(page), page, last=pages - 1))
    return card


def _empty_card(guild_id: int | None) -> Card:
    card = Card("You are at no table.")
    buttons = [Button("Play solo", Signal("door"), ButtonStyle.primary)]
    if guild_id is not None:
        buttons.append(Button("Play with friends", Signal("door", word=FRIENDS), ButtonStyle.primary))
        buttons.append(find_a_game_button())
    card.buttons(*buttons)
    return card


def _heading(waiting: int) -> str:
    if not waiting:
        return "### No table waits on you"
    return f"### {count(waiting, 'table waits', 'tables wait')} on you"


def _add_waiting_table(card: Card, request: Request, waited: float, guild_id: int | None) -> None:
    table = request.table
    decision = request.words_naming(_names(table, guild_id))
    card.text(bold(decision), f"-# {_title(table, guild_id)} · waiting {spoken(waited, parts=2)}")
    card.buttons(Button(f"Play #{table.id}", panel_in_place(table), ButtonStyle.primary))


def _add_other_tables(card: Card, summaries: Sequence[TableSummary], guild_id: int | None) -> None:
    lines = []
    buttons = []
    for summary in summaries:
        table = summary.table
        lines += [_title(table, guild_id), f"-# {_status_line(summary, guild_id)}"]
        if table.row.status is not Status.LOBBY:
            buttons.append(Button(f"Open #{table.id}", panel_in_place(table)))
    card.text(*lines)
    card.buttons(*buttons, columns=3)


def _title(table: Table, guild_id: int | None) -> str:
    if may_be_named(table, guild_id):
        return table_link(table)
    return table_link(table, f"{game_title_of(table.row)} in another server, #{table.id}")


def _names(table: Table, guild_id: int | None) -> list[str]:
    if may_be_named(table, guild_id):
        return table.short_names
    return [f"seat {seat.number + 1}" for seat in table.seats]


def _status_line(summary: TableSummary, guild_id: int | None) -> str:
    table = summary.table
    waited = spoken(summary.waited, parts=2)
    if table.row.status is Status.LOBBY:
        return f"In its lobby for {waited}"
    if table.row.pause:
        paused = spoken(table.now - table.row.paused_at, parts=2)
        return f"Paused for {paused}. {plain(table.row.pause_cause)}"
    names = _names(table, guild_id)
    return f"Waiting for {plain(listed(names[seat] for seat in table.waiting))}, for {waited}"
