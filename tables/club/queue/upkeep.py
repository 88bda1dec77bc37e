"""Bringing a server's queue up to date. Every change to it ends here, and so does its one timer."""

import secrets
from collections.abc import Iterator

from games import CATALOG
from storage import people, servers, standalone
from storage.club import queue
from storage.club.queue import EntryRow, MatchRow, QueueNews
from storage.people import PersonRow
from storage.standalone import StandaloneTimerKind
from tables.club.ladder.ratings import rating_of
from tables.club.queue.matching import STANDARDS, Group, Seeker, find_groups
from tables.club.queue.terms import Terms
from tables.club.queue.waking_hours import waking_hours
from tables.club.settings import chosen_channel
from tables.durations import COMPUTERS_AFTER, IDLE_GRACE, LATE_TIMER, QUEUE_ENTRY_LASTS, REST_AFTER_DECLINING
from tables.host import Session
from tables.standalone_posts import QueueCall

_MATCH_ID_BITS = 48
"""A match's id is drawn, so that an old button cannot confirm another match, even after a restore."""

_People = dict[int, PersonRow]


async def update_queue(session: Session, guild_id: int) -> None:
    """End what has run out, make the matches that can be made, offer computers, and set the timer."""
    await _end_in_disallowed_channels(session, guild_id)
    entries = await queue.entries_in(session.tx, guild_id)
    owners = {entry.user_id: await people.get(session.tx, entry.user_id) for entry in entries}
    await _call_off_matches(session, entries, owners)
    await _call_off_split_matches(session, guild_id)
    await _expire(session, guild_id, owners)
    await _make_matches(session, guild_id, owners)

    entries = await queue.entries_in(session.tx, guild_id)
    for entry in entries:
        has_waited = entry.joined_at + COMPUTERS_AFTER <= session.now
        if has_waited and not entry.offered_computers and _is_free(entry, owners, session.now):
            entry.offered_computers = True
            await _give_news(session, entry, QueueNews.ALONE)
    moments = [moment for entry in entries for moment in _moments(entry, owners) if moment > session.now]
    if moments:
        await session.set_timer(guild_id, StandaloneTimerKind.QUEUE, min(moments))
    else:
        await standalone.clear_timer(session.tx, guild_id, StandaloneTimerKind.QUEUE)


async def update_on_timer(session: Session, guild_id: int, due: float) -> None:
    """Nobody could confirm during an outage, so a late timer first gives them a little longer."""
    if session.now - due > LATE_TIMER:
        for entry in await queue.entries_in(session.tx, guild_id):
            if entry.confirm_by is not None:
                entry.confirm_by = max(entry.confirm_by, session.now + IDLE_GRACE)
                await queue.put_entry(session.tx, entry)
    await update_queue(session, guild_id)


async def update_queues_of(session: Session, user_id: int) -> None:
    """Look again at each queue that the person is in, since their hours or their absence have changed."""
    for entry in await queue.entries_of(session.tx, user_id):
        await update_queue(session, entry.guild_id)
    await owe_calls(session, user_id)


async def owe_calls(session: Session, user_id: int) -> None:
    """Owe the person whatever news they have yet to be told. A call that is owed twice goes once."""
    for entry in await queue.entries_of(session.tx, user_id):
        await _owe_call(session, entry)


async def _owe_call(session: Session, entry: EntryRow) -> None:
    if entry.news and entry.news is not QueueNews.MISSED:
        await session.owe(entry.user_id, QueueCall(guild_id=entry.guild_id, news=entry.news, match_id=entry.match_id))


async def _give_news(session: Session, entry: EntryRow, news: QueueNews) -> None:
    entry.news = news
    entry.news_at = session.now
    await queue.put_entry(session.tx, entry)
    await _owe_call(session, entry)


async def end_entry(session: Session, entry: EntryRow, reason: QueueNews) -> None:
    """Close the entry, and keep the reason for its owner. Any others in its match go back in line."""
    if entry.match_id is not None:
        await queue.remove_match(session.tx, entry.guild_id, entry.match_id)
    entry.is_open = entry.confirmed = False
    entry.match_id = entry.confirm_by = None
    await _give_news(session, entry, reason)


async def _end_in_disallowed_channels(session: Session, guild_id: int) -> None:
    """A channel that the server has chosen for its club is always allowed."""
    allowed = (await servers.get(session.tx, guild_id)).channel_ids
    if not allowed or await chosen_channel(session, guild_id):
        return
    for entry in await queue.entries_in(session.tx, guild_id):
        if entry.is_open and entry.channel_id not in allowed:
            await end_entry(session, entry, QueueNews.NO_CHANNEL)


async def _call_off_matches(session: Session, entries: list[EntryRow], owners: _People) -> None:
    """Whoever has not confirmed in time loses their entry. Someone who has gone away keeps theirs."""
    for entry in entries:
        if entry.match_id is None or entry.confirmed:
            continue
        if entry.confirm_by is not None and entry.confirm_by <= session.now:
            await end_entry(session, entry, QueueNews.MISSED)
        elif owners[entry.user_id].away_until > session.now:
            # Going away and coming back over and over would ping the others each time.
            entry.rests_until = session.now + REST_AFTER_DECLINING
            await queue.put_entry(session.tx, entry)
            await queue.remove_match(session.tx, entry.guild_id, entry.match_id)


async def _call_off_split_matches(session: Session, guild_id: int) -> None:
    """A server that has given up its club channel may have a match whose people queued in different channels."""
    if await chosen_channel(session, guild_id):
        return
    homes: dict[int, int] = {}
    for entry in await queue.entries_in(session.tx, guild_id):
        if entry.match_id is not None and homes.setdefault(entry.match_id, entry.channel_id) != entry.channel_id:
            await queue.remove_match(session.tx, guild_id, entry.match_id)


def _kept_until(entry: EntryRow, owners: _People) -> float:
    """Return when a closed entry is removed. News that has not reached its owner waits as long as an entry lasts."""
    if entry.news is None:
        return entry.rests_until
    return max(entry.news_at, owners[entry.user_id].away_until) + QUEUE_ENTRY_LASTS


async def _expire(session: Session, guild_id: int, owners: _People) -> None:
    for entry in await queue.entries_in(session.tx, guild_id):
        if not entry.is_open:
            if _kept_until(entry, owners) <= session.now:
                await queue.remove_entry(session.tx, entry)
        elif entry.match_id is None and entry.joined_at + QUEUE_ENTRY_LASTS <= session.now:
            await end_entry(session, entry, QueueNews.EXPIRED)


def _is_free(entry: EntryRow, owners: _People, now: float) -> bool:
    is_at_hand = max(entry.rests_until, owners[entry.user_id].away_until) <= now
    return entry.is_open and entry.match_id is None and is_at_hand


async def _make_matches(session: Session, guild_id: int, owners: _People) -> None:
    """People meet only if their game would open in the same channel, since not everyone can see every channel."""
    entries = await queue.entries_in(session.tx, guild_id)
    free = {entry.user_id: entry for entry in entries if _is_free(entry, owners, session.now)}
    chosen = await chosen_channel(session, guild_id)
    usual_pace = round((await servers.get(session.tx, guild_id)).pace)
    by_channel: dict[int, list[Seeker]] = {}
    for entry in free.values():
        seeker = await _as_seeker(session, entry, owners[entry.user_id], usual_pace)
        by_channel.setdefault(chosen or entry.channel_id, []).append(seeker)
    for seekers in by_channel.values():
        for group in find_groups(seekers, session.now):
            await _offer_match(session, guild_id, group, free)


async def _as_seeker(session: Session, entry: EntryRow, person: PersonRow, usual_pace: int) -> Seeker:
    setups = Terms.decode(entry.terms).setups(usual_pace)
    ratings = {}
    for game in {setup.game for setup in setups}:
        if not CATALOG[game].cooperative:
            ratings[game] = (await rating_of(session.tx, entry.guild_id, game, entry.user_id)).points
    return Seeker(entry.user_id, entry.joined_at, setups, ratings, waking_hours(person, session.now))


async def _offer_match(session: Session, guild_id: int, group: Group, entries: dict[int, EntryRow]) -> None:
    match_id = secrets.randbits(_MATCH_ID_BITS)
    row = MatchRow(guild_id=guild_id, match_id=match_id, game=group.setup.game, pace=group.setup.pace)
    await queue.add_match(session.tx, row)
    for user_id in group.user_ids:
        entry = entries[user_id]
        entry.match_id = match_id
        if entry.news is QueueNews.ALONE:
            # That offer was never sent, so it is made again if the match falls through.
            entry.offered_computers = False
        await _give_news(session, entry, QueueNews.MATCH)


def _moments(entry: EntryRow, owners: _People) -> Iterator[float]:
    """Yield the times at which something about the entry changes by itself."""
    yield entry.rests_until if entry.is_open else _kept_until(entry, owners)
    if entry.confirm_by is not None:
        yield entry.confirm_by
    if entry.is_open and entry.match_id is None:
        yield owners[entry.user_id].away_until
        for waited in (*(standard.waited for standard in STANDARDS), COMPUTERS_AFTER, QUEUE_ENTRY_LASTS):
            yield entry.joined_at + waited
