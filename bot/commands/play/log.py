"""/log, which lists the moves so far for players and spectators alike."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby, takewhile

from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.context import at_table
from bot.ui.controls import Signal
from bot.ui.paging import LAST_PAGE, fill_pages, one_page
from bot.ui.replies import show
from bot.ui.text import bold, code, plain, story
from engine import Event
from engine.events import named
from tables.play.log import Entry, Log, history, read_log
from tables.table import Table


@app_commands.command(description="Read the moves so far")
async def log(interaction: Interaction) -> None:
    await acknowledge(interaction)
    async with at_table(interaction) as table:
        stored = await read_log(table)
    await _show_log(interaction, table, stored, LAST_PAGE)


async def _on_page(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.at(signal.table) as table:
        stored = await read_log(table)
    await _show_log(interaction, table, stored, int(signal.word))


async def _show_log(interaction: Interaction, table: Table, stored: Log, page: int) -> None:
    pages = await interaction.client.host.in_worker(
        interaction.user.id, partial(_log_pages, stored, interaction.user.id)
    )
    card, page_buttons = one_page(Signal("log", table.id), f"{table.title} · Log", pages, page)
    card.buttons(*page_buttons)
    await show(interaction, card)


def _log_pages(stored: Log, user_id: int) -> list[str]:
    lines = []
    for entry in history(stored, user_id):
        lines += _entry_lines(entry)
    if not lines:
        lines.append("Nobody has moved yet.")
    return fill_pages(lines)


def _entry_lines(entry: Entry) -> list[str]:
    """Return one line for what the player did, and then what followed. A wholly secret move has no line."""
    names = entry.names
    own_events = list(takewhile(lambda event: event.seat == entry.seat, entry.events))
    later_events = entry.events[len(own_events) :]
    lines = []
    if entry.notation:
        lines.append(f"{bold(names[entry.seat])} {code(entry.notation)} {_deeds(own_events, names)}".rstrip())
    elif own_events:
        lines.append(f"{bold(names[entry.seat])} {_deeds(own_events, names)}")
    for seat, events in groupby(later_events, lambda event: event.seat):
        if seat is None:
            lines += story(events, names)
        else:
            lines.append(f"{bold(names[seat])} {_deeds(events, names)}")
    return lines


def _deeds(events: Iterable[Event], names: list[str]) -> str:
    return plain("; ".join(named(event.text, names) for event in events))


CONTROLS = {"log": Control(_on_page)}
