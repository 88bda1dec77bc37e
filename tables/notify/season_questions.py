"""Routing the ping of a season's question, just before the question goes."""

from storage import people
from storage.people import PersonRow
from tables.club.seasons.season import Season
from tables.durations import LATE_TIMER
from tables.notify.digest import next_digest
from tables.parsing.zones import next_awake


async def route_question(season: Season) -> list[int] | None:
    """Return whom the question pings, or None if it is out of date or is to be asked later.

    While the organiser is away it goes with no ping, since another can answer it, and is asked again on their return.
    """
    if not season.has_question:
        return None
    if season.row.organiser_id is None:
        return []
    now = season.session.now
    organiser = await people.get(season.session.tx, season.row.organiser_id)
    if organiser.away_until > now:
        await _ask_again(season, organiser.away_until)
        return []
    if (ping_at := _next_ping_time(organiser, now)) > now:
        await _ask_again(season, ping_at)
        return None
    return [organiser.user_id]


def _next_ping_time(person: PersonRow, now: float) -> float:
    if person.digest_at is None:
        return next_awake(person, now)
    # A question that was put off until the digest's time comes round a moment after it.
    return next_awake(person, max(now, next_digest(person, now - LATE_TIMER)))


async def _ask_again(season: Season, when: float) -> None:
    season.row.ask_at = when
    await season.save()
