"""How a person stands in a server's queue, and what they have been told of it."""

from collections.abc import Callable
from typing import NamedTuple

from storage import people
from storage.club import queue
from storage.club.queue import EntryRow, MatchRow, QueueNews
from tables.club.queue.entries import home_of, open_entry
from tables.club.queue.terms import Terms
from tables.club.queue.upkeep import update_queue
from tables.club.settings import chosen_channel
from tables.durations import TIME_TO_CONFIRM
from tables.host import Session


class Position(NamedTuple):
    entry: EntryRow
    channel_id: int
    """The game would open under this channel."""
    away_until: float
    has_zone: bool
    match: MatchRow | None
    opponents: list[EntryRow]
    now: float

    @property
    def terms(self) -> Terms:
        return Terms.decode(self.entry.terms)


class Ending(NamedTuple):
    reason: QueueNews
    terms: Terms


async def position_of(session: Session, entry: EntryRow) -> Position:
    match, opponents = None, []
    if entry.match_id is not None:
        match = await queue.match(session.tx, entry.guild_id, entry.match_id)
        matched = await queue.matched(session.tx, entry.guild_id, entry.match_id)
        opponents = [other for other in matched if other.user_id != entry.user_id]
    person = await people.get(session.tx, entry.user_id)
    channel_id = await home_of(session, entry)
    return Position(entry, channel_id, person.away_until, bool(person.zone), match, opponents, session.now)


async def see_position(session: Session, guild_id: int, user_id: int) -> Position | None:
    """Return the position of someone who is about to be shown it, and who so needs no ping about it."""
    entry = await open_entry(session, guild_id, user_id)
    if entry is None:
        return None
    if entry.news:
        await note_told(session, entry)
    return await position_of(session, entry)


async def see_ending(session: Session, guild_id: int, user_id: int) -> Ending | None:
    """Return why the person's entry has ended, if they have yet to learn that. They are about to be shown it."""
    entry = await queue.entry(session.tx, guild_id, user_id)
    if entry is None or entry.is_open or entry.news is None:
        return None
    ending = Ending(entry.news, Terms.decode(entry.terms))
    await note_told(session, entry)
    return ending


async def note_told(session: Session, entry: EntryRow) -> None:
    """The time to confirm runs from now, so that nobody loses a match while their ping is held."""
    if entry.news is QueueNews.MATCH:
        entry.confirm_by = session.now + TIME_TO_CONFIRM
    entry.news = None
    await queue.put_entry(session.tx, entry)
    await update_queue(session, entry.guild_id)


async def others_waiting(
    session: Session, guild_id: int, user_id: int, can_play_in: Callable[[int], bool]
) -> list[Terms]:
    """Return the terms, and never the names, of those whom the person could meet. The longest wait is first."""
    chosen = await chosen_channel(session, guild_id)
    waiting = []
    for entry in await queue.entries_in(session.tx, guild_id):
        is_another = entry.is_open and entry.match_id is None and entry.user_id != user_id
        if not is_another or not can_play_in(chosen or entry.channel_id):
            continue
        if (await people.get(session.tx, entry.user_id)).away_until <= session.now:
            waiting.append(Terms.decode(entry.terms))
    return waiting
