"""The list of a server's live tables, as one person or a whole channel may see it."""

import math
from collections import Counter
from collections.abc import Callable
from enum import IntEnum, auto
from typing import NamedTuple

from storage import table_rows
from storage.club import invitations, table_lists
from storage.club.invitations import Answer
from storage.club.table_lists import LiveRow
from storage.table_rows import Status
from tables.host import Session
from tables.posts import LobbyUpdate
from tables.refusals import Refused
from tables.seats import lobby, replacing
from tables.table import Person, Table

TABLES_ON_A_PAGE = 6
"""A table takes up to four of a message's forty components, and this many are about two screens of a phone."""
EVERYONE = 0
"""This viewer has no seat and no invitation."""


class Viewer(NamedTuple):
    guild_id: int
    user_id: int
    can_see: Callable[[int, int | None], bool]
    """Given a lobby's channel, and the channel above it if it is a thread, this says whether Discord shows it."""


class Section(IntEnum):
    INVITED = auto()
    LOBBY = auto()
    OPEN_SEAT = auto()
    FULL_LOBBY = auto()
    RUNNING = auto()


class Entry(NamedTuple):
    section: Section
    table: Table


class Listing(NamedTuple):
    entries: list[Entry]
    """These are the tables of one page."""
    counts: Counter[Section]
    """This counts the tables of all the pages."""
    page: int
    pages: int


async def list_tables(session: Session, viewer: Viewer, page: int = 0) -> Listing:
    """Put first what can be joined. Within a section, games among people come before solo ones, and then the newest."""
    answers = {row.table_id: row.answer for row in await invitations.to_open_lobbies(session.tx, viewer.user_id)}
    shown = []
    for row in await table_lists.live_tables(session.tx, viewer.guild_id, viewer.user_id):
        is_welcome = not row.private or row.id in answers
        if row.is_own or (is_welcome and viewer.can_see(row.lobby_channel_id, row.parent_id)):
            section = _section(row, is_invited=answers.get(row.id) is Answer.NONE)
            is_solo = section is Section.RUNNING and row.people == 1
            shown.append((section, is_solo, row.id))
    shown.sort(key=lambda place: (place[0], place[1], -place[2]))

    pages = max(1, math.ceil(len(shown) / TABLES_ON_A_PAGE))
    page = max(0, min(page, pages - 1))
    on_page = shown[page * TABLES_ON_A_PAGE : (page + 1) * TABLES_ON_A_PAGE]
    entries = [Entry(section, await session.table(table_id)) for section, _, table_id in on_page]
    return Listing(entries, Counter(section for section, _, _ in shown), page, pages)


def _section(row: LiveRow, is_invited: bool) -> Section:
    if row.status is Status.PLAYING:
        return Section.OPEN_SEAT if row.open_seats else Section.RUNNING
    if not row.free_seats:
        return Section.FULL_LOBBY
    return Section.INVITED if is_invited else Section.LOBBY


async def listed_table(session: Session, viewer: Viewer, table_id: int) -> Table:
    """Return the table behind a button of the list. The list may be old, so the viewer's right is checked again."""
    row = await table_rows.get(session.tx, table_id)
    if row and row.guild_id == viewer.guild_id:
        table = await session.table_for(row)
        if table.seat_of(viewer.user_id) is not None:
            return table
        if lobby.is_welcome(table, viewer.user_id) and viewer.can_see(row.lobby_channel_id, row.parent_id):
            return table
    raise Refused("That table is not among those that you can see here. /tables has the list as it stands.")


async def join(table: Table, person: Person) -> str:
    """Take a seat in a lobby, or ask for an open one. Return what that still needs, or "" once the person is seated."""
    if table.seat_of(person.id) is not None:
        return ""
    table.check_live()
    if table.row.status is Status.LOBBY:
        await lobby.take_seat(table, person)
        table.posts.append(LobbyUpdate())
        return ""
    for seat in table.seats:
        if seat.is_open:
            return await replacing.ask_for_seat(table, person, seat.number)
    raise Refused("That game is under way, and has no open seat. You can still watch it.")
