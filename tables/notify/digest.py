"""The daily digest, which a person can take in place of all pings and reminders: when it comes, and its news."""

from datetime import datetime, time, timedelta

from storage import digest_news, standalone
from storage.digest_news import NewsRow
from storage.people import PersonRow
from storage.standalone import StandaloneTimerKind
from storage.timers import TimerKind
from tables.host import Session
from tables.parsing.zones import next_awake, zone_of
from tables.posts import NewsPing
from tables.table import Table

_MOST_NEWS_OF_A_TABLE = 3


def next_digest(person: PersonRow, after: float) -> float:
    """Return the time of the person's next digest. Quiet hours put it off, and an absence skips it."""
    assert person.digest_at is not None
    zone = zone_of(person)
    time_of_day = time(*divmod(person.digest_at, 60))
    # Yesterday's may still be waiting for the quiet hours to end.
    day = datetime.fromtimestamp(after, zone).date() - timedelta(days=1)
    while True:
        due = next_awake(person, datetime.combine(day, time_of_day, zone).timestamp())
        if due > after and due >= person.away_until:
            return due
        day += timedelta(days=1)


async def schedule_digest(session: Session, person: PersonRow, after: float) -> None:
    if person.digest_at is None:
        await standalone.clear_timer(session.tx, person.user_id, StandaloneTimerKind.DIGEST)
    else:
        await session.set_timer(person.user_id, StandaloneTimerKind.DIGEST, next_digest(person, after))


async def keep_for_digest(table: Table, user_id: int, subject: TimerKind, text: str) -> None:
    """Keep the news, after the latest of any that is kept from this table already."""
    await digest_news.add(table.tx, NewsRow(user_id=user_id, table_id=table.id, subject=subject, text=text))
    kept = [row for row in await digest_news.of_user(table.tx, user_id) if row.table_id == table.id]
    for row in kept[:-_MOST_NEWS_OF_A_TABLE]:
        await digest_news.remove(table.tx, row.id)


async def release_news(session: Session, user_id: int) -> None:
    """Turn the news that was kept for a digest back into pings."""
    for row in await digest_news.of_user(session.tx, user_id):
        table = await session.table(row.table_id)
        channel_id = table.row.fallback_channel_id
        table.posts.append(NewsPing(user_id=user_id, subject=row.subject, text=row.text, channel_id=channel_id))
        await digest_news.remove(session.tx, row.id)
