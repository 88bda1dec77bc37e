"""When and where a person is told the queue's news. It waits out quiet hours and absences, or for their digest."""

from typing import NamedTuple

from storage import people, standalone
from storage.club import queue
from storage.club.queue import EntryRow
from storage.standalone import StandaloneTimerKind
from tables.club.queue.entries import home_of, lose_channel
from tables.club.queue.position import Position, note_told, position_of
from tables.host import Session
from tables.notify.reaching import note_dms_closed, ping_time
from tables.notify.standalone import OwedPost
from tables.standalone_posts import QueueCall, encode_standalone


class OutgoingCall(NamedTuple):
    position: Position
    by_dm: bool


async def prepare(session: Session, owed: OwedPost[QueueCall]) -> OutgoingCall | None:
    """Return the call if it is to go now. Otherwise it is removed, and a timer takes over if it is still news."""
    entry = await _entry_called(session, owed)
    if entry is None:
        await standalone.remove_post(session.tx, owed.id)
        return None
    person = await people.get(session.tx, owed.owner_id)
    due = ping_time(person, session.now, entry.news_at)
    if due > session.now:
        await standalone.remove_post(session.tx, owed.id)
        earlier = await standalone.timer_due(session.tx, person.user_id, StandaloneTimerKind.QUEUE_CALL)
        await session.set_timer(person.user_id, StandaloneTimerKind.QUEUE_CALL, min(due, earlier or due))
        return None
    return OutgoingCall(await position_of(session, entry), person.takes_dms and not owed.post.dm_refused)


async def _entry_called(session: Session, owed: OwedPost[QueueCall]) -> EntryRow | None:
    """Return the person's entry, unless the call is out of date."""
    entry = await queue.entry(session.tx, owed.post.guild_id, owed.owner_id)
    if entry and entry.news == owed.post.news and entry.match_id == owed.post.match_id:
        return entry
    return None


async def settle(session: Session, owed: OwedPost[QueueCall]) -> None:
    await standalone.remove_post(session.tx, owed.id)
    if entry := await _entry_called(session, owed):
        await note_told(session, entry)


async def dm_refused(session: Session, owed: OwedPost[QueueCall], for_good: bool) -> None:
    """Turn the call back to the server. `for_good` means that the person has closed their DMs."""
    if for_good:
        await note_dms_closed(session.tx, owed.owner_id)
    owed.post.dm_refused = True
    await standalone.rewrite_post(session.tx, owed.id, encode_standalone(owed.post))


async def channel_lost(session: Session, owed: OwedPost[QueueCall], channel_id: int) -> None:
    """Give the call up and leave its news for the person's card, unless their entry has another channel by now."""
    entry = await _entry_called(session, owed)
    if entry and await home_of(session, entry) == channel_id:
        await standalone.remove_post(session.tx, owed.id)
        await lose_channel(session, entry.guild_id, channel_id)
