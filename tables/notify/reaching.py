"""When a person may be pinged about something that can wait, and whether a DM still reaches them."""

from storage import people
from storage.database import Transaction
from storage.people import PersonRow
from tables.notify.digest import next_digest
from tables.parsing.zones import next_awake


def ping_time(person: PersonRow, now: float, news_at: float) -> float:
    """Return the first moment from now that is past any absence, quiet hours, and the first digest after the news."""
    moment = max(now, person.away_until)
    if person.digest_at is not None:
        moment = max(moment, next_digest(person, news_at))
    return next_awake(person, moment)


async def note_dms_closed(tx: Transaction, user_id: int) -> None:
    """Send the person's pings to their servers, until they ask for DMs again."""
    person = await people.get(tx, user_id)
    if person.dms:
        person.dm_closed = True
        await people.put(tx, person)
