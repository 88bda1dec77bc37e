"""A server's list of tables: as /tables shows it to one person, and as the message that the server keeps."""

from itertools import groupby
from typing import NamedTuple

from discord import ButtonStyle

from bot.ui.card import Card, text_form
from bot.ui.club.invitations import ALLOW_ALL, REFUSE_ALL, answer_buttons
from bot.ui.controls import Button, Signal
from bot.ui.front_door import FRIENDS
from bot.ui.paging import add_picture_page, page_buttons, text_page
from bot.ui.text import plain, table_link
from engine.wording import count, listed
from storage.table_rows import Status
from tables.club.finding.listing import EVERYONE, Listing, Section
from tables.club.ladder.eligibility import has_a_ladder, why_lobby_is_unrated
from tables.durations import spoken
from tables.table import Table

KEEP = "keep"
_HEADINGS = {
    Section.INVITED: "You are invited",
    Section.LOBBY: "Looking for players",
    Section.OPEN_SEAT: "Games with an open seat",
    Section.FULL_LOBBY: "About to start",
    Section.RUNNING: "Being played",
}
_OPEN_A_TABLE = Button("Open a table", Signal("door", word=FRIENDS))
_QUEUE = Button("Join the queue…", Signal("queue-open"))


class Asker(NamedTuple):
    user_id: int
    refuses_invitations: bool
    manages_server: bool
    server_keeps_list: bool


def own_list_card(listing: Listing, asker: Asker) -> Card:
    card = Card()
    if not listing.entries:
        card.text("No table that you can see is open in this server. Yours can be the first.")
    _add_entries(card, listing, asker.user_id)
    page_line = f"-# Page {listing.page + 1} of {listing.pages}" if listing.pages > 1 else ""
    card.text(page_line, "-# `/game invite` asks a friend to your lobby.")
    if listing.pages > 1:
        card.buttons(*page_buttons(Signal("tables-page"), listing.page, listing.pages - 1))
    card.buttons(_OPEN_A_TABLE, _QUEUE, ALLOW_ALL if asker.refuses_invitations else REFUSE_ALL)
    if asker.manages_server:
        buttons = [Button("Keep this list here", Signal("tables-keep", word=KEEP))]
        if asker.server_keeps_list:
            buttons.append(Button("Stop keeping it", Signal("tables-keep")))
        card.buttons(*buttons)
    return card


def kept_list_card(listing: Listing) -> Card:
    card = Card("## Tables", "" if listing.entries else "No table is open. Yours can be the first.")
    _add_entries(card, listing, EVERYONE)
    more = listing.counts.total() - len(listing.entries)
    card.text(f"And {count(more, 'more table')}." if more else "", "-# This message keeps itself up to date.")
    card.buttons(Button("All tables", Signal("tables")), _OPEN_A_TABLE, _QUEUE)
    return card


def _add_entries(card: Card, listing: Listing, user_id: int) -> None:
    """A table that can be joined has its button right below it. The others share their rows, to save the room."""
    for section, entries in groupby(listing.entries, lambda entry: entry.section):
        tables = [entry.table for entry in entries]
        heading = f"### {_HEADINGS[section]} ({listing.counts[section]})"
        if section in (Section.FULL_LOBBY, Section.RUNNING):
            card.text(heading, *(line for table in tables for line in _lines(table)))
            card.buttons(*(_look_button(table, user_id) for table in tables), columns=3)
            continue
        for table in tables:
            card.text(heading, *_lines(table))
            card.buttons(*_join_buttons(section, table, user_id))
            heading = ""


def _lines(table: Table) -> list[str]:
    facts = []
    if table.row.status is Status.LOBBY:
        if free := table.row.capacity - len(table.seats):
            facts.append(f"{count(free, 'seat')} free")
        facts.append(f"pace {spoken(table.row.pace)}")
    elif open_seats := sum(seat.is_open for seat in table.seats):
        facts.append(f"{count(open_seats, 'seat')} open")
    elif len(table.seats) == 1:
        facts.append("solo")
    if has_a_ladder(table):
        facts.append("rated" if _is_rated(table) else "not rated")
    if table.row.pause:
        facts.append("paused")
    if table.row.private:
        facts.append("private")
    names = [table.names[seat.number] for seat in table.seats if not seat.is_open]
    return [table_link(table), "-# " + " · ".join([plain(listed(names)), *facts])]


def _is_rated(table: Table) -> bool:
    if table.row.status is Status.LOBBY:
        return why_lobby_is_unrated(table) is None
    return table.row.rated


def _join_buttons(section: Section, table: Table, user_id: int) -> list[Button]:
    if table.seat_of(user_id) is not None:
        return [_look_button(table, user_id)]
    if section is Section.INVITED:
        return answer_buttons(table.id, f" #{table.id}")
    join = Button(f"Join #{table.id}", Signal("tables-join", table.id), ButtonStyle.primary)
    if section is Section.OPEN_SEAT:
        return [join, _look_button(table, user_id)]
    return [join]


def _look_button(table: Table, user_id: int) -> Button:
    if table.seat_of(user_id) is None:
        return Button(f"Watch #{table.id}", Signal("watch", table.id))
    if table.row.status is Status.LOBBY:
        return Button(f"Open #{table.id}", Signal("watch", table.id))
    return Button(f"Open #{table.id}", Signal("refresh", table.id))


def unstarted_card(table: Table) -> Card:
    if not table.row.live:
        return Card(f"{table_link(table)} was closed before it began.")
    return Card(f"{table_link(table)} has not started, so it has no board yet. The link leads to its lobby.")


async def watching_card(table: Table, page: int) -> Card:
    """Show the board as a spectator sees it. Its buttons are the list's own, since the table's work only there."""
    card = Card(*_watching_lines(table))
    pictures = [picture for picture in table.pictures(table.view(None)) if picture.on_board]
    more = await add_picture_page(card, pictures, Signal("watch-pictures", table.id), page)
    card.buttons(*more, Button("As text", Signal("watch-text", table.id, word="0")))
    return card


def watching_text_card(table: Table, page: int) -> Card:
    lines = text_form(picture for picture in table.pictures(table.view(None)) if picture.on_board)
    card, buttons = text_page(Signal("watch-text", table.id), f"{table.title} · Board", lines, page)
    card.buttons(*buttons, Button("As pictures", Signal("watch-pictures", table.id)))
    return card


def _watching_lines(table: Table) -> list[str]:
    return [f"Follow {table_link(table)} in its thread.", f"-# {plain(table.game.headline(table.view(None)))}"]
