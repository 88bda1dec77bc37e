"""Joining the queue, changing one's terms, and leaving it."""

from collections.abc import Callable
from typing import NamedTuple

from storage import servers, standalone
from storage.club import queue
from storage.club.queue import EntryRow, QueueNews
from storage.standalone import StandaloneTimerKind
from tables.club.queue.terms import Terms, check_terms
from tables.club.queue.upkeep import end_entry, update_queue
from tables.club.settings import chosen_channel, club_channel
from tables.durations import REST_AFTER_DECLINING
from tables.host import Session
from tables.refusals import Refused
from tables.seats.places import Place, check_place
from tables.seats.quota import check_room
from tables.table import Person


class Whereabouts(NamedTuple):
    guild_id: int
    here: int | None
    """This is the text channel in or under which the person asks, if games can be opened there."""
    can_play_in: Callable[[int], bool]
    """This says whether the person could see, and the bot open, a game under a channel."""


async def join(session: Session, person: Person, where: Whereabouts, terms: Terms) -> None:
    """Put the person in the queue. If they are there already, they keep their place and the terms change."""
    if await change_terms(session, where.guild_id, person.id, terms):
        return
    await check_room(session.tx, person.id)
    channel_id = await _channel_for(session, where)
    await check_place(session, Place(where.guild_id, channel_id, new_thread=True), people=2)
    closed = await queue.entry(session.tx, where.guild_id, person.id)
    entry = EntryRow(
        guild_id=where.guild_id,
        user_id=person.id,
        name=person.name,
        handle=person.handle,
        terms=terms.encode(),
        channel_id=channel_id,
        joined_at=session.now,
        rests_until=closed.rests_until if closed else 0,
    )
    await queue.put_entry(session.tx, entry)
    await update_queue(session, where.guild_id)


async def _channel_for(session: Session, where: Whereabouts) -> int:
    """Return the server's channel. If it has chosen none, go where others are waiting, or else stay here."""
    if chosen := await chosen_channel(session, where.guild_id):
        if not where.can_play_in(chosen):
            reason = "The queue's games open in this channel, where you cannot see them or I cannot open them. "
            raise Refused(f"{reason}Ask someone who manages the server.", [chosen])
        return chosen
    allowed = (await servers.get(session.tx, where.guild_id)).channel_ids
    for other in await queue.entries_in(session.tx, where.guild_id):
        if other.is_open and (other.channel_id in allowed or not allowed) and where.can_play_in(other.channel_id):
            return other.channel_id
    return await club_channel(session, where.guild_id, where.here)


async def home_of(session: Session, entry: EntryRow) -> int:
    """Return the channel under which the entry's game would open."""
    return await chosen_channel(session, entry.guild_id) or entry.channel_id


async def open_entry(session: Session, guild_id: int, user_id: int) -> EntryRow | None:
    entry = await queue.entry(session.tx, guild_id, user_id)
    return entry if entry and entry.is_open else None


async def terms_of(session: Session, guild_id: int, user_id: int) -> Terms | None:
    entry = await open_entry(session, guild_id, user_id)
    return Terms.decode(entry.terms) if entry else None


async def change_terms(session: Session, guild_id: int, user_id: int, terms: Terms) -> bool:
    """Return whether the person has an entry, which now has these terms."""
    check_terms(terms)
    entry = await open_entry(session, guild_id, user_id)
    if entry is None:
        return False
    if entry.terms == terms.encode():
        return True
    if entry.match_id is not None:
        raise Refused("A game has been found for you, so your terms cannot change. /queue shows it.")
    entry.terms = terms.encode()
    await queue.put_entry(session.tx, entry)
    await update_queue(session, guild_id)
    return True


async def withdraw(session: Session, guild_id: int, user_id: int) -> Terms | None:
    """Take the person out of the queue, and return the terms that they had. Any others in their match wait on."""
    entry = await open_entry(session, guild_id, user_id)
    if entry is None:
        return None
    if entry.match_id is not None:
        # Joining and leaving over and over would ping the others each time.
        entry.rests_until = session.now + REST_AFTER_DECLINING
    entry.is_open = False
    entry.news = None
    await queue.put_entry(session.tx, entry)
    if entry.match_id is not None:
        await queue.remove_match(session.tx, guild_id, entry.match_id)
    await update_queue(session, guild_id)
    return Terms.decode(entry.terms)


async def erase_entry(session: Session, guild_id: int, user_id: int) -> None:
    """Leave nothing of the person in the server's queue."""
    if entry := await queue.entry(session.tx, guild_id, user_id):
        await withdraw(session, guild_id, user_id)
        await queue.remove_entry(session.tx, entry)


async def erase_entries(session: Session, user_id: int) -> None:
    for entry in await queue.entries_of(session.tx, user_id):
        await erase_entry(session, entry.guild_id, user_id)


async def lose_channel(session: Session, guild_id: int, channel_id: int) -> None:
    """End the entries whose game would have opened in a channel that is deleted, or closed to the bot."""
    for entry in await queue.entries_in(session.tx, guild_id):
        if entry.is_open and await home_of(session, entry) == channel_id:
            await end_entry(session, entry, QueueNews.NO_CHANNEL)
    await update_queue(session, guild_id)


async def end_if_shut_out(session: Session, where: Whereabouts, user_id: int) -> bool:
    """End the person's entry if they can no longer play in its channel, and return whether that is so."""
    entry = await open_entry(session, where.guild_id, user_id)
    if entry is None or where.can_play_in(await home_of(session, entry)):
        return False
    await end_entry(session, entry, QueueNews.NO_CHANNEL)
    await update_queue(session, where.guild_id)
    return True


async def close_queue(session: Session, guild_id: int) -> None:
    """Empty the queue of a server that the bot is no longer in."""
    await queue.clear(session.tx, guild_id)
    await standalone.clear_timer(session.tx, guild_id, StandaloneTimerKind.QUEUE)
